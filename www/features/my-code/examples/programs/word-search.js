function exist(board, word) {
  const rows = board.length;
  const cols = board[0].length;
  const dr = [1, 0, 0, -1];
  const dc = [0, -1, 1, 0];

  function around(row, col) {
    const cells = [];
    for (let k = 0; k < 4; k++) {
      const r = row + dr[k];
      const c = col + dc[k];
      if (board[r]?.[c] !== undefined) {
        cells.push([r, c]);
      }
    }
    return cells;
  }

  function walk(i, cells) {
    if (i === word.length) return true;
    for (const [r, c] of cells) {
      if (board[r][c] !== word[i]) continue;
      board[r][c] = "#";
      const found = walk(i + 1, around(r, c));
      board[r][c] = word[i];
      if (found) return true;
    }
    return false;
  }

  const starts = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      starts.push([r, c]);
    }
  }
  return walk(0, starts);
}
