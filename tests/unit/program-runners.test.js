// The runners of both languages: that probes change nothing, how a run can end, and the limits. The programs are
// model-written.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import instantiate from "../../www/engine/generated/queenstep.js";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";
import { judged } from "./program-support.js";

const endOf = async (source, more) => (await judged(source, more)).shown.outcome.end;

test("probes change nothing that a Python program can see", async () => {
  const source = `"""Top."""
from __future__ import annotations
class Loud:
    def __repr__(self): print("repr"); return ""
    def __eq__(self, other): print("eq"); return False
    def __bool__(self): print("bool"); return True
ring, big, things = [], 10 ** 9999, [Loud()]
ring.append(ring)
def go(k):
    """Inner."""
    ring, big, things
    things[0] = Loud()
    items = iter(range(4))
    for c in items:
        print(k, c, next(items), k < 1 and go(k + 1) or [])
    while (k := k + 1) < 2:
        if things[0]:
            go(5)
    else:
        print(sorted(locals()))
go(0)
print(__doc__, go.__doc__, __name__)
`;
  const { answer, calls } = await judged(source);
  const [inner, names] = [(k) => `${k} 0 1 []\n${k} 2 3 []\n`, "['c', 'items', 'k']\n"];
  const wanted = `${inner(1)}${names}0 0 1 []\n${inner(1)}${names}0 2 3 []\nbool\n${inner(5)}${names}${names}Top. Inner. __main__\n`;
  expect([answer, calls]).toEqual([wanted, 4]);
});

test.each([
  `"use strict"
  let depth = 0
  function go(k, { name = "x" } = {}, ...rest) {
    if (k > 2) return
    outer: for (var i = 0, j = 9; i < 3; i++) {
      for (const c of "ab") if (c === "b") continue outer; else depth++ // a comment
      go(k + 1)
    }
    switch (k) { case 0: const z = 1; console.log(z); break; default: go(9) }
    do depth--; while (depth > 2)
    try { if (k) throw new Error("e"); else return go(k + 1, undefined, 1, 2) } catch { return(k) } finally { later(\`\${k}\`) }
    function later(text) { console.log(text, name, rest, i, j, arguments.length) }
  }
  console.log(go(0), late)
  var late = 1`,
  `const grid = Array.from({ length: 3 }, () => Array(12).fill("Q"));
  const walk = (node) => (node ? { left: walk(node.next), size: 1n } : null);
  const ring = { next: null }; ring.self = ring;
  console.log(grid, new Map([[1, new Set([2])]]), walk({ next: ring }), "%d", [undefined, -0, "it's"]);
  console.log("%s of %d", "one", 2); process.stdout.write("end");`,
  `const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  async function go(k) { if (k === 2) return console.log("leaf"); for (const _ of [0, 1]) { await wait(5); await go(k + 1); } }
  setTimeout(() => console.log("first"), 1);
  go(0).then(() => console.log("done"));`,
  `const rl = require("readline").createInterface({ input: process.stdin });
  const lines = [];
  rl.on("line", (line) => lines.push(+line)).on("close", () => console.log(sum(lines)));
  const sum = ([first, ...rest]) => (first === undefined ? 0 : first + sum(rest));`,
  `const [n] = require("fs").readFileSync(0, "utf8").split("\\n").map(Number);
  function Tree(size) { this.size = size; }
  Tree.prototype.count = function () { return this.size ? new Tree(this.size - 1).count() + 1 : 0; };
  module.exports = { Tree };
  if (require.main === module || true) console.log(new Tree(n).count());`,
])("a JavaScript program prints what it prints under Node: %#", async (source) => {
  const input = "3\n4\n";
  const found = await judged(source, { input, language: "javascript" });
  expect(found.answer).toBe(execFileSync(process.execPath, ["-e", source], { input, encoding: "utf8" }));
  expect(found.calls).toBeGreaterThan(1);
});

test("a JavaScript module is run, and its exported function is judged", async () => {
  const body =
    "function subsets(nums) {\n  return nums.length ? subsets(nums.slice(1)).flatMap((s) => [s, [nums[0], ...s]]) : [[]];\n}";
  for (const source of [
    `import assert from "node:assert";\nexport default ${body}\nassert(true);`,
    `${body}\nexport { subsets };`,
    `module.exports = ${body}`,
  ]) {
    expect((await judged(source)).verdict, source).toBe("right");
  }
});

test.each([
  ["def f(k):\n    x = [1]\n    return f(k + 1) if k < 2 else x[k]\nf(0)", 3, "IndexError: list index out of range"],
  ["function f(k) {\n  if (k < 2) f(k + 1);\n  return k.a.b;\n}\nf(0);", 3, expect.stringMatching(/^TypeError/)],
  ["def f(k):\n    return f(k + 1)\nf(0)", 2, expect.stringMatching(/^RecursionError/)],
  ["function f(k) {\n  return f(k + 1);\n}\nf(0);", expect.any(Number), expect.stringMatching(/^RangeError/)],
  ["import itertool", 1, expect.stringMatching(/^ModuleNotFoundError/)],
])("a crash has its line and its error: %j", async (source, line, error) => {
  expect(await endOf(source)).toMatchObject({ kind: "crashed", line, error });
});

