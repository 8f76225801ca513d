function subsets(nums) {
  const result = [];
  const path = [];

  function pick(start) {
    result.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]);
      pick(i + 1);
      path.pop();
    }
  }

  pick(0);
  return result;
}
