class Solution {
  vector<vector<int>> result;
  vector<int> items, path;

public:
  vector<vector<int>> combinationSum2(
      vector<int>& candidates, int target) {
    items = candidates;
    sort(items.begin(), items.end());
    pick(0, target);
    return result;
  }

  void pick(int start, int left) {
    if (left == 0) {
      result.push_back(path);
      return;
    }
    for (int i = start; i < items.size(); i++) {
      int x = items[i];
      if (i > start && x == items[i - 1]) continue;
      if (x > left) continue;
      path.push_back(x);
      pick(i + 1, left - x);
      path.pop_back();
    }
  }
};
