class Solution {
  vector<vector<string>> result;
  vector<string> path;
  string s;

public:
  vector<vector<string>> partition(string s) {
    this->s = s;
    cut(0);
    return result;
  }

  void cut(int start) {
    int n = s.size();
    if (start == n) {
      result.push_back(path);
      return;
    }
    for (int end = start + 1; end <= n; end++) {
      string piece = s.substr(start, end - start);
      if (piece != reversed(piece)) continue;
      path.push_back(piece);
      cut(end);
      path.pop_back();
    }
  }

  string reversed(string text) {
    return string(text.rbegin(), text.rend());
  }
};
