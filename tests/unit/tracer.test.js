// The tracer, in Pyodide. Every program here and in fixtures/programs.json is model-written.
import assert from "node:assert/strict";
import { test } from "vitest";
import { LIMITS } from "../../www/features/my-code/python/recording";
import { solve } from "../solver.js";
import { printedBy, python, record } from "./python-support.js";
import { fixture } from "./support.js";

const follow = (source, { n = 6, limits, onLine, ...rest } = {}) =>
  record({ source, n, limits: { ...LIMITS, ...limits }, ...rest }, onLine, limits?.seconds);

/** The plain solver's moves, each as "kind level value". */
const plainMoves = (n, reversed) =>
  solve({ n, reversed }).flatMap(({ kind, square }) => (square ? `${kind} ${square.join(" ")}` : []));

const movesOf = ({ search }) => search.moves.map((move) => move.slice(0, 3).join(" "));
const placements = (moves) => moves.filter((move) => move.startsWith("place"));

function assertPlaces(recording, places) {
  const { n } = recording;
  const found = placements(movesOf(recording));
  const all = placements(plainMoves(n, places === "reversed"));
  const solved = all.findIndex((move) => move.startsWith(`place ${n - 1} `));
  if (places === "other") assert.notDeepEqual(found, all);
  else if (places === "reordered") assert.deepEqual(found.sort(), all.sort());
  else assert.deepEqual(found, places === "first" && solved >= 0 ? all.slice(0, solved + 1) : all);
}

const PROGRAMS = fixture("programs");
const sourceOf = (start) => PROGRAMS.find(({ name }) => name.startsWith(start)).source;

test.each(PROGRAMS)("reads: $name", ({ source, n, recording: { places = "all", ...stated } }) => {
  const seconds = stated.end === "stopped" ? 2 : undefined;
  const recording = follow(source, { n, limits: { seconds, steps: 20_000, stepsWithVariables: 100 } });
  const layout = places ? { by: "row", base: 0, flipped: false } : { search: null };
  const expected = { n, end: "finished", ...layout, ...stated };
  const found = { ...recording, ...recording.search, end: recording.end.kind };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
  if (!places) return;
  assertPlaces(recording, places);
  if (places === "other" || recording.nFrom === "constant") return;
  for (const size of [1, 2, 3, 4]) {
    const small = follow(source, { n: size });
    if (small.end.kind === "declined") continue;
    assert.equal(small.n, size);
    assertPlaces(small, places);
  }
});

test.each([
  "LeetCode class",
  "from 1; the last queen",
  "set down, tested",
  "tests at the top",
  "mutual recursion",
  "each call is handed",
  "a while loop that counts up",
  "a loop of its own",
  "a generator that recurses first",
  "a comprehension",
])("has every rejection and undo: %s", (name) => {
  assert.deepEqual(movesOf(follow(sourceOf(name))), plainMoves(6));
});

test("rejects nothing that the loop never offers, or after it has had enough", () => {
  assert.ok(movesOf(follow(sourceOf("bit masks, count"))).every((move) => !move.startsWith("reject")));
  const moves = movesOf(follow(sourceOf("stops through a flag"), { n: 4 }));
  assert.deepEqual(moves.slice(-5), ["place 3 2", "undo 3 2", "undo 2 0", "undo 1 3", "undo 0 1"]);
});

test("gives each move its line and the variables of that moment", () => {
  const { search } = follow(sourceOf("LeetCode class"), { n: 4 });
  const shown = (kind, level, value) => {
    const [, , , line, index] = search.moves.find((move) => `${move.slice(0, 3)}` === `${[kind, level, value]}`);
    const { r, c, cols } = Object.fromEntries(search.variables[index]);
    return [line, r, c, cols];
  };
  assert.deepEqual(shown("place", 1, 2), [18, "1", "2", "{0, 2}"]);
  assert.deepEqual(shown("reject", 1, 1), [14, "1", "1", "{0}"]);
  assert.deepEqual(shown("undo", 1, 2), [19, "1", "2", "{0}"]);
});

test("keeps variables for the first steps only, and cuts them short", () => {
  const clutter = `class Bad:
    def __repr__(self):
        print("shown")
        raise ValueError
bad, long, big, ring = Bad(), [["x" * 999] * 999], 10 ** 9999, []
ring.append(ring)
`;
  const source = clutter + sourceOf("sys.stdin.read").replace("total = 0", "total = 0; bad, long, big, ring");
  const { search, printed } = follow(source, { limits: { stepsWithVariables: 50 } });
  assert.equal(printed, "4\n");
  assert.ok(search.variables.length > 30 && search.variables.length <= 50);
  assert.equal(search.moves.at(-1)[4], -1);
  assert.equal(search.variables[0].length, 8);
  assert.ok(search.variables.flat().every(([, text]) => text.length <= 121));
});

