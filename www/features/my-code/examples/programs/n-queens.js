function solveNQueens(n) {
  const result = [];
  const queens = [];

  function attacked(row, col) {
    for (const [r, c] of queens.entries()) {
      const gap = Math.abs(col - c);
      if (gap === 0 || gap === row - r) return true;
    }
    return false;
  }

  function draw(c) {
    return "Q".padStart(c + 1, ".").padEnd(n, ".");
  }

  function place(row) {
    if (row === n) {
      const board = queens.map(draw);
      result.push(board);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (attacked(row, col)) continue;
      queens.push(col);
      place(row + 1);
      queens.pop();
    }
  }

  place(0);
  return result;
}
