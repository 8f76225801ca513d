// A seek to a random step and its frame, once indexed: in batches against the release, and one by one.
import init, { Search } from "../../www/engine/index.js";
import { percentile, seededRandom } from "../page.js";
import { againstRelease, atMost, race } from "../race.js";

/** @typedef {import("../../www/engine/index.js").Setup} Setup */

const METHODS = /** @type {const} */ (["arrays", "slope", "scan", "permutation", "bitmask"]);
const SEEKS = 1000;
const ROUNDS = 5;

/** @type {Record<string, Setup[]>} */
const GROUPS = {
  ...Object.fromEntries([8, 12, 13, 14, 15, 16].map((n) => [`n=${n}`, METHODS.map((method) => ({ n, method }))])),
  "n=16, blocked or given": [
    { n: 16, blocked: [[3, 5]] },
    { n: 16, given: [[9, 2]] },
  ],
};

/** Indexes a search, and gives the steps to seek in it. @param {Search} search */
function stepsOf(search) {
  const [total, random] = [search.total(), seededRandom()];
  return Array.from({ length: SEEKS }, () => Math.floor(random() * total));
}

/** Seeks and reads the frame. Says whether that is the right one. @param {Search} search @param {number} step */
function reaches(search, step) {
  search.seek(step);
  const { counts } = search.frame();
  return counts.placed + counts.rejected + counts.undone + counts.solutions === step;
}

/**
 * All the seeks as one run, since a single seek is shorter than a tick of the browser's clock.
 * An index learns from seeks, so each round has a new one, and does the same work as the others.
 * @param {typeof Search} Class @param {Setup} setup
 */
function batch(Class, setup) {
  /** @type {Search} */
  let search;
  /** @type {number[]} */
  let steps;
  return {
    prepare() {
      search = new Class(setup);
      steps = stepsOf(search);
    },
    run: () => steps.every((step) => reaches(search, step)),
    finish: () => search.free(),
    answer: true,
  };
}

/** @param {Setup} setup */
function timeEach(setup) {
  const search = new Search(setup);
  const times = stepsOf(search).map((step) => {
    const start = performance.now();
    if (!reaches(search, step)) throw new Error(`missed step ${step}`);
    return performance.now() - start;
  });
  search.free();
  return times;
}

/** @param {import("../race.js").Context} context */
export async function measure({ loadRelease }) {
  await init();
  const release = await loadRelease();
  const rows = [];
  for (const [name, setups] of Object.entries(GROUPS)) {
    let [product, baseline] = [0, 0];
    for (const setup of setups) {
      const best = await race({ product: batch(Search, setup), baseline: batch(release.Search, setup) }, ROUNDS);
      product += best.product / setups.length;
      baseline += best.baseline / setups.length;
    }
    rows.push(againstRelease(`1,000 seeks, ${name}`, product, baseline, 10));
  }
  const times = Object.values(GROUPS).flat().map(timeEach);
  const worst = (/** @type {number} */ part) => Math.max(...times.map((each) => percentile(each, part)));
  return [
    ...rows,
    atMost("seek plus frame, median, slowest setup", worst(0.5), 1),
    atMost("seek plus frame, 99th percentile, slowest setup", worst(0.99), 4),
  ];
}
