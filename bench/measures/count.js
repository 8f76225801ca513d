// `count` on one thread, against both JavaScript counters.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import init, { count } from "../../www/engine/index.js";
import { bitmaskAndMirror, textbook } from "../baselines.js";
import { race, speedUp } from "../race.js";

/** @param {number} n @param {(n: number) => number} counter @param {string} name @param {number} [target] */
async function against(n, counter, name, target) {
  const answer = figures.solutions.values[n - 1];
  const { product, baseline } = await race({
    product: { run: () => count({ n }), answer, repeats: 5 },
    baseline: { run: () => counter(n), answer },
  });
  return speedUp(`count, n=${n}, against JS ${name}`, product, baseline, target);
}

export async function measure() {
  await init();
  return [
    await against(14, textbook, "three arrays"),
    await against(15, bitmaskAndMirror, "bitmask and mirror", 30),
    await against(16, bitmaskAndMirror, "bitmask and mirror", 30),
  ];
}