test("takes the student's word on the entry and the direction", () => {
  const source = `${sourceOf("LeetCode class")}
    def totalNQueens(self, n):
        return len(self.solveNQueens(n))
`;
  const { entries, expects, returned, search } = follow(source, { entry: "Solution.totalNQueens", by: "column" });
  assert.deepEqual(entries.sort(), ["Solution.solveNQueens", "Solution.totalNQueens"]);
  assert.deepEqual([expects, returned, search.by], ["count", "4", "column"]);
  assert.equal(follow(sourceOf("yield from"), { n: 4 }).returned, "[[1, 3, 0, 2], [2, 0, 3, 1]]");
});

test("a crash has its error, line, variables and the moves before it", () => {
  const recording = follow(sourceOf("a diagonal array too short"));
  const { variables, ...end } = recording.end;
  assert.deepEqual(end, { kind: "crashed", line: 12, error: "IndexError: list index out of range", module: null });
  assert.deepEqual(variables.slice(0, 2).flat(), ["row", "2", "col", "3"]);
  assert.equal(movesOf(recording).at(-1), "reject 2 2");
  assert.deepEqual(movesOf(follow(sourceOf("a misspelt"))), ["place 0 0"]);
  assert.equal(follow("import numpy").end.module, "numpy");
  assert.equal(follow("x = 1\nreturn x").end.line, 2);
});

test.each([
  "def f(k):\n    return sum(f(k) for _ in range(2))\nf(0)",
  "import functools\n@functools.cache\ndef f(k):\n    return max(map(f, [k + 1]))\nf(0)",
  "def f():\n    for _ in range(2):\n        yield from f()\nlist(f())",
])("endless recursion is a RecursionError: %j", (source) => {
  assert.match(follow(`import sys; sys.setrecursionlimit(10 ** 6)\n${source}`).end.error, /^RecursionError/);
});

test("a size that the program turns down is not a crash", () => {
  const declines = (source) => follow(source, { n: 3 }).end.kind === "declined";
  assert.ok(declines(sourceOf("checks its arguments")));
  assert.ok(declines(sourceOf("asks until")));
  assert.ok(declines("n = int(input())\nassert n > 3"));
  assert.ok(!declines(`${sourceOf("sys.stdin.read")}assert False`));
});

test.each([
  ["seconds", "while True:\n    pass", 1],
  ["seconds", "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass", 3],
  ["seconds", "import itertools\nall(True for _ in itertools.count())", 2],
  ["output", "while True:\n    try:\n        print('queen')\n    except:\n        continue", 3],
])("stops at the limit of %s: %j", (limit, source, line) => {
  const limits = { output: 100, ...(limit === "seconds" && { seconds: 0.5 }) };
  const { end, printed } = follow(source, { limits });
  assert.deepEqual([end.kind, end.limit, end.line], ["stopped", limit, line]);
  assert.ok(printed.length <= 100);
});

test("past the limit of steps a program runs to its end, and its moves are the start of its search", () => {
  const source = sourceOf("LeetCode class with sets");
  const [whole, cut] = [follow(source), follow(source, { limits: { steps: 500 } })];
  assert.deepEqual([cut.end.kind, cut.returned, cut.again], ["finished", whole.returned, false]);
  assert.deepEqual([cut.search.cut, whole.search.cut], [true, false]);
  assert.ok(Math.abs(cut.search.moves.length - 500) < 10);
  assert.deepEqual(movesOf(cut), movesOf(whole).slice(0, cut.search.moves.length));
});

test("reports a line before it can get stuck there", () => {
  const lines = [];
  follow("x = 2\ny = x ** x\nsum([y])", { onLine: (line) => lines.push(line) });
  assert.deepEqual(lines, [2, 3]);
});

test("changes nothing that the program can see", () => {
  const source = `"""Top."""
from __future__ import annotations
def go(k):
    """Inner."""
    items = iter(range(4))
    for c in items:
        print(k, c, next(items), k < 1 and go(k + 1) or [])
    while (k := k + 1) < 2:
        go(5)
    else:
        print(sorted(locals()))
go(0)
print(__doc__, go.__doc__, __name__)
`;
  assert.match(printedBy(source), /^Top\. Inner\. __main__$/m);
  assert.equal(follow(source).printed, printedBy(source));
});

test("leaves nothing for the next run", () => {
  const state = () => python.runPython("repr((sys.stdin, sys.stdout, sys.argv, sys.getrecursionlimit(), input))");
  const [before, first] = [state(), follow(sourceOf("LeetCode class"))];
  follow(`import builtins, math, sys
class Late:
    def __del__(self):
        print("late")
late = Late()
builtins.left = kept = 1
builtins.range = math.pi = sys.stdout = None
`);
  assert.equal(state(), before);
  assert.deepEqual(follow(sourceOf("LeetCode class")), first);
  assert.equal(follow("import gc, math\ngc.collect()\nprint(int(math.pi))").printed, "3\n");
  for (const name of ["left", "kept", "deque"]) assert.match(follow(`print(${name})`).end.error, /^NameError/);
});

test("a variable with no fields of its own can be described", () => {
  const { end } = follow("from typing import TypeVar\nT = TypeVar('T')\nprint(missing)");
  assert.deepEqual([end.kind, end.line, end.variables], ["crashed", 3, [["T", "TypeVar(…)"]]]);
});
