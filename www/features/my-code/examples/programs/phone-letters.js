function letterCombinations(digits) {
  const keys = {
    2: "abc",
    3: "def",
    4: "ghi",
    5: "jkl",
    6: "mno",
    7: "pqrs",
    8: "tuv",
    9: "wxyz",
  };
  const result = [];
  const path = [];

  function spell(i) {
    if (i === digits.length) {
      result.push(path.join(""));
      return;
    }
    for (const letter of keys[digits[i]]) {
      path.push(letter);
      spell(i + 1);
      path.pop();
    }
  }

  if (digits.length > 0) spell(0);
  return result;
}
