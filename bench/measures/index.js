// Indexing all of n=16, against merely counting it in JavaScript.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import init, { Search } from "../../www/engine/index.js";
import { bitmaskAndMirror } from "../baselines.js";
import { race, speedUp } from "../race.js";

function index() {
  const search = new Search({ n: 16 });
  const total = search.total();
  search.free();
  return total;
}

export async function measure() {
  await init();
  const { product, baseline } = await race({
    product: { run: index, answer: figures.total_steps.values[15], repeats: 2 },
    baseline: { run: () => bitmaskAndMirror(16), answer: figures.solutions.values[15] },
  });
  return [speedUp("index, n=16, against the JS bitmask count", product, baseline, 4)];
}
