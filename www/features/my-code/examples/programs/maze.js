function mazePaths(maze) {
  const rows = maze.length;
  const cols = maze[0].length;
  const dr = { D: 1, L: 0, R: 0, U: -1 };
  const dc = { D: 0, L: -1, R: 1, U: 0 };
  const seen = maze.map((r) => r.map(() => false));
  const result = [];
  const path = [];

  function inside(r, c) {
    return r >= 0 && r < rows && c >= 0 && c < cols;
  }

  function walk(row, col) {
    if (row === rows - 1 && col === cols - 1) {
      result.push(path.join(""));
      return;
    }
    for (const move of "DLRU") {
      const r = row + dr[move];
      const c = col + dc[move];
      if (!inside(r, c)) continue;
      if (maze[r][c] === 0) continue;
      if (seen[r][c]) continue;
      seen[r][c] = true;
      path.push(move);
      walk(r, c);
      path.pop();
      seen[r][c] = false;
    }
  }

  if (maze[0][0] === 1) {
    seen[0][0] = true;
    walk(0, 0);
  }
  return result;
}
