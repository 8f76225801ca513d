// `count` on one thread, against the release and both JavaScript counters.
import figures from "../../tests/fixtures/figures.json" with { type: "json" };
import init, { count } from "../../www/engine/index.js";
import { bitmaskAndMirror, textbook } from "../baselines.js";
import { againstRelease, race, speedUp } from "../race.js";

/** @param {number} n @param {(n: number) => number} counter @param {string} name @param {number} [target] */
async function against(n, counter, name, target) {
  const answer = figures.solutions.values[n - 1];
  const { product, baseline } = await race({
    product: { run: () => count({ n }), answer, repeats: 5 },
    baseline: { run: () => counter(n), answer },
  });
  return speedUp(`count, n=${n}, against JS ${name}`, product, baseline, target);
}

/** @param {number} n @param {import("../race.js").Engine} release */
async function sinceRelease(n, release) {
  const answer = figures.solutions.values[n - 1];
  const { product, baseline } = await race(
    { product: { run: () => count({ n }), answer }, baseline: { run: () => release.count({ n }), answer } },
    30,
  );
  return againstRelease(`count, n=${n}`, product, baseline);
}

/** @param {import("../race.js").Context} context */
export async function measure({ loadRelease }) {
  await init();
  const release = await loadRelease();
  return [
    await sinceRelease(14, release),
    await sinceRelease(15, release),
    await sinceRelease(16, release),
    await against(14, textbook, "three arrays"),
    await against(15, bitmaskAndMirror, "bitmask and mirror", 30),
    await against(16, bitmaskAndMirror, "bitmask and mirror", 30),
  ];
}
