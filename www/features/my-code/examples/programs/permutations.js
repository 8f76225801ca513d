function permute(nums) {
  const result = [];
  const path = [];
  const used = nums.map(() => false);

  function arrange() {
    if (path.length === nums.length) {
      result.push([...path]);
      return;
    }
    for (let i = 0; i < nums.length; i++) {
      if (used[i]) continue;
      used[i] = true;
      path.push(nums[i]);
      arrange();
      path.pop();
      used[i] = false;
    }
  }

  arrange();
  return result;
}
