// A seek to a random step and its frame, once indexed. Reports the slowest setup.
import init, { Search } from "../../www/engine/index.js";
import { percentile, seededRandom } from "../page.js";
import { atMost } from "../race.js";

const METHODS = /** @type {const} */ (["arrays", "slope", "scan", "permutation", "bitmask"]);
const SEEKS = 1000;

/** @param {import("../../www/engine/index.js").Setup} setup */
function timeSeeks(setup) {
  const search = new Search(setup);
  const [total, random] = [search.total(), seededRandom()];
  const times = Array.from({ length: SEEKS }, () => {
    const step = Math.floor(random() * total);
    const start = performance.now();
    search.seek(step);
    const { counts } = search.frame();
    const time = performance.now() - start;
    if (counts.placed + counts.rejected + counts.undone + counts.solutions !== step)
      throw new Error(`missed step ${step}`);
    return time;
  });
  search.free();
  return times;
}

export async function measure() {
  await init();
  const setups = [8, 12, 13, 14, 15, 16].flatMap((n) => METHODS.map((method) => ({ n, method })));
  const times = [...setups, { n: 16, blocked: [[3, 5]] }, { n: 16, given: [[9, 2]] }].map(timeSeeks);
  const worst = (/** @type {number} */ part) => Math.max(...times.map((each) => percentile(each, part)));
  return [
    atMost("seek plus frame, median, slowest setup", worst(0.5), 1),
    atMost("seek plus frame, 99th percentile, slowest setup", worst(0.99), 4),
  ];
}
