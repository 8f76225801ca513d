class Solution {
  int dr[4] = {1, 0, 0, -1};
  int dc[4] = {0, -1, 1, 0};
  vector<string> result;
  string moves = "DLRU", path;
  vector<vector<int>> maze;
  vector<vector<bool>> seen;
  int rows, cols;

public:
  vector<string> mazePaths(
      vector<vector<int>>& maze) {
    this->maze = maze;
    rows = maze.size();
    cols = maze[0].size();
    seen.assign(rows, vector<bool>(cols));
    if (maze[0][0] == 1) {
      seen[0][0] = true;
      walk(0, 0);
    }
    return result;
  }

  void walk(int row, int col) {
    if (row == rows - 1 && col == cols - 1) {
      result.push_back(path);
      return;
    }
    for (char move : moves) {
      int k = moves.find(move);
      int r = row + dr[k], c = col + dc[k];
      if (!inside(r, c)) continue;
      if (maze[r][c] == 0) continue;
      if (seen[r][c]) continue;
      seen[r][c] = true;
      path.push_back(move);
      walk(r, c);
      path.pop_back();
      seen[r][c] = false;
    }
  }

  bool inside(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols;
  }
};
