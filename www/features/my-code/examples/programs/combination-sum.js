function combinationSum(candidates, target) {
  const result = [];
  const path = [];
  const n = candidates.length;

  function pick(start, left) {
    if (left === 0) {
      result.push([...path]);
      return;
    }
    for (let i = start; i < n; i++) {
      if (candidates[i] > left) continue;
      path.push(candidates[i]);
      pick(i, left - candidates[i]);
      path.pop();
    }
  }

  pick(0, target);
  return result;
}
