// The verdicts on programs other than N-Queens: the examples, look-alikes, inputs and expected outputs. The programs are
// model-written.
import { expect, test } from "vitest";
import { languageOf } from "../../www/engine/core";
import { usualInput } from "../../www/features/my-code/editor/usual-input";
import { EXAMPLE_LANGUAGES, EXAMPLES, emptyMethodOf, programOf } from "../../www/features/my-code/examples";
import { NeedsNodes, NoSuchMethod } from "../../www/features/my-code/judge";
import { BadInput } from "../../www/features/my-code/judge/trial";
import { programIn } from "../../www/features/my-code/source";
import { withAllNumbers, withFewerArguments } from "../../www/features/my-code/stage/calls";
import { judged, scenesOf, treeOf } from "./program-support.js";
import { fixture } from "./support.js";

test.each(fixture("my-code"))("$name", async ({ source, language, input = "", n = 4, returns, prints, ...wanted }) => {
  const found = await judged(source, { input, n });
  expect(languageOf(source)).toBe(language);
  expect([found.verdict, found.square]).toEqual([wanted.verdict, wanted.square]);
  if (wanted.says) expect(found.words).toContain(wanted.says);
  if (wanted.calls) expect([found.calls, found.answer]).toEqual([wanted.calls, prints ?? JSON.stringify(returns)]);
});

test.each(EXAMPLES)("$id is right in each language, with one tree, and its empty method is not", async (example) => {
  const trees = [];
  for (const language of EXAMPLE_LANGUAGES) {
    const [source, empty] = [programOf, emptyMethodOf].map((textOf) => textOf(example.id, language));
    const found = await judged(source);
    expect(found).toMatchObject({ verdict: "right", assignment: { language }, subject: { example } });
    expect(found.passed).toHaveLength(example.isQueens ? 8 : example.inputs.length);
    expect(found.program.summary()).toMatchObject({
      firstLeftBehind: undefined,
      answers: expect.toSatisfy((it) => it > 0),
    });
    trees.push(treeOf(found.program).toLowerCase());
    expect(await judged(empty)).toMatchObject({ verdict: "wrong-output", assignment: { language } });
  }
  expect(trees).toEqual(EXAMPLE_LANGUAGES.map(() => trees[0]));
});

test("the references give the published answers", async () => {
  const sizeOf = async (id, input) => JSON.parse((await judged(programOf(id, "javascript"), { input })).answer).length;
  // These are a Catalan number, a factorial, a binomial coefficient and a power of two.
  expect(await sizeOf("parentheses", "6")).toBe(132);
  expect(await sizeOf("permutations", "[1,2,3,4,5]")).toBe(120);
  expect(await sizeOf("combinations", "7, 3")).toBe(35);
  expect(await sizeOf("palindromes", '"aaaaa"')).toBe(16);
});

const broken = (id, language, from, to) => {
  expect(programOf(id, language)).toContain(from);
  return programOf(id, language).replace(from, to);
};

test("a wrong answer is described by what it lacks or has", async () => {
  const noUndo = await judged(broken("subsets", "python", "path.pop()", "pass"));
  expect(noUndo.words).toBe("The answer is wrong. It includes [1, 2, 3, 3, 2], which is not part of the right answer.");
  expect(noUndo.answer).toContain("[1,2,3,3,2]");
  const repeats = await judged(programOf("subsets", "javascript").replace("subsets", "subsetsWithDup"));
  expect(repeats.words).toMatch(/^The answer is wrong\. It includes \[.*\] too often\.$/);
  const count = await judged(broken("subsets", "javascript", "return result", "return result.length"));
  expect(count.words).toContain("wrong shape: it gives 8 where");
});

test("an edge case is tried, named and drawn, while the calls and the answer stay those of the input on screen", async () => {
  const source = `function letterCombinations(digits, word = "") {
    if (!digits) return [word];
    return [...",,abc,def,ghi,jkl,mno,pqrs,tuv,wxyz".split(",")[digits[0]]].flatMap((c) => letterCombinations(digits.slice(1), word + c));
  }`;
  const found = await judged(source, { input: "digits = 2" });
  expect(found.words).toBe(
    'For digits = "": The answer is wrong. It includes the empty text "", which is not part of the right answer.',
  );
  expect([found.calls, found.answer, found.program.summary().levels]).toEqual([4, '["a","b","c"]', 0]);
});

