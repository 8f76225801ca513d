// How a run is drawn: its tree, its sentences and its variables. The programs are model-written, and a tree is written as
// `treeOf` describes.
import { expect, test } from "vitest";
import { programOf } from "../../www/features/my-code/examples";
import { narrate } from "../../www/features/my-code/stage/narration";
import { judged, scenesOf, treeOf } from "./program-support.js";

const PAIRS = "[1[x1 2*] 2[1* x2]]";

test.each([
  [
    "take or leave, with one list",
    "[1[2* –*] –[2* –*]]",
    "path = []\ndef go(i):\n    if i > 2:\n        return print(path)\n    path.append(i)\n    go(i + 1)\n    path.pop()\n    go(i + 1)\ngo(1)",
    "const path = []\nfunction go(i) {\n  if (i > 2) return console.log(path)\n  path.push(i) // take\n  go(i + 1)\n  path.pop()\n  go(i + 1)\n}\ngo(1)",
  ],
  [
    "a generator",
    PAIRS,
    "def go(p):\n    if len(p) == 2:\n        yield p\n        return\n    for x in (1, 2):\n        if x not in p:\n            yield from go(p + [x])\nprint(list(go([])))",
    "function* go(p) {\n  if (p.length === 2) { yield p; return; }\n  for (const x of [1, 2]) if (!p.includes(x)) yield* go([...p, x]);\n}\nconsole.log([...go([])]);",
  ],
  [
    "a generator that is read in a loop",
    PAIRS,
    "def go(p):\n    if len(p) == 2:\n        yield p\n        return\n    for x in (1, 2):\n        if x not in p:\n            for found in go(p + [x]):\n                yield found\nfor it in go([]):\n    print(it)",
    "function* go(p) {\n  if (p.length === 2) { yield p; return; }\n  for (const x of [1, 2]) {\n    if (p.includes(x)) continue;\n    for (const found of go([...p, x])) yield found;\n  }\n}\nfor (const it of go([])) console.log(it);",
  ],
  [
    "a comprehension, or a callback",
    PAIRS,
    "go = lambda p: [p] if len(p) == 2 else [q for x in (1, 2) if x not in p for q in go(p + [x])]\nprint(go([]))",
    "const go = (p) => p.length === 2 ? [p] : [1, 2].flatMap((x) => p.includes(x) ? [] : go([...p, x]));\nconsole.log(go([]));",
  ],
  [
    "swaps",
    "[a[b* c*] b[a* c*] c[b* a*]]",
    "def go(s, k):\n    if k == 2:\n        return print(s)\n    for i in range(k, 3):\n        s[k], s[i] = s[i], s[k]\n        go(s, k + 1)\n        s[k], s[i] = s[i], s[k]\ngo(list('abc'), 0)",
    "function go(s, k) {\n  if (k === 2) return console.log(s);\n  for (let i = k; i < 3; i++) {\n    [s[k], s[i]] = [s[i], s[k]];\n    go(s, k + 1);\n    [s[k], s[i]] = [s[i], s[k]];\n  }\n}\ngo([...'abc'], 0);",
  ],
  [
    "fields of an object",
    PAIRS,
    "class P:\n    def __init__(self):\n        self.path, self.count = [], 0\n    def go(self):\n        if len(self.path) == 2:\n            self.count += 1\n            return\n        for x in (1, 2):\n            if x not in self.path:\n                self.path.append(x)\n                self.go()\n                self.path.pop()\nP().go()",
    "class P {\n  path = [];\n  count = 0;\n  go() {\n    if (this.path.length === 2) {\n      this.count++;\n      return;\n    }\n    for (const x of [1, 2]) {\n      if (this.path.includes(x)) continue;\n      this.path.push(x);\n      this.go();\n      this.path.pop();\n    }\n  }\n}\nconst p = new P();\np.go();",
  ],
  [
    "mutual recursion",
    "[2[1[0*]]]",
    "def even(n):\n    return n == 0 or odd(n - 1)\ndef odd(n):\n    return n == 0 or even(n - 1)\nprint(even(3))",
    "const even = (n) => n === 0 || odd(n - 1);\nconst odd = function (n) { return n === 0 || even(n - 1); };\nconsole.log(even(3));",
  ],
  [
    "a stop flag",
    "[1[x1 2*] x2]",
    "done = False\ndef go(p):\n    global done\n    if len(p) == 2:\n        done = True\n        return\n    for x in (1, 2):\n        if not done and x not in p:\n            go(p + [x])\ngo([])",
    "let done = false;\nfunction go(p) {\n  if (p.length === 2) {\n    done = true;\n    return;\n  }\n  for (const x of [1, 2]) if (!done && !p.includes(x)) go([...p, x]);\n}\ngo([]);",
  ],
  [
    "a separate first row",
    PAIRS,
    "def go(p):\n    if len(p) == 2:\n        return print(p)\n    for x in (1, 2):\n        if x not in p:\n            go(p + [x])\nfor first in (1, 2):\n    go([first])",
    "function go(p) {\n  if (p.length === 2) return console.log(p);\n  for (const x of [1, 2]) if (!p.includes(x)) go([...p, x]);\n}\n[1, 2].forEach((first) => go([first]));",
  ],
  [
    "plain recursion, whose base case is no answer",
    "[2[1 0] 1]",
    "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(3))",
    "console.log((function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); })(3));",
  ],
  [
    "messages about rejections, which are no answers",
    PAIRS,
    "def go(p):\n    if len(p) == 2:\n        return print(p)\n    for x in (1, 2):\n        print('try', x)\n        if x in p:\n            print('no')\n        else:\n            go(p + [x])\ngo([])",
    "function go(p) {\n  if (p.length === 2) return console.log(p);\n  for (const x of [1, 2]) {\n    console.log('try', x);\n    if (p.includes(x)) console.log('no');\n    else go([...p, x]);\n  }\n}\ngo([]);",
  ],
  [
    "a search that an exception ends",
    "[1[x1 2*]]",
    "def go(p):\n    if len(p) == 2:\n        print(p)\n        raise StopIteration\n    for x in (1, 2):\n        if x not in p:\n            go(p + [x])\ntry:\n    go([])\nexcept StopIteration:\n    pass",
    "function go(p) {\n  if (p.length === 2) {\n    console.log(p);\n    throw 0;\n  }\n  for (const x of [1, 2]) if (!p.includes(x)) go([...p, x]);\n}\ntry { go([]); } catch {}",
  ],
])("%s", async (_, tree, python, javascript) => {
  for (const [language, source] of Object.entries({ python, javascript })) {
    const { program, verdict, assignment } = await judged(source);
    expect([assignment.language, verdict, treeOf(program)]).toEqual([language, "ran", tree]);
  }
});

