class Solution {
  vector<vector<int>> result;
  vector<int> nums, path;
  vector<bool> used;

public:
  vector<vector<int>> permute(vector<int>& nums) {
    this->nums = nums;
    used.assign(nums.size(), false);
    arrange();
    return result;
  }

  void arrange() {
    if (path.size() == nums.size()) {
      result.push_back(path);
      return;
    }
    for (int i = 0; i < nums.size(); i++) {
      if (used[i]) continue;
      used[i] = true;
      path.push_back(nums[i]);
      arrange();
      path.pop_back();
      used[i] = false;
    }
  }
};
