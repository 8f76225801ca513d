// The search for a fix, from a wrong program to the tested edit. The bugs here are model-written.
import assert from "node:assert/strict";
import { describe, test, vi } from "vitest";
import { EXAMPLES, programOf } from "../../www/features/my-code/examples";
import { furtherInputsOf } from "../../www/features/my-code/examples/further-inputs";
import { effectOf, explanationOf, failureOf, placeOf, testOf } from "../../www/features/my-code/fix/wording";
import CASES from "../fixtures/my-code.json";
import SCRIPTS from "../fixtures/programs.json";
import { judged, mended } from "./program-support.js";
import { editLists } from "./sandbox-support.js";

/** Returns a source with one text replaced, which must be there. */
function broken(source, right, wrong) {
  assert.ok(source.includes(right), right);
  return source.replace(right, wrong);
}
const mistakesOf = (fix) => fix?.edits.map((it) => it.mistake).join();
const script = (name) => SCRIPTS.find((it) => it.name.startsWith(name)).source;

test.each(CASES.filter((it) => it.fix))(
  "$name, in $language, is mended on its line",
  async ({ source, language, input = "", fix: lines }) => {
    const { fix } = await mended(source, { language, input });
    assert.deepEqual(
      fix.edits.map((it) => it.line),
      lines,
    );
    assert.equal(fix.isUsual, true);
  },
);

describe("a bug in an example is put back as it was", () => {
  test.each([
    ["comparison", "combination-sum", "javascript", "> left", ">= left"],
    ["comparison", "permutations", "java", "i < nums.length", "i <= nums.length"],
    ["logic", "n-queens", "java", "gap == 0 ||", "gap == 0 &&"],
    ["arithmetic", "combination-sum-2", "python", "left - x", "left + x"],
    ["off-by-one", "subsets", "javascript", "pick(i + 1)", "pick(i)"],
    ["variable", "subsets", "python", "pick(i + 1)", "pick(start + 1)"],
    ["variable", "n-queens-2", "python", "abs(col - c)", "abs(c - c)"],
    ["absolute", "n-queens", "python", "abs(col - c)", "col - c"],
    ["negation", "maze", "java", "!inside", "inside"],
    ["jump", "n-queens", "javascript", "continue", "break"],
    ["move-in", "n-queens", "python", "                queens.pop()", "            queens.pop()"],
    ["move-out", "n-queens", "python", "            return False", "                return False"],
    ["extra-return", "subsets", "javascript", "      path.pop();\n", "      path.pop();\n      return;\n"],
    ["lost-result", "sudoku", "cpp", "if (fill(board, i + 1)) return true;", "fill(board, i + 1);"],
    ["undo", "combination-sum-2", "python", "                path.pop()\n", ""],
    ["undo", "n-queens", "java", "            queens.remove(queens.size() - 1);\n", ""],
    ["undo", "word-search", "javascript", "      board[r][c] = word[i];\n", ""],
    ["live-list", "subsets", "javascript", "[...path]", "path"],
    ["live-list", "subsets", "java", "new ArrayList<>(path)", "path"],
    ["rows", "knight", "python", "[[0] * cols for _ in range(rows)]", "[[0] * cols] * rows"],
    ["never-called", "combination-sum-2", "javascript", "  pick(0, target);\n", ""],
    ["spelling", "subsets", "java", "return result", "return reslut"],
    ["spelling", "subsets", "javascript", "nums.length", "nums.lenght"],
    ["compares", "maze", "python", "seen[r][c] = False", "seen[r][c] == False"],
    ["method", "subsets", "python", "path.append", "path.add"],
    ["variable", "subsets-2", "java", "i > start", "i > 0"],
    ["unknown-name", "subsets", "java", "nums[i]", "nums[col]"],
    ["variable", "maze", "javascript", "walk(r, c)", "walk(row, col)"],
    [
      "special-case",
      "subsets",
      "python",
      "        result = []\n",
      "        if len(nums) == 1:\n            return [nums]\n        result = []\n",
    ],
    ["outer-name", "n-queens-2", "python", "            nonlocal count\n", ""],
    ["shared-name", "subsets", "javascript", "let i = start", "i = start"],
  ])("%s, in %s, in %s", async (mistake, id, language, right, wrong) => {
    const source = programOf(id, language);
    const { fix } = await mended(broken(source, right, wrong), { language });
    assert.equal(mistakesOf(fix), mistake);
    assert.equal(fix.source.replaceAll("\n\n", "\n"), source.replaceAll("\n\n", "\n"));
  });
});

test.each([
  ["one mark is not cleared", "wrong-undo"],
  ["a diagonal array too short", "array-size"],
  ["the loop never advances", "counter"],
  ["state kept between calls", "reset"],
  ["one diagonal never tested", "one-direction"],
])("the script in which %s is mended", async (name, mistake) => {
  const { fix } = await mended(script(name), { judge: "queens", limits: { seconds: 20, steps: 20_000 } });
  assert.equal(mistakesOf(fix), mistake);
});

