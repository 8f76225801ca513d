class Solution {
  vector<vector<int>> result;
  vector<int> items, path;

public:
  vector<vector<int>> combinationSum(
      vector<int>& candidates, int target) {
    items = candidates;
    pick(0, target);
    return result;
  }

  void pick(int start, int left) {
    if (left == 0) {
      result.push_back(path);
      return;
    }
    for (int i = start; i < items.size(); i++) {
      if (items[i] > left) continue;
      path.push_back(items[i]);
      pick(i, left - items[i]);
      path.pop_back();
    }
  }
};
