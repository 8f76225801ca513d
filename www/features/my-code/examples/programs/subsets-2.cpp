class Solution {
  vector<vector<int>> result;
  vector<int> items, path;

public:
  vector<vector<int>> subsetsWithDup(
      vector<int>& nums) {
    items = nums;
    sort(items.begin(), items.end());
    pick(0);
    return result;
  }

  void pick(int start) {
    result.push_back(path);
    for (int i = start; i < items.size(); i++) {
      int x = items[i];
      if (i > start && x == items[i - 1]) continue;
      path.push_back(x);
      pick(i + 1);
      path.pop_back();
    }
  }
};
