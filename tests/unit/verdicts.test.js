// Runs programs without a browser, and checks each verdict and its words. The programs are model-written.
import { expect, test } from "vitest";
import { reportOnProgram } from "../../www/features/my-code/program/followed";
import { PRINT_LINES } from "../../www/features/my-code/program/print-lines";
import { tryProgram } from "../../www/features/my-code/program/trials";
import { LIMITS } from "../../www/features/my-code/python/recording";
import { combinations } from "./listings-support.js";
import { firstDiffering, mutantOf } from "./mutants.js";
import { printedBy, record } from "./python-support.js";
import { dice, fixture, openAfresh, read } from "./support.js";

// Opening the activity adds the messages of queens, to which the verdicts refer.
openAfresh("view=practise&activity=program");

async function verdictOn(source, n, { seconds, limits, ...reading } = {}) {
  const runOnce = async (request) => record({ ...request, limits: { ...LIMITS, ...limits } }, undefined, seconds);
  const trials = await tryProgram(source, n, reading, runOnce, new AbortController().signal);
  const followed = reportOnProgram(trials);
  return { ...followed, ...followed.facts, trials, words: `${followed.parts.lead} ${followed.parts.rest}` };
}

for (const { name, source, n, verdict, square } of fixture("programs")) {
  test(name, async () => {
    const found = await verdictOn(source, n, { seconds: verdict === "endless" ? 2 : undefined });
    expect([verdict].flat(), found.words).toContain(found.verdict);
    if (square) expect(found.square).toBe(square.join("."));
    expect(`${found.words} ${found.reading}`).not.toMatch(/undefined|none|[{}]|program-/);
  });
}

const EXAMPLE = read("www/features/my-code/program/example.py");
const RIGHT = EXAMPLE.replace("r - c == row - col", "abs(c - col) == row - r");
const leetCode = (start, record = "out.append(at + [])") => `class Solution:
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
        return [["." * c + "Q" + "." * (n - c - 1) for c in board] for board in out]
`;

test("the example opens at its difference, with its line, its variables and the shared cause", async () => {
  const { words, playable, at, reading } = await verdictOn(EXAMPLE, 4);
  expect(words).toBe(
    "Your program put a queen on (2, 1). The queen on (1, 2) shares its rising diagonal. " +
      "Every clash is on a rising diagonal, so that test is probably missing or wrong.",
  );
  expect(reading).toBe(
    "n = 4, given to input(). solve() fills a row in each call, counts from 0 and looks for all solutions.",
  );
  const { line, variables } = at(playable.opensAt);
  expect(EXAMPLE.split("\n")[line - 1].trim()).toBe("solve(row + 1)");
  expect(Object.fromEntries(variables)).toMatchObject({ row: "2", col: "1", queens: "[0, 2, 1]" });
});

test("a right program is tried at the small sizes too, and one that fails there is judged there", async () => {
  expect((await verdictOn(leetCode("pass"), 8)).trials.rightAt).toEqual([1, 2, 3, 4, 5, 6]);
  const small = await verdictOn(leetCode("if n < 4: return []"), 6);
  expect([small.verdict, small.words]).toEqual([
    expect.not.stringMatching(/^right/),
    expect.stringMatching(/^At n = 1/),
  ]);
  const near = await verdictOn(RIGHT.replace("abs(c - col) == row - r", "abs(c - col) == row - r == 1"), 4);
  expect([near.verdict, near.words]).toEqual(["differs", expect.stringMatching(/^At n = 5.*far enough back/)]);
});

test("a program that turns small sizes down is not blamed for them", async () => {
  for (const refusal of ["raise ValueError('too small')", "exit('n must be at least 4')"]) {
    const source = RIGHT.replace("\nqueens", `\nif n < 4:\n    ${refusal}\nqueens`);
    expect((await verdictOn(source, 5)).verdict).toBe("right");
  }
});

test("LeetCode wants every solution, unless the student says otherwise", async () => {
  const source = leetCode("pass", "out.append(at + []); return True");
  expect(await verdictOn(source, 4)).toMatchObject({ verdict: "differs", square: "0.2" });
  expect((await verdictOn(source, 4, { stop: "first" })).verdict).toBe("right");
});

test("a right program that is too long to follow to its end is still right", async () => {
  const found = await verdictOn(RIGHT, 6, { limits: { steps: 50 } });
  expect([found.verdict, found.reading]).toEqual(["right", expect.stringContaining("Only its first")]);
});

test("a script that runs through the sizes is followed at n = 4, and gets no plain tick", async () => {
  const sizes = (source) =>
    source.replace('int(input("n: "))', "0").replace(/solve\(0\)\n$/, "for n in range(1, 7):\n    solve(0)\n");
  const right = await verdictOn(sizes(RIGHT), 8);
  expect([right.parts.tone, right.words]).toEqual([
    "undo",
    expect.stringContaining("only the one for n = 4 is judged"),
  ]);
  expect((await verdictOn(sizes(EXAMPLE), 8)).playable.replay.fault.square).toEqual([2, 1]);
});

