class Solution {
  vector<string> keys = {
    "", "", "abc", "def", "ghi",
    "jkl", "mno", "pqrs", "tuv", "wxyz"};
  vector<string> result;
  string digits, path;

public:
  vector<string> letterCombinations(string digits) {
    this->digits = digits;
    if (!digits.empty()) spell(0);
    return result;
  }

  void spell(int i) {
    if (i == digits.size()) {
      result.push_back(path);
      return;
    }
    for (char letter : keys[digits[i] - '0']) {
      path.push_back(letter);
      spell(i + 1);
      path.pop_back();
    }
  }
};