test("a mistake that was pasted in three places is one edit, in C", async () => {
  const { fix } = await mended(CASES.find((it) => it.name.startsWith("a read before")).source, { language: "c" });
  assert.equal(mistakesOf(fix), "offset");
  assert.equal(fix.source.split("down[r - c + 3]").length, 4);
});

test("a statement that is moved keeps its comment", async () => {
  const source = broken(programOf("n-queens", "python"), "queens.pop()", "queens.pop()  # backtrack");
  assert.equal((await mended(broken(source, "    queens.pop()", "queens.pop()"))).fix.source, source);
});

test("a missing test of an edge, or of a sum that has passed its target, is added", async () => {
  const edge = broken(programOf("maze", "java"), " && c >= 0", "");
  assert.equal(mistakesOf((await mended(edge, { language: "java" })).fix), "edge");
  const sum = programOf("combination-sum", "javascript").replace(/.*> left\) continue;\n/, "");
  assert.equal(mistakesOf((await mended(sum)).fix), "overshoot");
});

test("a crash is mended at its cause, and not by turning off the line on which it happens", async () => {
  const source = `class Solution:
    def totalNQueens(self, n):
        board, found = [[0] * n for _ in range(n)], []
        def safe(row, col):
            for j in range(0, n):
                if board[row][j]:
                    return False
            return not any(board[r][c] and abs(c - col) in (0, row - r) for r in range(row) for c in range(n))
        def place(row):
            if row == n:
                found.append(1)
                return
            for col in range(n):
                if safe(row, col):
                    board[row][col] = 1
                    place(row + 1)
                    board[row][col] = 0
        place(0)
        return len(found)
`;
  assert.equal((await mended(broken(source, "                return\n", ""))).fix.source, source);
});

test("a copy that is never called, and a look past the end of a list, are mended", async () => {
  const subsets = broken(programOf("subsets", "python"), "path[:]", "path.copy");
  assert.equal(mistakesOf((await mended(subsets)).fix), "brackets");
  const permutations = broken(programOf("permutations-2", "java"), "i > 0 && ", "");
  assert.equal(mistakesOf((await mended(permutations, { language: "java" })).fix), "list-end");
});

test("two mistakes are mended by a pair of edits", async () => {
  const source = programOf("subsets", "javascript");
  const { fix } = await mended(broken(broken(source, "[...path]", "path"), "pick(i + 1)", "pick(start + 1)"));
  assert.equal(fix.source, source);
  assert.equal(placeOf(fix), "Two edits are needed, at lines 6 and 9.");
});

test("of two edits that pass, the one that keeps the pruning is chosen", async () => {
  const source = programOf("combinations", "java");
  const { fix } = await mended(broken(source, "n - x + 1 <", "n - x <"), { language: "java" });
  assert.doesNotMatch(fix.source, /n \+ x/);
});

