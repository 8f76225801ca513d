// The npm package, as a program that imports it sees it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as queenstep from "../../dist/queenstep.js";

const { default: init, Search, solve, count, readBoards, checkAnswer } = queenstep;
const figures = JSON.parse(readFileSync(new URL("../fixtures/figures.json", import.meta.url), "utf8"));
const squares = (text) => text.split(" ").map((square) => square.split(",").map(Number));
const events = (setup) => [...new Search(setup)];
const FOUR = [".Q.. ...Q Q... ..Q.".split(" "), "..Q. Q... ...Q .Q..".split(" ")];
await init();

/** Expects an error whose message holds every part, and an engine that works afterwards. */
function refuses(call, ...parts) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error && !(error instanceof WebAssembly.RuntimeError), String(error));
    for (const part of parts) assert.match(error.message, part instanceof RegExp ? part : literally(part));
    return true;
  });
  assert.equal(count({ n: 6 }), 4);
}
const literally = (text) => new RegExp(text.replace(/[.[\]]/g, "\\$&"));

test("the package has these exports and methods, and no others", () => {
  assert.deepEqual(Object.keys(queenstep).sort(), ["Search", "checkAnswer", "count", "default", "readBoards", "solve"]);
  const methods = ["constructor", "frame", "free", "next", "seek", "seekFor", "total"];
  assert.deepEqual(Object.getOwnPropertyNames(Search.prototype).sort(), methods);
  assert.deepEqual(Object.keys(new Search({ n: 4 })), []);
});

test("before init every call says so, and init may be called many times", async () => {
  const fresh = await import("../../dist/queenstep.js?fresh");
  refuses(() => new fresh.Search({ n: 4 }), "await init");
  for (const name of ["solve", "count", "readBoards", "checkAnswer"])
    refuses(() => fresh[name]({ n: 4 }), "await init");
  await Promise.all([fresh.default(), fresh.default()]);
  const search = new fresh.Search({ n: 4 });
  await fresh.default();
  assert.equal(search.total(), 78);
});

test("iterate, seek, frame, total, solve and count", () => {
  const search = new Search({ n: 4 });
  const all = [...search];
  assert.deepEqual(search.next(), { done: true, value: undefined });
  search.seek(44);
  const { step, queens, counts, event, done } = search.frame();
  assert.deepEqual(
    { step, queens, event, done },
    { step: 44, queens: squares("0,2 1,0"), event: all[43], done: false },
  );
  assert.deepEqual(counts, tally(all.slice(0, 44)));
  assert.equal(search.total(), 78);
  assert.deepEqual([...search], all.slice(44));
  assert.deepEqual(solve({ n: 4 }), FOUR);
  assert.deepEqual(solve({ n: 4, stop: "first" }), [FOUR[0]]);
  assert.deepEqual(solve({ n: 3 }), []);
  assert.equal(count({ n: 8 }), 92);
});

function tally(list) {
  const kinds = { placed: "place", rejected: "reject", undone: "undo", solutions: "solution", failed: "fail" };
  const of = ([key, kind]) => [key, list.filter((event) => event.kind === kind).length];
  return { steps: list.length, ...Object.fromEntries(Object.entries(kinds).map(of)) };
}

test("the trace of n=4, by row and by column", () => {
  const letters = { place: "P", reject: "x", undo: "U" };
  const short = (kind, ...square) => (kind === "solution" ? "S" : letters[kind] + square.join(""));
  const byRow = events({ n: 4 }).map(({ kind, row, col }) => short(kind, row, col));
  const byColumn = events({ n: 4, by: "column" }).map(({ kind, row, col }) => short(kind, col, row));
  assert.equal(byRow.join(" "), figures.trace_n4.values);
  assert.deepEqual(byColumn, byRow);
});

