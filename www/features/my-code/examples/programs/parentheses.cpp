class Solution {
  vector<string> result;
  string path;
  int n;

public:
  vector<string> generateParenthesis(int n) {
    this->n = n;
    build(0, 0);
    return result;
  }

  void build(int opened, int closed) {
    if (closed == n) {
      result.push_back(path);
      return;
    }
    for (char next : {'(', ')'}) {
      if (next == '(' && opened == n) continue;
      if (next == ')' && closed == opened) continue;
      path.push_back(next);
      if (next == '(') build(opened + 1, closed);
      else build(opened, closed + 1);
      path.pop_back();
    }
  }
};