test("results that are kept between calls are found, in both languages", async () => {
  const python = broken("subsets", "python", "        result = []\n", "").replace(
    "nums: list[int])",
    "nums, result=[])",
  );
  const javascript = `const result = [];\n${broken("subsets", "javascript", "const result = [];", "")}`;
  for (const source of [python, javascript])
    expect((await judged(source)).words).toMatch(/^The second call gives a wrong/);
  const reset = broken("subsets", "javascript", "const result", "result");
  expect((await judged(reset)).verdict).toBe("right");
});

test("any order of the answers is right, and tuples are lists", async () => {
  const source = `class Solution:
    def subsets(self, nums):
        if not nums:
            return [()]
        rest = self.subsets(nums[1:])
        return [it + (nums[0],) for it in rest] + rest`;
  expect((await judged(source)).verdict).toBe("right");
});

test("an input that the problem does not allow is run, but not held against the program", async () => {
  const distinct = programOf("subsets-2", "python").replace("subsetsWithDup", "subsets");
  expect(await judged(distinct, { input: "[1,1]" })).toMatchObject({ verdict: "ran", answer: "[[],[1],[1,1]]" });
});

test("a Sudoku with several solutions may be filled in any right way", async () => {
  const input = JSON.stringify(Array.from({ length: 9 }, () => [..."........."]));
  const downwards = broken("sudoku", "javascript", "123456789", "987654321");
  expect((await judged(downwards, { input })).verdict).toBe("right");
});

const QUICKSORT = `def partition(a, low, high):
    at = low
    for i in range(low, high):
        if a[i] < a[high]:
            a[i], a[at] = a[at], a[i]
            at += 1
    a[at], a[high] = a[high], a[at]
    return at

def sort(a, low, high):
    if low < high:
        middle = partition(a, low, high)
        sort(a, low, middle - 1)
        sort(a, middle + 1, high)

items = [3, 1, 2]
sort(items, 0, 2)
print(items)
`;

test.each([
  QUICKSORT,
  "def permute(nums):\n    return [nums] if len(nums) < 2 else permute(nums[1:])\nprint(permute('ab'))",
  "const partition = ([p, ...r]) => [r.filter((x) => x < p), p, r.filter((x) => x >= p)];\n" +
    "function sort(a) {\n  if (a.length < 2) return a;\n  const [l, p, r] = partition(a);\n  return [...sort(l), p, ...sort(r)];\n}\nconsole.log(sort([2, 1]));",
  "function permute(s, done = '') {\n  if (!s) console.log(done);\n  for (let i = 0; i < s.length; i++) permute(s.substring(0, i) + s.substring(i + 1), done + s[i]);\n}\npermute('ab');",
])("a look-alike is not judged: %#", async (source) => {
  expect((await judged(source)).verdict).toBe("ran");
});

test("the user may choose a problem for a function of another name", async () => {
  const source = programOf("subsets", "javascript").replace("subsets", "powerSet");
  expect((await judged(source, { input: "[1,2]" })).verdict).toBe("ran");
  expect((await judged(source, { judge: "subsets" })).verdict).toBe("right");
  expect((await judged(source, { judge: "permutations" })).verdict).toBe("wrong-output");
  await expect(judged(source, { judge: "knapsack" })).rejects.toThrow(NoSuchMethod);
});

test("the user may give the expected output, and is asked whether its order matters", async () => {
  const verdictOn = async (more) => (await judged(QUICKSORT, more)).verdict;
  expect(await verdictOn({ expected: "[1,2,3]\r\n" })).toBe("right");
  expect(await verdictOn({ expected: "[1, 2, 4]" })).toBe("wrong-output");
  expect((await judged(QUICKSORT, { expected: "[3, 2, 1]" })).words).toContain("Does the order matter?");
  expect(await verdictOn({ expected: "[3, 2, 1]", order: "any-order" })).toBe("right");
  expect(await verdictOn({ expected: "[3, 2, 1]", order: "exact" })).toBe("wrong-output");
});

