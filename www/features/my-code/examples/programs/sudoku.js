function solveSudoku(board) {
  const blanks = [];
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      if (board[r][c] === ".") blanks.push([r, c]);
    }
  }

  function clashes(row, col, digit) {
    for (let k = 0; k < 9; k++) {
      const r = row - (row % 3) + Math.floor(k / 3);
      const c = col - (col % 3) + (k % 3);
      if (board[row][k] === digit) return true;
      if (board[k][col] === digit) return true;
      if (board[r][c] === digit) return true;
    }
    return false;
  }

  function fill(i) {
    if (i === blanks.length) return true;
    const [row, col] = blanks[i];
    for (const digit of "123456789") {
      if (clashes(row, col, digit)) continue;
      board[row][col] = digit;
      if (fill(i + 1)) return true;
      board[row][col] = ".";
    }
    return false;
  }

  fill(0);
}
