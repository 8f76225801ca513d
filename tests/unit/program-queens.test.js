// The verdicts on programs for N-Queens, and the squares that they are read to try. The programs are model-written.
import { expect, test } from "vitest";
import { solve } from "../solver.js";
import { combinations } from "./listings-support.js";
import { firstDiffering, mutantOf } from "./mutants.js";
import { judged, scenesOf } from "./program-support.js";
import { dice, fixture } from "./support.js";

/** The squares on which a run puts its queens, in order. A call that only tests its queen and returns puts none. */
function placementsOf(program, n) {
  const scenes = scenesOf(program);
  const isMade = ({ kind, board, step }) => {
    const next = scenes[step + 1];
    if (kind === "answer") return String(scenes[step - 1].board.square) !== String(board.square);
    return kind === "call" && (next?.kind !== "return" || board.attacks.length === 0) && board.queens.length <= n;
  };
  return scenes.filter((scene) => scene.board?.square && isMade(scene)).map(({ board }) => board.square.join());
}

function plainPlacements({ n, by, places }) {
  const squares = solve({ n, reversed: places === "reversed", stop: places === "first" ? "first" : "all" }, "place");
  const turned = ([row, col]) =>
    places === "flipped" ? [n - 1 - row, col] : by === "column" ? [col, row] : [row, col];
  return squares.map(({ square }) => turned(square).join());
}

test.each(fixture("programs"))("$name", async ({ source, n, verdict, square, reading }) => {
  const limits = verdict === "endless" ? { seconds: 2, steps: 20_000 } : {};
  const found = await judged(source, { n, judge: "queens", limits });
  expect([found.verdict, found.square], found.words).toEqual([verdict, square]);
  expect(found.words).not.toMatch(/undefined|none|[{}]|program-/);
  const { places = "all", ...stated } = reading;
  const { queens } = found.onScreen;
  expect(!!queens?.isFollowed).toBe(places !== null);
  if (!places) return;
  expect(queens).toMatchObject({ n, by: "row", base: 0, ...stated });
  if (places === "other") return;
  // A right search must show no difference, or else a mistake elsewhere in it would be blamed on an innocent square.
  expect(queens.fault).toBeUndefined();
  const [own, plain] = [placementsOf(found.program, queens.n), plainPlacements({ ...queens, places })];
  if (places === "reordered") expect(own.sort()).toEqual(plain.sort());
  else expect(own).toEqual(plain);
});

const SCRIPT = `n = int(input("n: "))
queens = []

def is_safe(row, col):
    for r, c in enumerate(queens):
        if c == col or abs(c - col) == row - r:
            return False
    return True

def solve(row):
    if row == n:
        print(queens)
        return
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()

solve(0)
`;
const ONE_DIAGONAL = SCRIPT.replace("abs(c - col) == row - r", "r - c == row - col");

const leetCode = ({
  start = "pass",
  record = "out.append(at + [])",
  board = '"." * c + "Q" + "." * (n - c - 1)',
} = {}) => `class Solution:
    def solveNQueens(self, n):
        ${start}
        out, at = [], []
        def go(r):
            if r == n:
                ${record}
                return
            for c in range(n):
                if all(c != q and abs(c - q) != r - i for i, q in enumerate(at)):
                    at.append(c)
                    if go(r + 1):
                        return True
                    at.pop()
        go(0)
        return [[${board} for c in board] for board in out]
`;

const onGrid = ({ rows = '[["."] * n for _ in range(n)]', undo = 'board[r][c] = "."' }) => `class Solution:
    def solveNQueens(self, n):
        board, at, out = ${rows}, [], []
        def go(r):
            if r == n:
                return out.append(["".join(row) for row in board])
            for c in range(n):
                if all(c != q and abs(c - q) != r - i for i, q in enumerate(at)):
                    board[r][c] = "Q"
                    at.append(c)
                    go(r + 1)
                    at.pop()
                    ${undo}
        go(0)
        return out
`;

test("a wrong placement is named with what was observed, and no guessed cause", async () => {
  const { words, program, shown } = await judged(ONE_DIAGONAL);
  expect(words).toBe(
    "Your program put a queen on (2, 1). The queen on (1, 2) shares its rising diagonal. Every clash is on a rising diagonal.",
  );
  const { line, board } = program.scene(shown.queens.fault.step);
  expect(ONE_DIAGONAL.split("\n")[line - 1].trim()).toBe("solve(row + 1)");
  expect(board.attacks.map(String)).toEqual(["1,2,2,1"]);
});

test("debug prints change no verdict", async () => {
  const noisy = (source) =>
    source.replace("        if is_safe", '        print("trying", queens + [col])\n        if is_safe');
  expect((await judged(noisy(SCRIPT))).verdict).toBe("right");
  expect(await judged(noisy(ONE_DIAGONAL))).toMatchObject({ verdict: "differs", square: [2, 1] });
});

