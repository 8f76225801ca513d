// The displayed programs are real: each is run, and held to the engine.
import assert from "node:assert/strict";
import { test, vi } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { Survey } from "../../www/engine/core";
import { LANGUAGES } from "../../www/panels/code/listing";
import { assertFits, combinations, listingOf, RUNNERS, searchEvents, tracePython } from "./listings-support.js";
import { fixture } from "./support.js";

const METHODS = ["arrays", "slope", "scan", "permutation", "bitmask", "forward", "mrv", "brute"];
const MISTAKES = ["no-undo", "no-offset", "cells", "live-board", "one-diagonal", "previous-row-only", "shared-flags"];
const PLAIN = { n: 4, method: "arrays", stop: "all", by: "row", given: [], blocked: [], base: 0, countOnly: false };
const BOTH = { stop: ["all", "first"], base: [0, 1] };
const TURNED = { ...BOTH, by: ["row", "column"] };

const squares = (text) => text.split(" ").map((square) => [...square].map(Number));
// None of these survives swapping rows and columns.
const LOPSIDED = [
  { n: 5, given: squares("13") },
  { n: 5, blocked: squares("00 12 41") },
  { n: 6, given: squares("40 01"), blocked: squares("10 22 23 35 51 54 55") },
  { n: 4, given: squares("01 13 20 32") },
  { n: 4, blocked: squares("20 21 22 23") },
];

const variants = (choices, boards = [{}]) =>
  combinations(
    choices,
    boards.map((board) => ({ ...PLAIN, ...board })),
  );
const listing = (language, { countOnly, ...variant }) =>
  listingOf(language, { ...variant, program: countOnly ? "count" : "boards" });
const setupOf = ({ base, countOnly, ...setup }) => setup;
const nameOf = (variant) => JSON.stringify(variant);
const eventsOf = (variant) => searchEvents(setupOf(variant));

function expectedOutput(variant) {
  const { n, mistake, stop, countOnly } = variant;
  // Python reads a negative index from the end of the list, which happens to work.
  const events = eventsOf(mistake === "no-offset" ? { ...variant, mistake: undefined } : variant);
  let boards = events.filter(({ kind }) => kind === "solution").map(({ board }) => board);
  if (mistake === "live-board" && stop === "all") boards = boards.map(() => Array(n).fill(".".repeat(n)));
  return `Solutions: ${boards.length}\n${countOnly ? "" : boards.map((board) => `\n${board.join("\n")}\n`).join("")}`;
}

const brief = (kind, row, col) => (kind === "fail" || kind === "solution" ? kind : `${kind} ${row},${col}`);

/** A queen that is set down counts as placed once the call follows. A negative index ends the run. */
function tracedEvents(log, base) {
  const events = [];
  const latest = {};
  for (const [kind, ...rest] of log) {
    latest[kind] = brief(kind, rest[0] - base, rest[1] - base);
    if (kind === "read" && rest[1] < 0) return [...events, latest.fault];
    if (kind === "call") events.push(latest.place);
    if (["blocked", "reject", "undo", "solution", "fail"].includes(kind)) events.push(latest[kind]);
  }
  return events;
}

const python = { skip: skipWithout("python3", "python3") };

function assertPythonFollowsEngine(all) {
  const results = tracePython(all.map((variant) => listing("python", variant)));
  for (const [index, variant] of all.entries()) {
    const expected = eventsOf(variant).map(({ kind, row, col, blocked }) =>
      brief(blocked ? "blocked" : kind, row, col),
    );
    assert.deepEqual(tracedEvents(results[index].log, variant.base), expected, nameOf(variant));
    assert.equal(results[index].output, expectedOutput(variant), nameOf(variant));
  }
}

for (const method of METHODS) {
  test(`Python's ${method} makes the engine's events and prints its boards`, python, () => {
    const boards = [{ n: 1 }, { n: 3 }, { n: method === "brute" ? 5 : 6 }, ...LOPSIDED];
    const countOnly = method === "arrays" ? [false, true] : [false];
    assertPythonFollowsEngine(variants({ ...TURNED, method: [method], countOnly }, boards));
  });
}

for (const mistake of MISTAKES) {
  test(`Python's ${mistake} goes wrong as the engine's does`, python, () => {
    assertPythonFollowsEngine(variants({ ...BOTH, mistake: [mistake], n: [1, 2, 4, 5] }));
  });
}

