class Solution {
  int dr[4] = {1, 0, 0, -1};
  int dc[4] = {0, -1, 1, 0};
  vector<vector<char>> board;
  string word;

public:
  bool exist(vector<vector<char>>& board,
      string word) {
    this->board = board;
    this->word = word;
    vector<pair<int, int>> starts;
    for (int r = 0; r < board.size(); r++) {
      for (int c = 0; c < board[0].size(); c++) {
        starts.push_back({r, c});
      }
    }
    return walk(0, starts);
  }

  bool walk(int i, vector<pair<int, int>> cells) {
    if (i == word.size()) return true;
    for (auto [r, c] : cells) {
      if (board[r][c] != word[i]) continue;
      board[r][c] = '#';
      bool found = walk(i + 1, around(r, c));
      board[r][c] = word[i];
      if (found) return true;
    }
    return false;
  }

  vector<pair<int, int>> around(int row, int col) {
    vector<pair<int, int>> cells;
    for (int k = 0; k < 4; k++) {
      int r = row + dr[k], c = col + dc[k];
      if (r < 0 || r >= board.size()) continue;
      if (c < 0 || c >= board[0].size()) continue;
      cells.push_back({r, c});
    }
    return cells;
  }
};
