class Solution {
  vector<vector<int>> result;
  vector<int> nums, path;

public:
  vector<vector<int>> subsets(vector<int>& nums) {
    this->nums = nums;
    pick(0);
    return result;
  }

  void pick(int start) {
    result.push_back(path);
    for (int i = start; i < nums.size(); i++) {
      path.push_back(nums[i]);
      pick(i + 1);
      path.pop_back();
    }
  }
};
