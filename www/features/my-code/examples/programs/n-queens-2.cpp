class Solution {
  vector<int> queens;
  int n, count = 0;

public:
  int totalNQueens(int n) {
    this->n = n;
    place(0);
    return count;
  }

  void place(int row) {
    if (row == n) {
      count += 1;
      return;
    }
    for (int col = 0; col < n; col++) {
      if (attacked(row, col)) continue;
      queens.push_back(col);
      place(row + 1);
      queens.pop_back();
    }
  }

  bool attacked(int row, int col) {
    for (int r = 0; r < row; r++) {
      int gap = abs(col - queens[r]);
      if (gap == 0 || gap == row - r) return true;
    }
    return false;
  }
};