test.each([
  "candidates = [2,3], target = 6",
  "target = 6, candidates = [2,3]",
  "[2,3]\r\n6\r\n",
  "[2, 3], 6",
  "Input: candidates = [2,3], target = 6\nOutput: [[2,2,2],[3,3]]",
  "candidates ＝ 【2，3】，target\u00a0=\u00a0６",
])("reads the input %j", async (input) => {
  expect((await judged(programOf("combination-sum", "javascript"), { input })).answer).toBe("[[2,2,2],[3,3]]");
});

test.each([
  ["[2,3", { rest: "[2,3" }],
  ["[2,3]", { count: 1 }],
  ["2 3 6", { count: 3 }],
])("refuses the input %j", async (input, problem) => {
  const refusal = await judged(programOf("combination-sum", "javascript"), { input }).catch((error) => error);
  expect([refusal instanceof BadInput, refusal.problem]).toEqual([true, problem]);
});

test("a search that is never called is pointed out", async () => {
  const forgotten = await judged(broken("subsets", "python", "        pick(0)\n", ""));
  expect([forgotten.verdict, forgotten.calls]).toEqual(["wrong-output", 0]);
  expect(forgotten.words).toContain("pick, on line 6, is never called.");
  const script = await judged(QUICKSORT.replace("sort(items, 0, 2)\n", ""));
  expect([script.verdict, script.words]).toEqual([
    "ran",
    expect.stringContaining("sort, on line 10, is never called."),
  ]);
  const called = await judged(QUICKSORT.replace(/items = .*/s, ""), { input: "[3,1,2], 0, 2" });
  expect(called.calls).toBe(3);
});

test.each([
  ["a space after each", (at, line) => `${at} ${line}`],
  ["full stops and no space", (at, line) => `${at}.${line}`],
  ["tabs", (at, line) => `${at}\t${line}`],
  ["a column, to the right", (at, line) => `${`${at}`.padStart(3)} | ${line}`],
  ["a column, to the left", (at, line) => `${at}`.padEnd(4) + line],
  ["lines of their own", (at, line) => `${at}\n${line}`],
])("line numbers with %s are left out", (_, number) => {
  for (const code of ["python", "java"].map((language) => programOf("subsets", language).trimEnd()))
    expect(
      programIn(
        code
          .split("\n")
          .map((line, at) => number(at + 1, line))
          .join("\n"),
      ),
    ).toBe(code);
});

test("numbers stay if they are a program's data, or count the moves of a dry run", () => {
  const data = `${programOf("subsets", "python")}sample = """\n1\n2\n3\n"""\n`;
  for (const text of [data, "1. place (0, 0)\n2. place (1, 2)\n3. undo (1, 2)\n"]) expect(programIn(text)).toBe(text);
});

test("a missing empty item is named in words, and a long input after the verdict's first words", async () => {
  const subsets = programOf("subsets", "javascript").replace("result.push", "if (path.length) result.push");
  expect((await judged(subsets)).words).toContain("The right answer includes the empty list [], and yours does not.");
  const search = programOf("word-search", "javascript").replace("      board[r][c] = word[i];\n", "");
  const { words } = await judged(search, { input: '[["A"]], "A"' });
  expect(words).toMatch(/^For another input: The answer is wrong\. .* That input is board = .*, word = "\w+"\.$/);
});

test("an empty Input box stands for the link's n only if the program takes it", async () => {
  const script = (size) =>
    `const n = ${size}, queens = [];\nfunction place(row) {\n  for (let col = 0; col < n; col++) if (row < 1) place(row + 1);\n}\nplace(0);`;
  const hintsFor = async (source) =>
    [undefined, await judged(source)].map((it) => usualInput(source, undefined, it, 4));
  expect(await hintsFor(script("8"))).toEqual([undefined, undefined]);
  expect(await hintsFor(script("Number(process.argv[2])"))).toEqual([undefined, "n = 4"]);
});

