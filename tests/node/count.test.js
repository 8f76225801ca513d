// Counting as wasm, which is the only way to run the vector kernel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildKernelWasm } from "../../tools/wasm.js";
import * as shipped from "../../www/engine/generated/queenstep.js";
import { attack, solve } from "../solver.js";

const { CountJob, count, initSync } = shipped;
const read = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: read("../../www/engine/generated/queenstep_bg.wasm") });
const figures = JSON.parse(read("../fixtures/figures.json"));

// The kernels are exported only by a build of their own.
const kernels = buildKernelWasm();
const { runKernel, initSync: initKernels } = await import(pathToFileURL(join(kernels, "queenstep.js")).href);
initKernels({ module: readFileSync(join(kernels, "queenstep_bg.wasm")) });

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

/** Both kernels get their rows from the same code, so comparing them only with each other would miss a bug there. */
const countPlainly = (setup) => solve(setup, "solution").length;

function countByParts(setup) {
  const job = new CountJob(setup);
  const found = range(job.parts()).map((part) => job.countPart(part));
  job.free();
  return found;
}

test("the kernels are not exported by the engine that ships", () => {
  assert.ok(!("runKernel" in shipped));
});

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

test("the vector kernel sees the published number of nodes", () => {
  assert.deepEqual([...runKernel({ n: 8 }, true, false)], figures.nodes_by_level_n8.values);
  for (const [index, nodes] of figures.tree_nodes.values.slice(0, 14).entries()) {
    assert.equal(sum(runKernel({ n: index + 1 }, true, false)), nodes);
  }
});

test("the vector kernel walks the same tree as the scalar one, at every n", () => {
  const random = seeded(1848);
  for (let n = 1; n <= 32; n++) {
    const emptyRows = Math.min(n, 9 + Math.floor(n / 4));
    let largest = 0;
    for (let round = 0; round < 20; round++) {
      const setup = problem(random, n, n - emptyRows + (round % 2) * random(emptyRows + 1));
      for (const prune of [false, true]) {
        const levels = runKernel(setup, true, prune);
        assert.deepEqual(levels, runKernel(setup, false, prune), JSON.stringify({ setup, prune }));
        largest = Math.max(largest, ...levels);
      }
    }
    if (n >= 10) assert.ok(largest > 1024, `n=${n} must fill the kernel's stacks, but reached ${largest}`);
  }
});

test("diagonals cross any number of filled rows", () => {
  // The first solution for n=32 and its reflections, with each pair of queens taken off in turn.
  const cols = "0 2 4 1 3 8 10 12 14 5 17 23 25 29 24 30 27 31 26 28 15 18 9 7 16 11 20 6 13 22 19 21".split(" ");
  for (const reflect of [(r, c) => [r, c], (r, c) => [r, 31 - c], (r, c) => [31 - r, c], (r, c) => [c, r]]) {
    const queens = cols.map((col, row) => reflect(row, Number(col)));
    for (const [index, first] of queens.entries()) {
      for (const second of queens.slice(index + 1)) {
        const setup = { n: 32, given: queens.filter((queen) => queen !== first && queen !== second) };
        const levels = runKernel(setup, false, false);
        assert.ok(levels[2] >= 1);
        assert.deepEqual(runKernel(setup, true, false), levels, `without ${first} and ${second}`);
      }
    }
  }
});

test("count, its parts and the scalar kernel agree with plain recursion", () => {
  const random = seeded(1850);
  for (let n = 1; n <= 20; n++) {
    for (let round = 0; round < 6; round++) {
      const setup = problem(random, n, Math.max(0, n - 8 - Math.floor(n / 4)) + (round % 3));
      const solutions = countPlainly(setup);
      assert.equal(runKernel(setup, false, false).at(-1), solutions, JSON.stringify(setup));
      assert.equal(count(setup), solutions, JSON.stringify(setup));
      assert.equal(sum(countByParts({ ...setup, by: "column", stop: "first" })), solutions, JSON.stringify(setup));
    }
  }
});

test("openings that are cut into pieces lose nothing", () => {
  // Only large boards are cut, so most squares are blocked to keep the scalar search short.
  const random = seeded(1874);
  for (const n of [18, 19, 20]) {
    const blocked = range(n * n)
      .filter(() => random(100) < 60)
      .map((index) => [Math.floor(index / n), index % n]);
    const solutions = runKernel({ n, blocked }, false, true).at(-1);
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