test("the shape of each kind of event", () => {
  const first = (setup, kind) => events(setup).find((event) => event.kind === kind);
  const attackers = [{ row: 0, col: 0, line: "column" }];
  const expected = [
    [{ n: 4 }, { step: 1, kind: "place", row: 0, col: 0 }],
    [{ n: 4 }, { step: 2, kind: "reject", row: 1, col: 0, blocked: false, attackers }],
    [{ n: 4 }, { step: 9, kind: "undo", row: 1, col: 2 }],
    [{ n: 4 }, { step: 31, kind: "solution", board: FOUR[0] }],
    [
      { n: 4, blocked: [[0, 0]] },
      { step: 1, kind: "reject", row: 0, col: 0, blocked: true, attackers: [] },
    ],
    [
      { n: 4, method: "forward" },
      { step: 3, kind: "fail", cause: "row-ran-out", row: 2 },
    ],
    [
      { n: 4, method: "mrv", by: "column" },
      { step: 3, kind: "fail", cause: "column-ran-out", col: 2 },
    ],
    [
      { n: 2, method: "brute" },
      { step: 3, kind: "fail", cause: "clash", queens: squares("0,0 1,0"), line: "column" },
    ],
    [
      { n: 4, mistake: "no-offset" },
      { step: 4, kind: "fault", row: 1, col: 2, cause: "negative-index", index: -1 },
    ],
  ];
  for (const [setup, event] of expected) assert.deepEqual(first(setup, event.kind), event);
});

test("each method yields its known numbers of events", () => {
  for (const { method, n, stop, ...kinds } of figures.events_by_method.values) {
    const found = {};
    for (const { kind } of new Search({ method, n, stop })) found[kind] = (found[kind] ?? 0) + 1;
    assert.deepEqual(found, kinds, `${method} ${n} ${stop}`);
  }
  for (const method of ["slope", "scan"]) assert.deepEqual(events({ n: 6, method }), events({ n: 6 }));
});

test("given queens and blocked squares", () => {
  for (const { name, count: expected, ...setup } of figures.puzzles.values) {
    assert.deepEqual([count(setup), solve(setup).length], [expected, expected], name);
  }
  const search = new Search({ n: 4, given: [[3, 2]] });
  search.next();
  assert.deepEqual(search.frame().queens, squares("3,2 0,0"));
});

test("reading and judging text", () => {
  assert.deepEqual(readBoards("2 4 1 3").boards, [{ n: 4, queens: squares("0,1 1,3 2,0 3,2"), blocked: [] }]);
  const { n, correct, invalid, duplicates, missing } = checkAnswer(JSON.stringify([FOUR[0], FOUR[0]]));
  assert.deepEqual([n, correct, invalid, duplicates, missing], [4, false, [], [1], [FOUR[1]]]);
  assert.equal(checkAnswer("[]", { n: 3 }).correct, true);
});

test("a bad setup is refused by every call, with its key, its value and what is allowed", () => {
  const bad = [
    ...[0, 33, 4.5, NaN, -1, 260, undefined, null].map((n) => [{ n }, /^n /, `not ${n}`, "1 to 32"]),
    [{ n: "4" }, /^n /, '"4"', "1 to 32"],
    [undefined, "setup", "undefined", "object"],
    [{ n: 4, metod: "mrv" }, "metod", "mrv", "n, method, stop"],
    [{ n: 4, method: "magic" }, "method", "magic", "bitmask"],
    [{ n: 4, stop: 1 }, "stop", "1", "first"],
    [{ n: 4, by: "col" }, "by", '"col"', "column"],
    [{ n: 4, mistake: "typo" }, "mistake", "typo", "no-undo"],
    [{ n: 4, blocked: [[0, 4]] }, "blocked", "[0, 4]", "0 to 3"],
    [{ n: 4, given: [[-1, 0]] }, "given", "[-1, 0]", "0 to 3"],
    [{ n: 4, given: [[0.5, 0]] }, "given", "[0.5, 0]", "whole"],
    [{ n: 4, given: [1, 2] }, "given", "1", "[row, col]"],
    [{ n: 4, given: squares("0,0 2,2") }, "given", "[0, 0]", "[2, 2]", "attack"],
    [{ n: 4, given: [[1, 2]], blocked: [[1, 2]] }, "given", "[1, 2]", "blocked"],
    [{ n: 9, method: "brute" }, "brute", "not 9", "at most 8"],
    [{ n: 9, mistake: "cells" }, "mistake", "not 9", "at most 8"],
    [{ n: 4, mistake: "cells", method: "mrv" }, "mistake", "mrv", "arrays"],
    [{ n: 4, mistake: "cells", by: "column" }, "mistake", "column", "row"],
    [{ n: 4, mistake: "cells", given: [[0, 0]] }, "mistake", "given"],
  ];
  for (const [setup, ...parts] of bad) {
    for (const call of [solve, count, (given) => new Search(given)]) refuses(() => call(setup), ...parts);
  }
  for (const call of [solve, count]) refuses(() => call({ n: 4, mistake: "cells" }), "mistake", "cells", "Search");
});

