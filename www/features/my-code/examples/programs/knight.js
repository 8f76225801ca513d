function knightTours(rows, cols) {
  const dr = [-2, -2, -1, -1, 1, 1, 2, 2];
  const dc = [-1, 1, -2, 2, -2, 2, -1, 1];
  const board = [];
  for (let r = 0; r < rows; r++) {
    board.push(Array(cols).fill(0));
  }
  const result = [];

  function around(row, col) {
    const cells = [];
    for (let k = 0; k < 8; k++) {
      const r = row + dr[k];
      const c = col + dc[k];
      if (board[r]?.[c] !== undefined) {
        cells.push([r, c]);
      }
    }
    return cells;
  }

  function jump(row, col, step) {
    if (step === rows * cols) {
      const tour = board.map((line) => [...line]);
      result.push(tour);
      return;
    }
    for (const [r, c] of around(row, col)) {
      if (board[r][c] !== 0) continue;
      board[r][c] = step + 1;
      jump(r, c, step + 1);
      board[r][c] = 0;
    }
  }

  board[0][0] = 1;
  jump(0, 0, 1);
  return result;
}