describe("no false fix", () => {
  test("an edit that passes every input of the verdict and fails a larger one is no fix", async () => {
    const capped = broken(programOf("subsets", "javascript"), "i < nums.length", "i < Math.min(nums.length, 5)");
    assert.equal((await judged(capped)).verdict, "right");
    const { fix } = await mended(broken(capped, "[...path]", "path"), { seconds: 3 });
    assert.ok(!fix?.source.includes("5)"));
  });

  test("the same holds for a size of the board", async () => {
    const source =
      "function totalNQueens(n) {\n  const known = [1, 0, 0, 2, 10, 4, 40, 92, 0];\n  return known[n];\n}\n";
    const { fix, tried, isOutOfTime } = await mended(source);
    assert.deepEqual([fix, tried > 0, isOutOfTime], [undefined, true, false]);
  });

  test("a constant size is made larger, and is left as it was in the fix", async () => {
    const source = script("a wrong test floods").replace(
      "abs(at[r] - col) != row - r",
      "at[r] != col or abs(at[r] - col) != row - r",
    );
    const { fix } = await mended(source, { judge: "queens" });
    assert.equal(fix.source, source.replace(" or ", " and "));
    assert.deepEqual(fix.passed, ["n = 8", "n = 9"]);
  });

  test("a board that is written out is made larger too", async () => {
    const source = script("a wrong test floods")
      .replace("SIZE = 8\nat = [0] * SIZE", "SIZE = 4\nat = [0, 0, 0, 0]")
      .replace("abs(at[r] - col) != row - r", "at[r] != col and abs(at[r] - col) != row + r");
    assert.deepEqual((await mended(source, { judge: "queens" })).fix.passed, ["n = 4", "n = 6"]);
  });

  test("without a right answer, only a name is corrected, and the page says what it does not know", async () => {
    const source = "function down(k) {\n  if (k > 0) down(k - 1);\n  console.log(k);\n}\ndown(3);\n";
    const endless = await mended(broken(source, "k - 1", "k + 1"));
    assert.deepEqual([endless.fix, endless.tried], [undefined, 0]);
    assert.match(failureOf(endless, endless.report), /does not know the right answer/);
    const { fix, report } = await mended(broken(source, "down(k - 1)", "donw(k - 1)"));
    assert.equal(fix.source, source);
    assert.match(testOf(fix, report), /cannot tell whether its answer is right/);
  });

  test("with an expected output, the fix is said to pass that one case", async () => {
    const source = "function down(k) {\n  if (k > 1) down(k - 1);\n  console.log(k);\n}\ndown(3);\n";
    const { fix, report } = await mended(source, { expected: "0\n1\n2\n3" });
    assert.equal(fix.edits[0].line, 2);
    assert.match(testOf(fix, report), /passes that one case/);
  });

  test("for one expected number, a likely slip is preferred to a tuned number, and is offered as a guess", async () => {
    const cases = ["    if i == len(nums):\n        return 0\n", "    if total == 10:\n        return 1\n"];
    const write = (tests) =>
      `nums = [2, 3, 5, 6, 8, 10]\ndef go(i, total):\n${tests.join("")}    return go(i + 1, total + nums[i]) + go(i + 1, total)\nprint(go(0, 0))\n`;
    const { fix } = await mended(write(cases), { expected: "3" });
    assert.equal(fix.source, write(cases.toReversed()));
    assert.match(placeOf(fix), /^The mistake may be at line/);
  });

  test("a number among debug lines is not taken for the count of solutions", async () => {
    const source =
      "def queens(q):\n    print(q)\n    for c in range(4):\n        if not q:\n            queens(q + [c])\n\nqueens([])\n";
    assert.notEqual((await judged(`N = 4\n${source}`)).verdict, "right");
  });

  test("a cap on the search is not raised by one to let the failing input pass", async () => {
    const capped = broken(
      programOf("combination-sum", "javascript"),
      "    for (",
      "    if (path.length > 5) return;\n    for (",
    );
    const { fix } = await mended(capped, { input: "[2], 14" });
    assert.equal(mistakesOf(fix), "extra-return");
  });

  test("a mark that can be taken for a letter is not changed to another such mark", async () => {
    const flip = (by) => `board[r][c] = String.fromCharCode(board[r][c].charCodeAt(0) + ${by});`;
    const source = broken(programOf("word-search", "javascript"), 'board[r][c] = "#";', flip(1));
    const { fix } = await mended(source, { input: '[["A","B"]], "ABB"', seconds: 3 });
    assert.ok(!fix?.source.includes(flip(2)));
  });

  test("a crash is not mended by changing a name that its error does not mention", async () => {
    const source = "def down(k):\n    return down(k + 1)\n\nif __name__ == '__main__':\n    down(1)\n";
    const { fix, tried } = await mended(source);
    assert.deepEqual([fix, tried], [undefined, 0]);
  });

  test.each(EXAMPLES.filter((it) => !it.isQueens))(
    "$id has further inputs that keep to its statement",
    ({ id, rules }) => {
      const calls = furtherInputsOf(id).map((it) => it.split("\n").map((line) => JSON.parse(line)));
      assert.ok(calls.length > 0);
      assert.deepEqual(
        calls.filter((values) => !rules.every((rule, at) => rule(values[at]))),
        [],
      );
    },
  );
});

test("the effect is the first step that the fix changes, and the sentences give no fix away until asked", async () => {
  const { fix, report } = await mended(broken(programOf("subsets", "javascript"), "[...path]", "path"));
  assert.equal(placeOf(fix), "The mistake is on line 6.");
  assert.match(testOf(fix, report), /^With a small edit there, the program was right for all 4\d inputs tried/);
  assert.equal(effectOf(fix, 9), "The mistake first shows at step 2.");
  assert.match(effectOf(fix, 2), /result is \[\[1]], and without the mistake it would be \[\[]]/);
  assert.match(explanationOf(fix.edits[0], fix), /^`result.push\(path\)` keeps the list itself/);
});

test("the search ends at its time limit, and a cancelled one rejects", async () => {
  const source = broken(programOf("subsets", "javascript"), "[...path]", "path");
  const late = await mended(source, { seconds: 0 });
  assert.deepEqual([late.fix, late.isOutOfTime], [undefined, true]);
  await assert.rejects(mended(source, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("an edit that has passed is still proved if the time runs out while others are tried", async () => {
  const source = "const sum = (k) => (k === 0 ? 0 : k - sum(k - 1));\nconsole.log(sum(10));\n";
  const { tried, fix } = await mended(source, { expected: "55" });
  const timers = vi.spyOn(globalThis, "setTimeout");
  const runOut = () => timers.mock.calls.find(([, delay]) => delay === 777_000)[0]();
  const onTried = (count) => count === tried - 1 && runOut();
  const late = await mended(source, { expected: "55", seconds: 777, onTried });
  assert.deepEqual([late.isOutOfTime, late.tried, late.fix?.source], [true, tried - 1, fix.source]);
});

test("without a right answer, only the corrections of names are listed", async () => {
  editLists.length = 0;
  await mended("function down(k) {\n  if (k > 0) dwon(k - 1);\n}\ndown(3);\n");
  assert.deepEqual(editLists, ["names"]);
});

test("an answer whose lists hold each other is too long, and does not fill the memory", async () => {
  const source =
    "function subsets(nums) {\n  const all = [];\n  for (let i = 0; i < 60; i++) all.push([...all]);\n  return all;\n}\n";
  assert.equal((await judged(source)).shown.outcome.end.limit, "output");
});