test("a right program is tried up to n = 8, and one that fails at another size is judged there", async () => {
  expect((await judged(leetCode(), { n: 6 })).words).toContain("right for n = 1, 2, 3, 4, 5, 6, 7 and 8.");
  const small = await judged(leetCode({ start: "if n < 4: return []" }), { n: 6 });
  expect([small.verdict, small.words, small.calls]).toEqual([
    "wrong-output",
    expect.stringMatching(/^For n = 1: /),
    153,
  ]);
  const large = await judged(leetCode({ record: "n < 8 and out.append(at + [])" }));
  expect([large.verdict, large.words]).toEqual(["wrong-output", expect.stringMatching(/^For n = 8: /)]);
  const near = await judged(SCRIPT.replace("abs(c - col) == row - r", "abs(c - col) == row - r == 1"));
  expect([near.verdict, near.words]).toEqual(["differs", expect.stringMatching(/^For n = 5: /)]);
});

test("a program that is slow at 7 is not blamed for that", async () => {
  const found = await judged(leetCode({ start: "while n > 6: pass" }));
  expect([found.verdict, found.passed.length]).toEqual(["right", 6]);
});

test("a program that turns small sizes down is not blamed for them", async () => {
  for (const refusal of [
    "raise ValueError('too small')",
    "exit('n must be at least 4')",
    "print('No solution'); exit()",
  ]) {
    const source = SCRIPT.replace("\nqueens", `\nif n < 4:\n    ${refusal}\nqueens`);
    expect((await judged(source, { n: 5 })).verdict, refusal).toBe("right");
  }
});

test("LeetCode wants every solution, in its own shape", async () => {
  const first = await judged(leetCode({ record: "out.append(at + []); return True" }));
  expect(first).toMatchObject({ verdict: "differs", square: [0, 2] });
  for (const board of ["c", 'list("." * c + "Q" + "." * (n - c - 1))']) {
    const shaped = await judged(leetCode({ board }));
    expect([shaped.verdict, shaped.words]).toEqual(["wrong-output", expect.stringContaining("wrong shape")]);
  }
});

test("the board is drawn from the program's own grid, with the queens that it leaves behind", async () => {
  const { program, verdict, square } = await judged(onGrid({ undo: "pass" }));
  // Its search is right, so no square is to blame.
  expect([verdict, square]).toEqual(["wrong-output", undefined]);
  const { step, board, leftBehind } = program.scene(program.summary().firstLeftBehind);
  expect([board.queens, board.leftBehind]).toEqual([
    [
      [0, 0],
      [1, 2],
    ],
    [[1, 2]],
  ]);
  expect(leftBehind).toMatchObject({ target: "board[1][2]", value: '"Q"' });
  expect(program.scene(step + 1).board).toMatchObject({
    queens: [
      [0, 0],
      [1, 2],
      [1, 3],
    ],
    leftBehind: [[1, 2]],
  });
});

test("rows that are all one list are drawn as they are, and are not blamed on a missing copy", async () => {
  const { program, verdict, words } = await judged(onGrid({ rows: '[["."] * n] * n' }));
  expect(verdict).toBe("wrong-output");
  expect(words).not.toMatch(/copy/);
  expect(program.scene(1).board.queens).toEqual([0, 1, 2, 3].map((row) => [row, 0]));
});

test("a program is N-Queens by a word, by its answers or by choice, and otherwise it is not judged", async () => {
  const wordless = (source) => source.replaceAll("queens", "at");
  expect((await judged(SCRIPT)).subject).toMatchObject({ kind: "queens", evidence: "word" });
  expect(await judged(wordless(SCRIPT))).toMatchObject({ verdict: "right", subject: { evidence: "answers" } });
  const unknown = await judged(wordless(ONE_DIAGONAL), { input: "4" });
  expect([unknown.verdict, unknown.program.scene(3).board]).toEqual(["ran", undefined]);
  expect((await judged(wordless(ONE_DIAGONAL), { judge: "queens" })).verdict).toBe("differs");
  expect((await judged(ONE_DIAGONAL, { judge: "none", input: "4" })).verdict).toBe("ran");
  const sudoku = fixture("my-code").find(({ name }) => name.includes("Sudoku")).source;
  expect((await judged(`# Sudoku, which is much like N-Queens\n${sudoku}`)).verdict).toBe("ran");
});

test("what a script records is judged when it prints nothing, and a wrong last line is not excused by it", async () => {
  const silent = SCRIPT.replace("queens = []", "queens, found = [], []").replace(
    "print(queens)",
    "found.append(queens[:])",
  );
  expect((await judged(silent, { n: 6 })).words).toContain("It records every solution once.");
  expect((await judged(silent.replace("queens[:]", "queens"), { n: 6 })).verdict).toBe("wrong-output");
  expect((await judged(`${silent}print(len(found) + 1)`, { n: 6 })).verdict).toBe("wrong-output");
});

