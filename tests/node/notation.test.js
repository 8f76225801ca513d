// Reading, judging and writing boards, as JavaScript sees them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import {
  checkAnswer,
  initSync,
  markPaste,
  markText,
  readBoards,
  Search,
  writeSolutions,
} from "../../www/engine/generated/queenstep.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../../www/engine/generated/queenstep_bg.wasm") });
const figures = JSON.parse(read("../fixtures/figures.json"));

const reviewAnswer = (text, hints = {}) => markText(text, hints, 8).review;

/** The boards that a program prints, with a mistake if one is named. tests/rust checks them against plain solvers. */
function recorded(setup) {
  const events = [...{ [Symbol.iterator]: () => new Search(setup) }];
  const boards = events.filter(({ kind }) => kind === "solution").map(({ board }) => board);
  // This program lists its one board again and again, and that board is empty by the time it is printed.
  return setup.mistake === "live-board" ? boards.map((board) => board.map((row) => row.replace("Q", "."))) : boards;
}

test("every kind of text is read", () => {
  for (const { name, text, hints, boards, error } of JSON.parse(read("../fixtures/boards.json"))) {
    if (error) assert.throws(() => readBoards(text, hints), new RegExp(error.split(";")[0]), name);
    else assert.deepEqual(readBoards(text, hints).boards, boards, name);
  }
});

test("what console.log prints is read", () => {
  const boards = recorded({ n: 8 });
  const vectors = boards.map((board) => board.map((row) => row.indexOf("Q")));
  const letters = boards.map((board) => board.map((row) => [...row]));
  for (const value of [boards, vectors, letters]) {
    assert.equal(checkAnswer(inspect(value, { colors: true })).correct, true);
  }
  assert.throws(() => checkAnswer(inspect(recorded({ n: 9 }))), /cut short/);
});

test("the assumptions come as data", () => {
  assert.deepEqual(readBoards("2 4 1 3").assumed, { base: 1, by: "row" });
});

test("codes stand beside the English", () => {
  const notes = [
    { code: "vector-order", by: "row" },
    { code: "base", base: 1 },
  ];
  const account = { written: "vector", boards: 1, n: 4, notes };
  assert.deepEqual(readBoards("2 4 1 3").account, account);
  const answer = checkAnswer("2 4 1 _");
  assert.deepEqual(answer.account, account);
  assert.deepEqual(answer.invalid, [
    { index: 0, why: "the board has only 3 of its 4 queens", cause: { code: "too-few-queens", placed: 3, n: 4 } },
  ]);
});

test("a marking is plain data, and a refused text does not throw", () => {
  const count = { n: 6, verdict: { claimed: 92, solutions: 4 } };
  assert.deepEqual(markText("92", {}, 6), { kind: "count", count });
  assert.equal(markText("a1", { n: 13 }, 6).kind, "board");
  for (const [text, refusal] of [
    ["hello", { code: "text-no-board" }],
    ["Q".repeat(16_000_001), { code: "text-too-long", length: 16_000_001, most: 16_000_000 }],
    ["2 4 1 3\n".repeat(200_001), { code: "text-too-many-boards", most: 200_000 }],
  ]) {
    assert.deepEqual(markText(text, {}, 8), { kind: "refused", refusal });
  }
  assert.throws(() => markText("92", {}, 4.5), /n must be .* not 4.5/);
});

test("bad arguments are named, and the engine works on", () => {
  for (const call of [readBoards, checkAnswer, reviewAnswer]) {
    assert.throws(() => call(42), /text must be a string, not 42/);
    assert.throws(() => call("Q", null), /hints must be an object/);
    assert.throws(() => call("Q", { n: 4.5 }), /n must be .* not 4.5/);
    assert.throws(() => call("Q", { base: "1" }), /base must be 0 or 1, not "1"/);
    assert.throws(() => call("Q", { star: "king" }), /star must be one of "queen", .* not "king"/);
    assert.throws(() => call("Q", { size: 4 }), /unknown key "size"/);
  }
  for (const call of [readBoards, checkAnswer]) {
    assert.throws(() => call("2 4 1 3\n".repeat(200_001)), /too much to read; the limit is 200000 boards/);
  }
  assert.throws(() => checkAnswer("[]", { n: 13 }), /at most 12 for checkAnswer, not 13/);
  assert.throws(() => checkAnswer(writeSolutions({ n: 13, stop: "first" }, {})), /at most 12/);
  assert.equal(checkAnswer("Q").correct, true);
});

test("the output of each mistake has its symptom, in any order", () => {
  const symptoms = {
    "one-diagonal": "falling",
    "live-board": "empty-boards",
    "previous-row-only": "far-diagonals",
    cells: "row",
    "shared-flags": "far-rows",
  };
  for (const mistake of Object.keys(figures.mistakes.values)) {
    for (const n of [4, 5, 6]) {
      const boards = recorded({ n, mistake });
      const review = reviewAnswer(JSON.stringify(boards.toReversed()), { n });
      assert.equal(review.boardCount, figures.mistakes.values[mistake][n - 4]);
      const expected = boards.length === 0 ? "no-boards" : symptoms[mistake];
      assert.equal(review.symptom, review.correct ? undefined : expected, `${mistake} at n=${n}`);
    }
  }
  assert.equal(reviewAnswer("[]", { n: 3 }).symptom, undefined);
});

test("source code and crashes are refused with their facts", () => {
  const { crashes, programs } = JSON.parse(read("../fixtures/boards-absent.json"));
  const screen = { purpose: "program", header: { n: 8 }, base: 0, chess: false, chosen: {} };
  for (const { text, language } of programs) {
    assert.deepEqual(markPaste(text, screen, []).content, { kind: "source", language });
    assert.deepEqual(markText(text, {}, 8).refusal, { code: "text-program", language });
  }
  assert.throws(() => readBoards(programs[0].text), { details: { code: "text-program", language: "python" } });
  assert.equal(markPaste(crashes[0].text, screen, []).verdict, "crashed");
  const details = { code: "text-crashed", error: "IndexError: list index out of range", sourceLine: 10 };
  assert.throws(() => readBoards(crashes[0].text), { details });
});

test("a review counts every board and lists the first 300", () => {
  const review = reviewAnswer(`${"0 2 4 1 3\n".repeat(400)}${"0 1 _ _ _\n".repeat(500)}`);
  const { boardCount, solutionCount, invalidCount, duplicateCount, missingCount } = review;
  assert.deepEqual([boardCount, solutionCount, invalidCount, duplicateCount, missingCount], [900, 10, 500, 399, 9]);
  assert.deepEqual([review.invalid.length, review.duplicates.length, review.missing.length], [300, 300, 9]);
  assert.equal(JSON.stringify(review.invalid[0].clashes), '[{"queens":[[0,0],[1,1]],"line":"diff"}]');
  assert.deepEqual([review.invalid[0].index, review.duplicates[1].index, review.duplicates[1].repeats], [400, 2, 0]);
});

test("solutions are written in each notation", () => {
  assert.deepEqual(JSON.parse(writeSolutions({ n: 6 }, {})), recorded({ n: 6 }));
  const first = (by, format) => writeSolutions({ n: 4, stop: "first", by }, format);
  assert.equal(first("row", { notation: "grids" }), ".Q..\n...Q\nQ...\n..Q.\n");
  assert.equal(first("column", { notation: "vectors", base: 1 }), "n = 4, by column, from 1\n2 4 1 3\n");
  assert.equal(first("row", { notation: "chess" }), "n = 4\nb4 d3 a2 c1\n");
});
