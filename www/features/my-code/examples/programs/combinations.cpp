class Solution {
  vector<vector<int>> result;
  vector<int> path;
  int n, k;

public:
  vector<vector<int>> combine(int n, int k) {
    this->n = n;
    this->k = k;
    pick(1);
    return result;
  }

  void pick(int start) {
    if (path.size() == k) {
      result.push_back(path);
      return;
    }
    int needed = k - path.size();
    for (int x = start; x <= n; x++) {
      if (n - x + 1 < needed) continue;
      path.push_back(x);
      pick(x + 1);
      path.pop_back();
    }
  }
};