test("a right program that is too long to follow to its end is still right", async () => {
  const found = await judged(SCRIPT, { n: 6, limits: { steps: 50 } });
  expect([found.verdict, found.calls, found.notes]).toEqual(["right", 153, expect.stringContaining("Only its first")]);
});

test("a verdict is no surer than its evidence", async () => {
  const fixed = await judged(SCRIPT.replace('int(input("n: "))', "4"), { n: 8 });
  expect(fixed.words).toMatch(/^Your program is right for n = 4\..*other sizes/);
  const sizes = SCRIPT.replace('int(input("n: "))', "0").replace(
    /solve\(0\)\n$/,
    "for n in range(1, 7):\n    solve(0)\n",
  );
  const several = await judged(sizes, { n: 8 });
  expect([several.verdict, several.notes]).toEqual(["unfollowed", expect.stringContaining("the one for n = 4")]);
});

const LISTINGS = combinations(
  { stop: ["all", "first"], by: ["row", "column"], base: [0, 1] },
  ["arrays", "slope", "permutation", "bitmask"].map((method) => ({ n: 6, method })),
);

test("each of our listings is right, and is read as it is written", async () => {
  const others = ["rays", "row-scan", "scan"].map((method) => ({ ...LISTINGS[0], method }));
  const variants = [...LISTINGS, ...others].map((variant) => ["python", variant]);
  for (const [language, variant] of [...variants, ["javascript", LISTINGS[0]]]) {
    const { verdict, onScreen } = await judged(mutantOf(language, variant), { judge: "queens", n: 6 });
    const { n, by, base, fault } = onScreen.queens;

    const wanted = { ...variant, verdict: "right", fault: undefined };
    expect({ ...variant, verdict, n, by, base, fault }).toEqual(wanted);
  }
});

test("a seeded slip in a listing is found at the first placement that differs from a plain solver's", async () => {
  let differing = 0;
  for (let seed = 1; seed <= 64; seed++) {
    const variant = LISTINGS[seed % LISTINGS.length];
    const [source, printing] = [undefined, 'print("place", row, col)'].map((line) =>
      mutantOf("python", variant, line, dice(seed * 7919)),
    );
    // Recording takes much of the time of a long run, and the first difference comes early.
    const truth = firstDiffering((await judged(printing, { judge: "none", limits: { steps: 1 } })).answer, variant);
    const { fault } = (await judged(source, { judge: "queens", n: 6, limits: { steps: 5000 } })).onScreen.queens;
    expect(!!fault, source).toBe(!!truth);
    if (!truth) continue;
    differing++;
    expect(truth.squares, source).toContainEqual(fault.square);
  }
  expect(differing).toBeGreaterThan(48);
});

test("a program whose queens cannot be found gets no chessboard, since an empty one would be false", async () => {
  const { verdict, program } = await judged(`function totalNQueens(n) {
    const go = (r, c, cols, down, up) => {
      if (r === n || c === n) return Number(r === n);
      const bit = 1 << c;
      const below = (cols | down | up) & bit ? 0 : go(r + 1, 0, cols | bit, (down | bit) << 1, (up | bit) >> 1);
      return below + go(r, c + 1, cols, down, up);
    };
    return go(0, 0, 0, 0, 0);
  }`);
  expect([verdict, scenesOf(program).filter(({ board }) => board)]).toEqual(["right", []]);
});

const counting = (drawing, before = "") => `n = int(input())
count = 0
${before}
def queens(cols):
    global count
    if len(cols) == n:
        count += 1
        ${drawing}
        return
    for c in range(n):
        if all(c != x and abs(c - x) != len(cols) - i for i, x in enumerate(cols)):
            queens(cols + [c])
queens([])
print("Total solutions:", count)`;

test("a right count does not make up for the boards that a script draws, and a debug line spoils nothing", async () => {
  const drawn = (column) => `print(*[" ".join(".Q"[j == ${column}] for j in range(n)) for c in cols], "", sep="\\n")`;
  expect((await judged(counting(drawn("c")))).words).toMatch(/^Your program is right\./);
  expect((await judged(counting(drawn("cols[0]")))).verdict).toBe("wrong-output");
  expect((await judged(counting(drawn("c + 1")))).words).not.toContain("Your program is right");
  expect((await judged(counting('print("at", len(cols), set(cols), sorted(cols))'))).verdict).toBe("right");
});

test("a script that cannot set up a tiny board is not said to crash", async () => {
  expect((await judged(counting("pass", "second = [0] * n\nsecond[1] = 1"))).verdict).toBe("right");
});

test("a script that waits for its size is known to be N-Queens, however slow the computer is", async () => {
  // Here the clock moves on by a millisecond at every 64th turn, so this loop takes two seconds.
  const slow = SCRIPT.replace("queens = []", "queens = []\nfor _ in range(130_000):\n    pass");
  expect((await judged(slow.replaceAll("queens", "taken"))).verdict).toBe("right");
});
