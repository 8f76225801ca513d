// The displayed programs are real: each is run, and held to the engine.
import assert from "node:assert/strict";
import { test, vi } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { Survey, Timeline } from "../../www/engine/core";
import { LANGUAGES, sourceOf } from "../../www/panels/code/listing";
import { METHODS as FACTS } from "../../www/problems/queens/methods";
import { toPython } from "./listings-pseudocode.js";
import {
  assertFits,
  combinations,
  listingOf,
  RUNNERS,
  searchEvents,
  traceCompiled,
  tracePython,
} from "./listings-support.js";
import { assertListingsPrint } from "./program-support.js";
import { fixture } from "./support.js";

const SQUARE_METHODS = ["arrays", "slope", "rays", "row-scan", "scan", "permutation"];
const METHODS = [...SQUARE_METHODS, "bitmask", "forward", "mrv", "brute"];
const MISTAKES = ["no-undo", "no-offset", "cells", "live-board", "one-diagonal", "previous-row-only", "shared-flags"];
const PLAIN = { n: 4, method: "arrays", stop: "all", by: "row", given: [], blocked: [], base: 0, countOnly: false };
const BOTH = { stop: ["all", "first"], base: [0, 1] };
const TURNED = { ...BOTH, by: ["row", "column"] };
const OPTIONS = { ...TURNED, countOnly: [false, true] };

