function generateParenthesis(n) {
  const result = [];
  const path = [];

  function build(opened, closed) {
    if (closed === n) {
      result.push(path.join(""));
      return;
    }
    for (const char of "()") {
      if (char === "(" && opened === n) continue;
      if (char === ")" && closed === opened) {
        continue;
      }
      path.push(char);
      if (char === "(") build(opened + 1, closed);
      else build(opened, closed + 1);
      path.pop();
    }
  }

  build(0, 0);
  return result;
}
