class Solution {
  int dr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
  int dc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
  vector<vector<vector<int>>> result;
  vector<vector<int>> board;

public:
  vector<vector<vector<int>>> knightTours(
      int rows, int cols) {
    board.assign(rows, vector<int>(cols));
    board[0][0] = 1;
    jump(0, 0, 1);
    return result;
  }

  void jump(int row, int col, int step) {
    if (step == board.size() * board[0].size()) {
      result.push_back(board);
      return;
    }
    for (auto [r, c] : around(row, col)) {
      if (board[r][c] != 0) continue;
      board[r][c] = step + 1;
      jump(r, c, step + 1);
      board[r][c] = 0;
    }
  }

  vector<pair<int, int>> around(int row, int col) {
    vector<pair<int, int>> cells;
    for (int k = 0; k < 8; k++) {
      int r = row + dr[k], c = col + dc[k];
      if (r < 0 || r >= board.size()) continue;
      if (c < 0 || c >= board[0].size()) continue;
      cells.push_back({r, c});
    }
    return cells;
  }
};
