function totalNQueens(n) {
  let count = 0;
  const queens = [];

  function attacked(row, col) {
    for (const [r, c] of queens.entries()) {
      const gap = Math.abs(col - c);
      if (gap === 0 || gap === row - r) return true;
    }
    return false;
  }

  function place(row) {
    if (row === n) {
      count += 1;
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
  return count;
}