test("a crash is drawn where it happened, with the variables of that moment", async () => {
  const { program } = await judged(
    "def f(k):\n    for i in (0, 1):\n        if 1 / (2 - k - i):\n            f(k + 1)\nf(1)",
  );
  const { kind, frames, variables } = program.scene(program.summary().steps);
  expect([kind, frames.map(({ call }) => call)]).toEqual(["halt", ["f(1)", "f(2)"]]);
  expect(variables.map(({ name, cells }) => `${name} ${cells[0][0]}`)).toEqual(["k 2", "i 0"]);
});

test.each([
  ["x = 1\nreturn x", 2],
  ["def f():\n    print 1", 2],
  ["function f() {\n  let x = ;\n}", 2],
  ["function f() {\n  let a;\n  let a;\n}", 3],
  ["function f() {\n  if (1) {\n}\nconsole.log(1);", 4],
])("a syntax error has its line: %j", async (source, line) => {
  expect(await endOf(source)).toMatchObject({ kind: "unreadable", line });
});

test.each([
  ["import turtle\ndef f(): pass", "The page cannot run turtle on line 1. It needs a window"],
  ["x = 1\nfrom tkinter import *", "The page cannot run tkinter on line 2. It needs a window"],
  ["import sys, numpy as np", "The page cannot run numpy on line 1. It has most of Python's standard library"],
  ['const x = 1;\nconst _ = require("lodash");', "The page cannot run lodash on line 2."],
  ["const board = document.body;", "The page cannot run document on line 1. It needs a window"],
  ["const a = 1;\nfunction f(n: number): void {\n}", "The page cannot run TypeScript on line 2."],
])("what the page lacks is named: %j", async (source, words) => {
  expect(await judged(source)).toMatchObject({ verdict: "unsupported", words: expect.stringContaining(words) });
});

test.each(["n = int(input())", "import sys\nn = int(sys.stdin.readline())", "const n = prompt();"])(
  "a program that finds no input is asked for some: %j",
  async (source) => {
    expect((await judged(source)).words).toContain("Type what it asks for in Input");
  },
);

test.each([
  ["seconds", "while True:\n    pass", 1],
  ["seconds", "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass", 3],
  ["seconds", "import itertools\nall(True for _ in itertools.count())", 2],
  ["output", "while True:\n    try:\n        print('queue')\n    except:\n        continue", 3],
  ["seconds", "let a;\nfor (;;) try { for (;;); } catch {}", 2],
  ["seconds", "const f = (n) => (n ? f(n - 1) + f(n - 1) : 1);\nf(99);", 1],
  ["output", "let a;\nwhile (true) console.log('queue');", 2],
])("stops at the limit of %s: %j", async (limit, source, line) => {
  const { shown, answer } = await judged(source, { limits: { output: 100, seconds: 0.5 } });
  expect(shown).toMatchObject({ verdict: "endless", outcome: { end: { limit, line } } });
  expect(answer.length).toBeLessThanOrEqual(100);
});

test.each([
  "def f(k):\n    return 1 + f(k - 1) if k else 0\nprint(f(900))",
  "const f = (k) => (k ? 1 + f(k - 1) : 0);\nconsole.log(f(900));",
])("a deep recursion is drawn to the limit of depth, and runs to its end: %j", async (source) => {
  const { answer, calls, program } = await judged(source);
  expect([answer, calls, program.summary().levels]).toEqual(["900\n", 901, LIMITS.depth - 1]);
});

const SUBSETS = {
  python: (n) =>
    `out, path = [], []\ndef go(i):\n    if i == ${n}:\n        out.append(path[:])\n        return\n    path.append(i)\n    go(i + 1)\n    path.pop()\n    go(i + 1)\ngo(0)\nprint(len(out))`,
  javascript: (n) =>
    `let count = 0;\nfunction go(path) {\n  if (path.length === ${n}) {\n    count++;\n    return;\n  }\n  for (let x = 0; x < ${n}; x++) if (!path.includes(x)) go([...path, x]);\n}\ngo([]);\nconsole.log(count);`,
};

test("past the limit of variables, steps and answers are still followed", async () => {
  const [whole, cut] = [
    await judged(SUBSETS.python(7)),
    await judged(SUBSETS.python(7), { limits: { stepsWithVariables: 50 } }),
  ];
  const { steps, answers, variablesUntil } = cut.program.summary();
  expect([steps, answers]).toEqual([whole.program.summary().steps, 128]);
  expect([variablesUntil, steps].map((step) => cut.program.scene(step).variables.length > 0)).toEqual([true, false]);
});

test("a million steps are followed in under 200 MB of the engine's memory, and the program runs on", async () => {
  const { program, answer, shown } = await judged(SUBSETS.javascript(9), { limits: { seconds: 1e6 } });
  const { steps } = program.summary();
  expect([answer, shown.outcome.isCut]).toEqual(["362880\n", true]);
  expect(steps).toBeGreaterThanOrEqual(LIMITS.steps);
  expect(program.scene(steps).frames.length).toBeGreaterThan(5);
  expect((await instantiate()).memory.buffer.byteLength).toBeLessThan(200e6);
});

test("no Python program leaves anything for the next", async () => {
  await judged("import builtins, math\nbuiltins.left = kept = 1\nmath.pi = None");
  expect((await judged("import math\nprint(int(math.pi))")).answer).toBe("3\n");
  for (const name of ["left", "kept", "deque"]) expect((await endOf(`print(${name})`)).error).toMatch(/^NameError/);
});