test("a call that is too long for its box loses whole arguments, from the last", () => {
  const call = "solve(2, …, 1200, -2000)";
  expect([30, 22, 15, 5].map((letters) => withFewerArguments(call, letters))).toEqual([
    call,
    "solve(2, …, 1200, …)",
    "solve(2, …)",
    "solve(2, …)",
  ]);
});

test("a call in a narrow frame keeps all its numbers, and no number from inside a text", () => {
  expect(withAllNumbers('walk(b, "A, 7, B", 1, 0, -1)', "walk(…, 1, …, -1)")).toBe("walk(…,1,0,-1)");
  expect(withAllNumbers('go(out, "(()", 2)', 'go(…, "(()", …)')).toBe('go(…,"(()",2)');
});

test.each([
  ["combinations", /It was tried with n = 4, k = \d and \d other inputs\./],
  ["word-search", /It was tried with board = [^…]*, word = "\w+" and \d+ other inputs\./],
])("the verdict on %s names one input whole", async (id, words) => {
  expect((await judged(programOf(id, "javascript"))).words).toMatch(words);
});

test("a program is taken out of a Markdown text or a notebook", () => {
  const [code, fence] = ["def f(n):\n    return f(n - 1) if n else 0\n", "```"];
  expect(
    programIn(`Here it is:\r\n\r\n${fence}python\r\n${code}${fence}\r\n\r\nOutput:\n${fence}text\n0\n${fence}\n`),
  ).toBe(code);
  expect(programIn(`${fence}\n${code}`)).toBe(code);
  expect(
    programIn(`${fence}go\nfunc main() {\n${fence}\n${fence}py\n${code}${fence}\n${fence}py\nf(2)\n${fence}`),
  ).toBe(`${code}\nf(2)\n`);
  const cells = [
    { cell_type: "markdown", source: ["# Title"] },
    { cell_type: "code", source: ["%%time\n", code] },
    { cell_type: "code", source: "f(2)" },
  ];
  expect(programIn(`\ufeff${JSON.stringify({ cells })}`)).toBe(`# %%time\n${code}\n\nf(2)\n`);
  const documented = `"""Use:\n${fence}\nf(2)\n${fence}\n"""\n${code}`;
  expect(programIn(documented)).toBe(documented);
});

test("a method that takes a tree or a linked list is not handed a plain list", async () => {
  const input = "[3,9,20,null,null,15,7]";
  for (const source of [
    "class Solution:\n    def depth(self, top: Optional[TreeNode]):\n        return top and 1 + self.depth(top.right)",
    "var depth = function (root) {\n  const go = (it) => (it ? 1 + go(it.left) : 0);\n  return go(root);\n};",
    "function size(list) {\n  return list ? 1 + size(list.next) : 0;\n}",
  ]) {
    await expect(judged(source, { input }), source).rejects.toThrow(NeedsNodes);
  }
  const plain = "function size(list) {\n  return list.length && 1 + size(list.slice(1));\n}";
  expect(await judged(plain, { input })).toMatchObject({ verdict: "ran", answer: "7" });
});

test("a call that a cache answers is no rejection", async () => {
  const { program } = await judged(`from functools import cache
@cache
def ways(n):
    total = int(n == 0)
    for k in (1, 2):
        if k <= n:
            total += ways(n - k)
    return total
print(ways(3))`);
  expect(treeOf(program)).toBe("[1[1[1[x1 x2] x2] 2] 2]");
  expect(scenesOf(program).flatMap(({ isCached, line }) => (isCached ? line : []))).toEqual([7, 7]);
});

test.each(["\n", "\r\n", "\r"])("the language is recognised with the line ending %j", (ending) => {
  expect(languageOf(["// Counts down", "function f(n) {", "  return n && f(n - 1);", "}"].join(ending))).toBe(
    "javascript",
  );
});
