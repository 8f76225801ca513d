// Counting as wasm, which has SIMD instructions of its own. The Rust tests compare the kernels in detail.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CountJob, count, initSync, Timeline } from "../../www/engine/generated/queenstep.js";
import { attack, solve } from "../solver.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../../www/engine/generated/queenstep_bg.wasm") });
const figures = JSON.parse(read("../fixtures/figures.json"));

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const range = (length) => Array.from({ length }, (_, index) => index);

/** Whole numbers below a limit, the same on every run. */
function seeded(state) {
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** A problem with up to `givens` queens, anywhere on the board, and some blocked squares. */
function problem(random, n, givens) {
  const square = () => [random(n), random(n)];
  const given = [];
  while (given.length < givens) {
    const free = range(n * n)
      .map((index) => [Math.floor(index / n), index % n])
      .filter((queen) => !given.some((other) => attack(queen, other)));
    if (free.length === 0) break;
    given.push(free[random(free.length)]);
  }
  const blocked = range(random(2 * n))
    .map(square)
    .filter(([row, col]) => !given.some((queen) => queen[0] === row && queen[1] === col));
  return { n, given, blocked };
}

const countPlainly = (setup) => solve(setup, "solution").length;

function countByParts(setup) {
  const job = new CountJob(setup);
  const found = range(job.parts()).map((part) => job.countPart(part));
  job.free();
  return found;
}

/** The counts at the last step. On the way there the kernel counts whole subtrees, unless the method is `mrv`. */
function endOf(setup) {
  const timeline = new Timeline(setup);
  timeline.travel("end", 0, Infinity);
  const counts = timeline.end();
  timeline.free();
  return counts;
}

test("count gives the published figures up to n=17", () => {
  const published = figures.solutions.values.slice(0, 17);
  assert.deepEqual(
    published.map((_, index) => count({ n: index + 1 })),
    published,
  );
});

test("stop: first counts one solution at most, without counting them all", () => {
  assert.equal(count({ n: 20, stop: "first" }), 1);
  assert.equal(count({ n: 3, stop: "first" }), 0);
});

test("a board with a blocked row or column has no solutions", () => {
  assert.equal(count({ n: 20, blocked: range(20).map((col) => [19, col]) }), 0);
  assert.equal(count({ n: 20, blocked: range(20).map((row) => [row, 19]) }), 0);
});

test("the kernel sees the published number of nodes", () => {
  for (const [index, nodes] of figures.tree_nodes.values.slice(0, 14).entries()) {
    assert.equal(endOf({ n: index + 1 }).placed + 1, nodes);
  }
});

test("the kernel sees the nodes of plain recursion, at every n", () => {
  const random = seeded(1848);
  for (let n = 1; n <= 32; n++) {
    for (let round = 0; round < 4; round++) {
      const setup = problem(random, n, Math.max(0, n - 8 - Math.floor(n / 8)));
      assert.equal(endOf(setup).placed, solve(setup, "place").length, JSON.stringify(setup));
    }
  }
});

test("count and its parts agree with plain recursion", () => {
  const random = seeded(1850);
  for (let n = 1; n <= 20; n++) {
    for (let round = 0; round < 6; round++) {
      const setup = problem(random, n, Math.max(0, n - 8 - Math.floor(n / 4)) + (round % 3));
      const solutions = countPlainly(setup);
      assert.equal(count(setup), solutions, JSON.stringify(setup));
      assert.equal(sum(countByParts({ ...setup, by: "column", stop: "first" })), solutions, JSON.stringify(setup));
    }
  }
});

test("openings that are cut into pieces lose nothing", () => {
  // Only large boards are cut, so most squares are blocked to keep the other search short.
  const random = seeded(1874);
  for (const n of [18, 19, 20]) {
    const blocked = range(n * n)
      .filter(() => random(100) < 60)
      .map((index) => [Math.floor(index / n), index % n]);
    const solutions = endOf({ n, blocked, method: "mrv" }).solutions;
    assert.ok(solutions > 0);
    assert.equal(count({ n, blocked }), solutions);
  }
});

test("the share of parts done is close to the share of solutions found", () => {
  const found = countByParts({ n: 16 });
  assert.ok(found.length >= 50);
  assert.equal(sum(found), figures.solutions.values[15]);
  for (const share of [0.1, 0.25, 0.5, 0.75]) {
    assert.ok(Math.abs(sum(found.slice(0, Math.round(share * found.length))) / sum(found) - share) < 0.03);
  }
});

test("a job refuses what count refuses, and a part that it does not have", () => {
  assert.throws(() => new CountJob({ n: 21 }), /n must be at most 20 for count, not 21/);
  assert.throws(() => new CountJob({ n: 4, mistake: "no-undo" }), /is for Search only/);
  const job = new CountJob({ n: 4 });
  for (const part of [job.parts(), -1, 0.5, Number.NaN, "0"]) {
    assert.throws(() => job.countPart(part), /part must be a whole number from 0 to 0, not/);
  }
  assert.equal(job.countPart(0), 2);
});