const squares = (text) => text.split(" ").map((square) => [...square].map(Number));
// None of these survives swapping rows and columns.
const BLOCKED = [
  { n: 5, blocked: squares("00 12 41") },
  { n: 4, blocked: squares("20 21 22 23 01") },
];
const LOPSIDED = [
  ...BLOCKED,
  { n: 5, given: squares("13") },
  { n: 6, given: squares("40 01"), blocked: squares("10 22 23 35 51 54 55") },
  { n: 4, given: squares("01 13 20 32") },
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

/** The variables that hold the square. The bitmask that only counts has nothing but its bit. */
function choiceOf(language, { method, countOnly, by, base }) {
  if (method !== "bitmask" || !countOnly) return "row, col";
  const option = `${language === "java" ? "Long.numberOfTrailingZeros(bit)" : "bit.bit_length() - 1"} + ${base}`;
  return by === "row" ? `row, ${option}` : `${option}, col`;
}

/** The `output` and `log` of each variant's listing. */
function trace(language, all) {
  const programs = all.map((variant) => {
    const program = listing(language, variant);
    return {
      ...(language === "pseudocode" ? toPython(program, variant) : program),
      choice: choiceOf(language, variant),
    };
  });
  return language === "java" || language === "cpp" ? traceCompiled(language, programs) : tracePython(programs);
}

function assertFollowsEngine(language, all) {
  const results = trace(language, all);
  for (const [index, variant] of all.entries()) {
    const { log, output } = results[index];
    const events = eventsOf(variant).map(({ kind, row, col, blocked }) => brief(blocked ? "blocked" : kind, row, col));
    assert.deepEqual(tracedEvents(log, variant.base), events, nameOf(variant));
    assert.equal(output, expectedOutput(variant), nameOf(variant));

    // Python runs on after the fault that ends the engine's search.
    if (variant.mistake === "no-offset") continue;
    const setDown = FACTS[variant.method].setsDown ? /^(place|reject)/ : /^place/;
    const times = events.filter((event) => setDown.test(event)).length;
    assert.equal(log.filter(([kind]) => kind === "place").length, times, nameOf(variant));
  }
  return results;
}

const python = { skip: skipWithout("python3", "python3") };

for (const method of METHODS) {
  test(`Python's ${method} makes the engine's events and prints its boards`, python, () => {
    const boards = [{ n: 1 }, { n: 3 }, { n: method === "brute" ? 5 : 6 }, ...LOPSIDED];
    assertFollowsEngine("python", variants({ ...OPTIONS, method: [method] }, boards));
  });
}

for (const mistake of MISTAKES) {
  test(`Python's ${mistake} goes wrong as the engine's does`, python, () => {
    assertFollowsEngine("python", variants({ ...BOTH, mistake: [mistake], n: [1, 2, 4, 5] }));
  });
}

const boardReads = ({ log }) =>
  log.flatMap(([kind, row, col]) => (kind === "read" && typeof row === "number" ? `${row},${col}` : [])).join(" ");

/** Python's reads, by variant. Three languages are held to the same ones. */
const pythonReads = new Map();

for (const [language, skip, others] of [
  ["java", skipWithout("javac", "default-jdk-headless"), ["bitmask"]],
  ["cpp", skipWithout("g++", "g++"), []],
  ["pseudocode", false, []],
]) {
  test(`the ${language} listings make the engine's events, and read the board as Python's do`, {
    skip: skip || python.skip,
  }, async () => {
    const plain = [{ n: 1 }, { n: 5 }];
    const all = [
      ...variants({ ...OPTIONS, method: SQUARE_METHODS }, [...plain, ...BLOCKED]),
      ...variants({ ...OPTIONS, method: others }, plain),
      ...variants({ ...BOTH, mistake: ["no-undo"], n: [1, 4, 5] }),
    ];
    const untraced = all.filter((variant) => !pythonReads.has(nameOf(variant)));
    for (const [index, result] of trace("python", untraced).entries())
      pythonReads.set(nameOf(untraced[index]), boardReads(result));
    const results = assertFollowsEngine(language, all);
    for (const [index, result] of results.entries())
      assert.equal(boardReads(result), pythonReads.get(nameOf(all[index])), nameOf(all[index]));
    const listings = results.map(({ output }, index) => ({ source: listing(language, all[index]).source, output }));
    if (language !== "pseudocode") await assertListingsPrint(language, listings);
  });
}

for (const language of ["rust", "javascript"]) {
  test(`the ${language} listings print the engine's boards`, () => {
    const all = variants({ ...OPTIONS, n: [1, 3, 6] });
    const outputs = RUNNERS[language](all.map((variant) => listing(language, variant).source));
    for (const [index, variant] of all.entries())
      assert.equal(outputs[index], expectedOutput(variant), nameOf(variant));
  });
}

/** The masks of the first call, of the call that makes each placement or undo, and of the call after a placement. */
function enginesMasks(variant) {
  const timeline = new Timeline(setupOf(variant));
  const all = [["start", ...timeline.scene().facts.masks.taken]];
  for (const [index, { kind }] of eventsOf(variant).entries()) {
    timeline.travel("step", index + 1, Infinity);
    const { masks } = timeline.scene().facts;
    if (kind !== "solution") all.push([kind, ...masks.taken]);
    if (kind === "place") all.push(["start", ...masks.passed]);
  }
  timeline.free();
  return all;
}

test("each call of Python's bitmask receives the masks that the engine shows", python, () => {
  const unfinished = LOPSIDED.filter(({ n, given }) => given?.length !== n);
  const all = variants({ ...OPTIONS, method: ["bitmask"] }, [{ n: 1 }, { n: 6 }, ...unfinished]);
  const programs = all.map((variant) => {
    const args = `${variant.by === "row" ? "cols" : "rows"}, rising, falling`;
    return { ...listing("python", variant), choice: args, args };
  });
  for (const [index, { log }] of tracePython(programs).entries()) {
    // The engine has no scene for a given line's call, so what that passes on shows only at the next placement.
    const shown = log.filter(
      ([kind], at) => ["place", "undo"].includes(kind) || (kind === "start" && log[at - 1]?.[0] !== "start"),
    );
    assert.deepEqual(shown, enginesMasks(all[index]), nameOf(all[index]));
  }
});

test("a survey counts the cells that the Python listing reads", python, () => {
  const all = variants({ ...TURNED, method: METHODS, n: [1, 2, 3, 5] });
  all.push(...variants({ stop: BOTH.stop, method: METHODS.filter((method) => method !== "brute"), n: [6, 7] }));
  const results = trace("python", all);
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
test("the methods that read squares read those in squares-read.json", python, () => {
  const board = { n: 5, by: "column", stop: "first", given: squares("13"), blocked: squares("00") };
  for (const method of ["slope", "rays", "row-scan", "scan"]) {
    const [{ log }] = trace("python", [{ ...PLAIN, ...board, method }]);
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
  ...variants({ ...OPTIONS, method: METHODS }, [{ n: 8 }, ...LOPSIDED]),
  // The longest list of squares that stays on one line, and the widest lines of one that does not.
  ...variants({ ...OPTIONS, n: [32], blocked: [squares("99 98 97 96"), [26, 27, 28, 29, 30].map((col) => [31, col])] }),
  ...variants({ ...BOTH, mistake: MISTAKES, countOnly: [false, true] }),
];

/** The functions, other than solve, that hold a faulty line. */
const HELPERS = {
  "no-undo": ["undo"],
  "no-offset": ["place", "undo"],
  "live-board": ["record"],
  "previous-row-only": ["on_diagonal"],
  "shared-flags": ["mark", "undo"],
};

test("a faulty line outside solve follows the header of its helper", () => {
  for (const [mistake, names] of Object.entries(HELPERS)) {
    for (const language of LANGUAGES) {
      const { lines } = listing(language, { ...PLAIN, mistake }) ?? {};
      if (!lines) continue;
      const headers = lines.filter(({ anchors }) => anchors.includes("helper"));
      assert.deepEqual(
        headers.map((line) => /(\w+)\(/.exec(sourceOf(line))[1]),
        names,
        `${language} ${mistake}`,
      );
      for (const header of headers) {
        const rest = lines.slice(lines.indexOf(header));
        const body = rest.slice(
          0,
          rest.findIndex((line) => !sourceOf(line)),
        );
        assert.ok(
          body.some(({ anchors }) => anchors.includes("mistake")),
          `${language} ${mistake}`,
        );
      }
    }
  }
});

test("the comments of rays name the ways that they go", () => {
  for (const [by, ways] of [
    ["row", ["up", "up-left", "up-right", "down", "down-left", "down-right"]],
    ["column", ["left", "up-left", "down-left", "right", "up-right", "down-right"]],
  ]) {
    const named = (language, given) =>
      listing(language, { ...PLAIN, method: "rays", by, given }).source.match(/(?<=(#|\/\/) )[\w-]+/g);
    assert.deepEqual(named("python", squares("13")), ways);
    for (const language of ["java", "cpp", "pseudocode"]) assert.deepEqual(named(language, []), ways.slice(0, 3));
  }
});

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
      if (mistake in HELPERS) expected.push("helper");
      if (mistake === "no-offset") expected.push("fault");
      if (mistake === "no-undo") expected.push("omission");
      // A True that is passed on has a line of its own, unless it shares that of the call.
      const passing = lines.filter(({ anchors }) => anchors.includes("call") || anchors.includes("pass"));
      const passed = passing.flatMap(({ tokens }) => tokens.map(({ text }) => text)).join("");
      assert.equal(/return true/i.test(passed), variant.stop === "first", name);
      if (passing.at(-1).anchors.includes("pass")) expected.push("pass");
      assert.deepEqual(new Set(lines.flatMap((line) => line.anchors)), new Set(expected), name);
    }
  }
});

test("a language that lacks a variant offers nothing", () => {
  const offering = (change) => LANGUAGES.filter((language) => listing(language, { ...PLAIN, ...change }));
  assert.deepEqual(offering({}), LANGUAGES);
  const four = ["python", "java", "cpp", "pseudocode"];
  for (const change of [{ method: "scan" }, { mistake: "no-undo" }, ...BLOCKED])
    assert.deepEqual(offering(change), four);
  assert.deepEqual(offering({ method: "bitmask" }), ["python", "java"]);
  for (const change of [
    { method: "mrv" },
    { mistake: "cells" },
    { given: squares("13") },
    { method: "bitmask", ...BLOCKED[0] },
  ]) {
    assert.deepEqual(offering(change), ["python"]);
  }
});

test("counting only adds up what the calls return, stores no solution, and changes no mistake", () => {
  for (const variant of EVERY_VARIANT.filter(({ countOnly }) => countOnly)) {
    for (const language of LANGUAGES) {
      const counting = listing(language, variant)?.source;
      if (!counting) continue;
      if (variant.mistake) {
        assert.equal(counting, listing(language, { ...variant, countOnly: false }).source);
        continue;
      }
      assert.doesNotMatch(
        counting,
        FACTS[variant.method].state === "scan" ? /record|solutions/ : /board|record|solutions/,
      );
      if (variant.stop === "all") assert.match(counting, /count (\+=|← count \+) (self\.)?solve\(/);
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
