// Going to a step of each problem's search: in a new search, and in one that has been indexed.
import init, { Search } from "../../www/engine/index.js";
import { replay } from "../baselines.js";
import { drag, openIndexed, painted, percentile, seededRandom, sleep, textOf } from "../page.js";
import { race } from "../race.js";
import { LARGE, SMALL } from "../searches.js";

/** @typedef {import("../race.js").Row} Row */
/** @typedef {import("../searches.js").BenchSearch} BenchSearch */

const SEEKS = 1000;
const DRAGS = 15;
/** A short run is repeated until about this many steps have been made, because the browser's clock is coarse. */
const STEPS_TIMED = 100_000;

/** The package's overloads take the setup of one problem each. @param {BenchSearch["setup"]} setup */
const start = (setup) => new Search(/** @type {import("../../www/engine/index.js").Setup} */ (setup));

/** Seeks in a new search, and returns how many choices it has placed. @param {BenchSearch["setup"]} setup @param {number} step */
function seekAnew(setup, step) {
  const search = start(setup);
  search.seek(step);
  const { placed } = search.frame().counts;
  search.free();
  return placed;
}

/** The last step, and the mean time of a seek and its frame once the search is indexed. @param {BenchSearch["setup"]} setup */
function timeIndexed(setup) {
  const [search, random] = [start(setup), seededRandom()];
  const total = search.total();
  const began = performance.now();
  for (let done = 0; done < SEEKS; done++) {
    const step = Math.floor(random() * total);
    search.seek(step);
    const { placed, rejected, undone, solutions } = search.frame().counts;
    if (placed + rejected + undone + solutions !== step) throw new Error(`missed step ${step}`);
  }
  const mean = (performance.now() - began) / SEEKS;
  search.free();
  return { total, mean };
}

/** @param {BenchSearch} search @returns {Promise<Row>} */
async function throughPackage({ name, setup, plain }) {
  const { total, mean } = timeIndexed(setup);
  const middle = Math.floor(total / 2);
  const [answer, times] = [seekAnew(setup, middle), Math.ceil(STEPS_TIMED / total)];
  const repeated = (/** @type {() => number} */ run) => ({ run: () => Array.from({ length: times }, run)[0], answer });
  const { product, baseline } = await race(
    { product: repeated(() => seekAnew(setup, middle)), baseline: repeated(() => replay(plain, middle)) },
    2,
  );
  return {
    measure: `Open ${name} at step ${middle.toLocaleString("en")}`,
    through: "package",
    time: product / times,
    baseline: { name: "replay", time: baseline / times },
    note: `then ${mean.toFixed(3)} ms a seek`,
  };
}

/** @param {Pick<BenchSearch, "name" | "link">} search @returns {Promise<Row>} */
async function throughPage({ name, link }) {
  const [total, random] = [await openIndexed(link), seededRandom()];
  const times = [];
  for (let done = 0; done < DRAGS; done++) {
    // Longer than the pause after which the page draws every panel again.
    await sleep(250);
    const before = textOf(".position");
    const step = 1 + Math.floor(random() * total);
    if (before.startsWith(`Step ${step} `)) continue;
    const [began, end] = [performance.now(), painted(() => textOf(".position") !== before)];
    drag(step);
    times.push((await end) - began);
  }
  return { measure: `Move the slider, ${name}`, through: "page", time: percentile(times, 0.5) };
}

export async function measure() {
  await init();
  const rows = [];
  for (const search of [...SMALL, ...LARGE]) rows.push(await throughPackage(search));
  for (const search of [...SMALL, ...LARGE, { name: "16 queens", link: "n=16" }]) rows.push(await throughPage(search));
  return rows;
}