const storyOf = (program) =>
  scenesOf(program)
    .map(narrate)
    .map(({ lead, rest }) => `${lead} ${rest}`.trim());
const cellsOf = (scene, name) =>
  scene.variables
    .find((it) => it.name === name)
    .cells.map(([text, mark]) => (mark === "plain" ? text : `${text} ${mark}`));

test("each step has one sentence in the program's own names, with its line and what has just changed", async () => {
  const { program } = await judged(programOf("combination-sum", "python"), { input: "[2,3], 3" });
  expect(storyOf(program)).toEqual([
    "Start. pick(0, 3) is called.",
    "Choose 2. Line 13 adds 2 to path. Line 14 calls pick(0, 1).",
    "Reject 2. On line 11, candidates[i] > left is true.",
    "Reject 3. On line 11, candidates[i] > left is true.",
    "Undo 2. pick(0, 1) returns. Line 15 removes 2 from path.",
    "Choose 3. Line 13 adds 3 to path. Line 14 calls pick(1, 0).",
    "Record [3]. Line 8 adds a copy of path to result.",
    "Undo 3. pick(1, 0) returns. Line 15 removes 3 from path.",
    "pick(0, 3) returns.",
  ]);
  const scenes = scenesOf(program);
  expect(scenes.slice(1, 8).map(({ line }) => line)).toEqual([14, 11, 11, 15, 14, 8, 15]);
  expect(scenes[3].frames).toEqual([
    { call: "pick(0, 3)", brief: "pick(…, 3)", turn: "i = 0" },
    { call: "pick(0, 1)", brief: "pick(…, 1)", turn: "i = 1" },
  ]);
  expect([1, 2, 4].map((step) => cellsOf(scenes[step], "path"))).toEqual([["2 changed"], ["2"], ["2 removed"]]);
  expect(cellsOf(scenes[6], "result")).toEqual(["[3] changed"]);
});

test("the live list is not called a copy", async () => {
  const { program } = await judged(programOf("permutations", "python").replace("path[:]", "path"), { input: "[1]" });
  expect(storyOf(program)[2]).toMatch(/^Record \[1\]\. Line \d+ adds it to result\.$/);
});

test.each(["python", "javascript"])("a change that a return leaves behind is shown, in %s", async (language) => {
  const { program } = await judged(programOf("subsets", language).replace("path.pop()", ""), { input: "[1,2]" });
  const step = program.summary().firstLeftBehind;
  expect(storyOf(program)[step]).toBe("Left behind. pick(2) returns. 2 is still in path.");
  expect(cellsOf(program.scene(step + 2), "path")).toEqual(["1 left-behind", "2 left-behind", "2 changed"]);
});

test("a mark that a call sets on entry is left behind only if that call does not clear it", async () => {
  const walk = (undo) =>
    `seen = [[0, 0], [0, 0]]\ndef go(r, c):\n    if r > 1 or c > 1 or seen[r][c]:\n        return\n    seen[r][c] = 1\n    go(r + 1, c)\n    go(r, c + 1)\n    ${undo}\ngo(0, 0)`;
  const [tidy, untidy] = [await judged(walk("seen[r][c] = 0")), await judged(walk("pass"))].map((it) => it.program);
  expect(tidy.summary()).toMatchObject({ grid: "seen", firstLeftBehind: undefined });
  expect(untidy.scene(untidy.summary().firstLeftBehind).leftBehind).toMatchObject({ target: "seen[1][1]", value: "1" });
});

test("a folded tree opens where it is asked to, and hides what lies ahead", async () => {
  const { program } = await judged(programOf("permutations", "javascript"), { input: "[1,2,3,4,5]" });
  const nodesAt = (step, opened) => program.tree(step, 70, new Uint32Array(opened)).nodes;
  const middle = Math.floor(program.summary().steps / 2);
  const [, first] = nodesAt(middle, []);
  expect(first).toMatchObject({ step: 1, fruitful: true, folded: { placed: 64 } });
  expect(nodesAt(middle, [1]).length).toBe(nodesAt(middle, []).length + 5);
  expect(nodesAt(0, []).filter(({ future }) => !future)).toHaveLength(1);
});