test("limits are refused", () => {
  refuses(() => solve({ n: 14 }), "solve", "not 14", "at most 13");
  refuses(() => count({ n: 21 }), "count", "not 21", "at most 20");
  refuses(() => new Search({ n: 17 }).total(), "total", "not 17", "at most 16");
  refuses(() => checkAnswer("[]", { n: 13 }), "13", "at most 12");
  for (const call of [readBoards, checkAnswer]) {
    refuses(() => call(" ".repeat(16_000_001)), "text", "16000001", "16 million");
    refuses(() => call(4), "text", "4", "string");
    refuses(() => call("Q", { base: 2 }), "base", "2", "0 or 1");
  }
  assert.equal(solve({ n: 14, stop: "first" }).length, 1);
});

test("a refused seek moves nothing", () => {
  const search = new Search({ n: 4 });
  search.seek(44);
  const before = search.frame();
  for (const step of [-1, 1.5, NaN, Infinity, "3", undefined, 79, 2 ** 32 + 1]) {
    refuses(() => search.seek(step), "step", String(step), "from 0 to");
    refuses(() => search.seekFor(step, 60_000), "step", String(step), "from 0 to");
    assert.deepEqual(search.frame(), before);
  }
  refuses(() => search.seek(79), "78");
  refuses(() => search.seekFor(1, -1), "milliseconds", "-1", "from 0");
  assert.equal(search.next().value.step, 45);
});

test("seekFor stays put until it arrives where seek does", () => {
  const [sliced, direct] = [new Search({ n: 13 }), new Search({ n: 13 })];
  let pauses = 0;
  for (; !sliced.seekFor(60_000_000, 0); pauses++) assert.equal(sliced.frame().step, 0);
  direct.seek(60_000_000);
  assert.ok(pauses > 0);
  assert.deepEqual(sliced.frame(), direct.frame());
});

test("calls share no state", () => {
  const setup = { n: 6, blocked: [[0, 0]] };
  const expected = events(setup);
  const [one, other] = [new Search(setup), new Search(setup)];
  setup.blocked.pop();
  for (const event of expected) {
    other.seek(expected.length - event.step);
    count({ n: 7 });
    one.frame().queens.push([5, 5]);
    assert.deepEqual(one.next().value, event);
  }
  other.free();
  other.free();
  refuses(() => other.next(), "freed");
  assert.deepEqual(one.frame().queens, []);
});

test("steps, nodes and solutions up to n=16, exact past 2^32", () => {
  for (const [index, total] of figures.total_steps.values.entries()) {
    const search = new Search({ n: index + 1 });
    assert.equal(search.total(), total);
    search.seek(total - 1);
    assert.equal(search.next().value.step, total);
    const { counts, done } = search.frame();
    assert.deepEqual([counts.placed + 1, done], [figures.tree_nodes.values[index], true]);
    assert.deepEqual([counts.solutions, count({ n: index + 1 })], Array(2).fill(figures.solutions.values[index]));
  }
});

test("squares tested to the first solution up to n=32", () => {
  for (const [index, tested] of figures.squares_tested_to_first_solution.values.entries()) {
    const search = new Search({ n: index + 1, stop: "first" });
    search.seek(search.total());
    const { placed, rejected } = search.frame().counts;
    assert.equal(placed + rejected, tested, `n=${index + 1}`);
  }
});
