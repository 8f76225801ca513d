class Solution {
  vector<vector<int>> result;
  vector<int> items, path;
  vector<bool> used;

public:
  vector<vector<int>> permuteUnique(
      vector<int>& nums) {
    items = nums;
    sort(items.begin(), items.end());
    used.assign(items.size(), false);
    arrange();
    return result;
  }

  void arrange() {
    if (path.size() == items.size()) {
      result.push_back(path);
      return;
    }
    for (int i = 0; i < items.size(); i++) {
      if (used[i]) continue;
      int x = items[i];
      bool twin = i > 0 && x == items[i - 1];
      if (twin && !used[i - 1]) continue;
      used[i] = true;
      path.push_back(x);
      arrange();
      path.pop_back();
      used[i] = false;
    }
  }
};