for (const [language, skip, methods] of [
  ["java", skipWithout("javac", "default-jdk-headless"), ["slope", "scan", "bitmask"]],
  ["cpp", skipWithout("g++", "g++"), []],
  ["rust", false, []],
  ["javascript", false, []],
]) {
  test(`the ${language} listings print the engine's boards`, { skip }, () => {
    const choices = { ...TURNED, n: [1, 3, 6] };
    const all = [...variants({ ...choices, countOnly: [false, true] }), ...variants({ ...choices, method: methods })];
    const outputs = RUNNERS[language](all.map((variant) => listing(language, variant).source));
    for (const [index, variant] of all.entries())
      assert.equal(outputs[index], expectedOutput(variant), nameOf(variant));
  });
}

test("a survey counts the cells that the Python listing reads", python, () => {
  const all = variants({ ...TURNED, method: METHODS, n: [1, 2, 3, 5] });
  all.push(...variants({ stop: BOTH.stop, method: METHODS.filter((method) => method !== "brute"), n: [6, 7] }));
  const results = tracePython(all.map((variant) => listing("python", variant)));
  for (const [index, variant] of all.entries()) {
    const survey = new Survey(setupOf(variant));
    while (!survey.run(0));
    const reads = results[index].log.filter(([kind]) => kind === "read");
    assert.equal(survey.result().cellsRead, reads.length, nameOf(variant));
  }
});

test("a survey keeps to its time, and refuses a time that is none", () => {
  vi.useRealTimers();
  const survey = new Survey({ n: 32 });
  assert.equal(survey.run(0), false);
  assert.ok(survey.result().counts.steps > 0);
  assert.throws(() => survey.run(Number.NaN), /milliseconds must be 0 or more, not NaN/);
  assert.throws(() => survey.run(-1), /not -1/);
});

// src/queens/cost.rs holds the engine to the same file.
test("slope and scan read the squares in squares-read.json", python, () => {
  const board = { n: 5, by: "column", stop: "first", given: squares("13"), blocked: squares("00") };
  for (const method of ["slope", "scan"]) {
    const [{ log }] = tracePython([listing("python", { ...PLAIN, ...board, method })]);
    const tests = [];
    const read = [];
    for (const [kind, array, index, cell] of log) {
      if (kind === "read") read.push(`${array === "queens" ? cell : array}${index}`);
      if (["blocked", "reject", "call"].includes(kind)) tests.push(read.splice(0).join(" "));
    }
    assert.deepEqual(tests, fixture("squares-read")[method]);
  }
});

const EVERY_VARIANT = [
  ...variants({ ...TURNED, method: METHODS, countOnly: [false, true] }, [{ n: 8 }, ...LOPSIDED]),
  ...variants({ ...BOTH, mistake: MISTAKES, countOnly: [false, true] }),
];

test("every listing fits the panel, and has an anchor for each kind of event", () => {
  for (const variant of EVERY_VARIANT) {
    for (const language of LANGUAGES) {
      const { lines, source } = listing(language, variant) ?? {};
      if (!lines) continue;
      const name = `${language} ${nameOf(variant)}`;
      assertFits({ lines, source }, name);

      const { method, mistake } = variant;
      const expected = ["start", "record", "loop", "place", "call", "undo"];
      if (["forward", "mrv", "brute"].includes(method)) expected.push("fail");
      else if (method !== "bitmask") expected.push("reject", ...(variant.blocked.length ? ["blocked"] : []));
      if (mistake) expected.push("mistake");
      if (mistake === "no-offset") expected.push("fault");
      assert.deepEqual(new Set(lines.flatMap((line) => line.anchors)), new Set(expected), name);
    }
  }
});

test("a language that lacks a variant offers nothing", () => {
  const offering = (change) => LANGUAGES.filter((language) => listing(language, { ...PLAIN, ...change }));
  assert.deepEqual(offering({}), LANGUAGES);
  assert.deepEqual(offering({ method: "scan" }), ["python", "java"]);
  for (const change of [{ method: "mrv" }, { mistake: "cells" }, ...LOPSIDED]) {
    assert.deepEqual(offering(change), ["python"]);
  }
});

test("counting only stores no board, and changes no other program", () => {
  for (const variant of EVERY_VARIANT.filter(({ countOnly }) => countOnly)) {
    for (const language of LANGUAGES) {
      const counting = listing(language, variant)?.source;
      if (variant.method === "arrays" && !variant.mistake) assert.doesNotMatch(counting ?? "", /board|solutions/);
      else assert.equal(counting, listing(language, { ...variant, countOnly: false })?.source);
    }
  }
});

test("tokens carry their colours, substituted ones too", () => {
  const { lines } = listing("python", { ...PLAIN, n: 12, base: 1, method: "scan" });
  const kinds = new Map(lines.flatMap(({ tokens }) => tokens.map(({ text, kind }) => [text, kind])));
  assert.deepEqual(
    ["def", "12", '"Q"', "# Rows and columns run from 1."].map((text) => kinds.get(text)),
    ["keyword", "number", "string", "comment"],
  );
});