test("a verdict is no surer than its evidence", async () => {
  const fixed = await verdictOn(RIGHT.replace('int(input("n: "))', "4"), 8);
  expect(fixed.words).toMatch(/^Your program is right for n = 4\..*other sizes/);
  const last = RIGHT.replace("print(queens)", "kept[:] = queens").replace(
    "solve(0)",
    "kept = []\nsolve(0)\nprint(kept)",
  );
  expect((await verdictOn(last, 6)).words).toBe("Your program's search is right. It prints one of the 4 solutions.");
});

test("the student can say that it fills columns", async () => {
  expect((await verdictOn(EXAMPLE, 4, { by: "column" })).square).toBe("1.2");
});

test("a right search that prints nothing has no right answer", async () => {
  const found = await verdictOn(RIGHT.replace("print(queens)", "pass"), 4);
  expect([found.verdict, found.words]).toEqual(["wrong-output", expect.stringContaining("prints and returns nothing")]);
});

test("a script that prints nothing is judged on what its call returns", async () => {
  const call = "Solution().solveNQueens(4)";
  for (const end of [call, `found = ${call}`, `def main():\n    len(${call})\nmain()`]) {
    const found = await verdictOn(leetCode("pass") + end, 8);
    expect([found.verdict, found.words]).toEqual(["right", expect.stringContaining("It returns")]);
  }
  expect((await verdictOn(`${leetCode("pass")}${call}\nSolution().solveNQueens(5)`, 8)).verdict).toBe("right");
  expect((await verdictOn(leetCode("pass", "out.append(at)") + call, 8)).verdict).toBe("wrong-output");
  // If a program prints something, that is judged, and not the value that its call returned.
  expect((await verdictOn(`${leetCode("pass")}found = ${call}\nprint(len(found) + 1)`, 8)).verdict).toBe(
    "wrong-output",
  );
});

test("a list of boards that are each a queen short is a wrong answer", async () => {
  const source = leetCode("pass", "pass")
    .replace("if r == n:", "if r == n - 1: out.append(at + [])\n            if r == n:")
    .replace("for c in board]", 'for c in board] + ["." * n]');
  const found = await verdictOn(source, 6);
  expect([found.verdict, found.words]).toEqual(["wrong-output", expect.stringMatching(/^Your search.*n = 6/)]);
});

test("a crash is shown at its last step, on its line", async () => {
  const source = RIGHT.replace("queens.pop()", "queens.pop(9)");
  const { words, playable, at } = await verdictOn(source, 4);
  const line = source.split("\n").findIndex((text) => text.includes("pop(9)")) + 1;
  expect(words).toContain(`crashed on line ${line}. IndexError: pop index out of range`);
  expect(playable.opensAt).toBe(playable.replay.script.length);
  expect(at(playable.opensAt)).toMatchObject({ line, isFatal: true });
});

const LISTINGS = combinations(
  { stop: ["all", "first"], by: ["row", "column"], base: [0, 1] },
  ["arrays", "slope", "permutation", "bitmask"].map((method) => ({ n: 6, method })),
);

test("each of our listings is right, and is read as it is written", async () => {
  const others = ["rays", "row-scan", "scan"].map((method) => ({ ...LISTINGS[0], method }));
  for (const variant of [...LISTINGS, ...others]) {
    const { verdict, trials } = await verdictOn(mutantOf("python", variant), 4);
    const { recording, judged } = trials.shown;
    // A mask's bits count from 0, whatever the program calls its squares.
    const base = variant.method === "bitmask" ? 0 : variant.base;
    const found = { verdict, n: recording.n, base: recording.search?.base, stop: judged?.replay?.stop };
    expect({ ...variant, ...found, by: recording.search?.by }).toEqual({ ...variant, base, verdict: "right" });
  }
});

test("a seeded slip in a listing is found at the first placement that differs from a plain solver's", async () => {
  let differing = 0;
  for (let seed = 1; seed <= 64; seed++) {
    const variant = LISTINGS[seed % LISTINGS.length];
    const [source, printing] = [undefined, PRINT_LINES.python].map((line) =>
      mutantOf("python", variant, line, dice(seed * 7919)),
    );
    const truth = firstDiffering(printedBy(printing), variant);
    // Recording variables takes much of the time of a long run, and the verdict does not need them.
    const { replay } = (await verdictOn(source, 6, { limits: { stepsWithVariables: 100 } })).trials.shown.judged;
    expect(!!replay.fault, source).toBe(!!truth);
    if (!truth) continue;
    differing++;
    const placedBefore = replay.script.slice(0, replay.fault.step - 1).filter((move) => move >> 16 === 0).length;
    expect(truth.squares, source).toContainEqual(replay.fault.square);
    expect(placedBefore, source).toBe(truth.index);
  }
  expect(differing).toBeGreaterThan(48);
});
