class Solution {
  vector<vector<string>> result;
  vector<int> queens;
  int n;

public:
  vector<vector<string>> solveNQueens(int n) {
    this->n = n;
    place(0);
    return result;
  }

  void place(int row) {
    if (row == n) {
      result.push_back(draw());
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

  vector<string> draw() {
    vector<string> board(n, string(n, '.'));
    for (int r = 0; r < n; r++) {
      board[r][queens[r]] = 'Q';
    }
    return board;
  }
};
