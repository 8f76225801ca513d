function subsetsWithDup(nums) {
  const items = [...nums];
  items.sort((a, b) => a - b);
  const result = [];
  const path = [];

  function pick(start) {
    result.push([...path]);
    for (let i = start; i < items.length; i++) {
      const x = items[i];
      if (i > start && x === items[i - 1]) continue;
      path.push(x);
      pick(i + 1);
      path.pop();
    }
  }

  pick(0);
  return result;
}
