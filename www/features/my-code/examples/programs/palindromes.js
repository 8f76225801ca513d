function partition(s) {
  const result = [];
  const path = [];
  const n = s.length;

  function cut(start) {
    if (start === n) {
      result.push([...path]);
      return;
    }
    for (let end = start + 1; end <= n; end++) {
      const piece = s.slice(start, end);
      if (piece !== [...piece].reverse().join("")) {
        continue;
      }
      path.push(piece);
      cut(end);
      path.pop();
    }
  }

  cut(0);
  return result;
}
