class Solution {
  using Board = vector<vector<char>>;
  vector<pair<int, int>> blanks;

public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int r = 0; r < 9; r++) {
      for (int c = 0; c < 9; c++) {
        if (board[r][c] != '.') continue;
        blanks.push_back({r, c});
      }
    }
    fill(board, 0);
  }

  bool fill(Board& board, int i) {
    if (i == blanks.size()) return true;
    auto [row, col] = blanks[i];
    for (char digit = '1'; digit <= '9'; digit++) {
      if (clashes(board, row, col, digit)) continue;
      board[row][col] = digit;
      if (fill(board, i + 1)) return true;
      board[row][col] = '.';
    }
    return false;
  }

  bool clashes(Board& board, int row, int col,
      char digit) {
    for (int k = 0; k < 9; k++) {
      int r = row - row % 3 + k / 3;
      int c = col - col % 3 + k % 3;
      if (board[row][k] == digit) return true;
      if (board[k][col] == digit) return true;
      if (board[r][c] == digit) return true;
    }
    return false;
  }
};
