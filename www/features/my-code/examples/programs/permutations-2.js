function permuteUnique(nums) {
  const items = [...nums];
  items.sort((a, b) => a - b);
  const result = [];
  const path = [];
  const used = items.map(() => false);

  function arrange() {
    if (path.length === items.length) {
      result.push([...path]);
      return;
    }
    for (let i = 0; i < items.length; i++) {
      if (used[i]) continue;
      const x = items[i];
      const twin = i > 0 && x === items[i - 1];
      if (twin && !used[i - 1]) continue;
      used[i] = true;
      path.push(x);
      arrange();
      path.pop();
      used[i] = false;
    }
  }

  arrange();
  return result;
}
