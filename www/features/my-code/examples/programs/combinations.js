function combine(n, k) {
  const result = [];
  const path = [];

  function pick(start) {
    if (path.length === k) {
      result.push([...path]);
      return;
    }
    const needed = k - path.length;
    for (let x = start; x <= n; x++) {
      if (n - x + 1 < needed) continue;
      path.push(x);
      pick(x + 1);
      path.pop();
    }
  }

  pick(1);
  return result;
}
