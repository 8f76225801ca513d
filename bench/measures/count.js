// Counting, indexing and finding a first solution, against what a good programmer would write in JavaScript.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import init, { count, Search } from "../../www/engine/index.js";
import { bitmaskAndMirror, textbook } from "../baselines.js";
import { click, open, press, textOf, timed, until } from "../page.js";
import { race } from "../race.js";

/** @typedef {import("../race.js").Row} Row */

const solutions = (/** @type {number} */ n) => figures.solutions.values[n - 1] ?? 0;

/** @param {number} n */
function index(n) {
  const search = new Search({ n });
  const total = search.total();
  search.free();
  return total;
}

/** @returns {Promise<Row[]>} */
async function counts() {
  const small = await race({
    product: { run: () => count({ n: 12 }), answer: solutions(12), repeats: 5 },
    bitmask: { run: () => bitmaskAndMirror(12), answer: solutions(12), repeats: 5 },
  });
  const large = await race(
    {
      product: { run: () => count({ n: 16 }), answer: solutions(16), repeats: 3 },
      index: { run: () => index(16), answer: figures.total_steps.values[15] },
      bitmask: { run: () => bitmaskAndMirror(16), answer: solutions(16) },
    },
    2,
  );
  /** @param {string} measure @param {number} time @param {number} bitmask @returns {Row} */
  const row = (measure, time, bitmask) => ({
    measure,
    through: "package",
    time,
    baseline: { name: "bit masks", time: bitmask },
  });
  return [
    row("Count n=12", small.product, small.bitmask),
    row("Count n=16", large.product, large.bitmask),
    row("Index all 19,178,647,470 steps of n=16", large.index, large.bitmask),
  ];
}

/** From the click to the answer, which includes starting the workers. @returns {Promise<Row>} */
async function countInPage() {
  await open("n=17&view=solutions");
  // The gallery's first boards come first.
  await until(() => document.querySelector(".mini-board") && !document.querySelector("progress"));
  const taken = await timed(() => {
    click("Count them all");
    return until(() => document.querySelector("time"));
  });
  if (!textOf("main").includes(solutions(17).toLocaleString("en"))) throw new Error("the count of n=17 is wrong");
  return { measure: "Count n=17 on every core", through: "page", ...taken };
}

/** From the key to the sentence. @returns {Promise<Row>} */
async function firstSolution() {
  await open("n=32&panels=stack,tree,counters");
  const taken = await timed(() => {
    press("ArrowRight", true);
    return until(() => textOf(".sentence").startsWith("Solution"));
  });
  const tested = Number(textOf(".counters strong").replaceAll(",", ""));
  if (tested !== figures.squares_tested_to_first_solution.values[31]) throw new Error(`${tested} squares were tested`);
  const { time } = await race({ time: { run: () => textbook(32, 1), answer: 1 } }, 1);
  return { measure: "First solution of n=32", through: "page", ...taken, baseline: { name: "three arrays", time } };
}

export async function measure() {
  await init();
  return [...(await counts()), await countInPage(), await firstSolution()];
}
