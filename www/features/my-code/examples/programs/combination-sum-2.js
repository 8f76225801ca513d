function combinationSum2(candidates, target) {
  const items = [...candidates];
  items.sort((a, b) => a - b);
  const result = [];
  const path = [];

  function pick(start, left) {
    if (left === 0) {
      result.push([...path]);
      return;
    }
    for (let i = start; i < items.length; i++) {
      const x = items[i];
      if (i > start && x === items[i - 1]) continue;
      if (x > left) continue;
      path.push(x);
      pick(i + 1, left - x);
      path.pop();
    }
  }

  pick(0, target);
  return result;
}
