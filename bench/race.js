// Timing, inside the browser.

/** The commit that the page and the engine are measured against. */
export const RELEASE = "11a9598";

/** @typedef {"product" | "baseline"} Side today's page, or the release's */

/** In this order, a machine that grows busier or quieter favours neither. @type {Side[]} */
export const TURNS = ["product", "baseline", "baseline", "product"];

/**
 * One line of the table. Figures are in milliseconds, unless the measure names another unit.
 * @typedef {object} Row
 * @property {string} measure
 * @property {number} [product]
 * @property {number} [baseline]
 * @property {string} result
 * @property {{ text: string, met: boolean }} [target]
 */

/**
 * What bench/run.js gives a measure.
 * @typedef {object} Context
 * @property {() => Promise<Engine>} loadRelease the release's package, started in this tab
 * @property {(side: Side, name: string, ...args: unknown[]) => Promise<unknown>} callInPage
 *   calls an export of the measure in that side's tab
 * @property {(side: Side, link: string, slowdown: number) => Promise<void>} openTab
 *   replaces that side's tab with a new one, which has nothing cached and a processor that many times slower
 * @property {(side: Side, key: string) => Promise<void>} pressKey as the keyboard would
 */

/** @typedef {typeof import("../www/engine/index.js")} Engine */

/**
 * @typedef {object} Runner
 * @property {() => unknown} run
 * @property {() => unknown} [prepare] runs before each run, off the clock
 * @property {unknown} answer what `run` must return or resolve to
 * @property {number} [repeats] runs in each round, so that a short run has more chances of a quiet moment
 */

/**
 * The least time of each runner. They take turns, so that other load falls on all of them.
 * @template {string} Name
 * @param {Record<Name, Runner>} runners
 * @returns {Promise<Record<Name, number>>}
 */
export async function race(runners, rounds = 3) {
  /** @type {Record<string, number>} */
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, { prepare, run, answer, repeats = 1 }] of /** @type {[Name, Runner][]} */ (
      Object.entries(runners)
    )) {
      for (let repeat = 0; repeat < repeats; repeat++) {
        await prepare?.();
        // A pause lets the browser install the code that it has optimised.
        await new Promise((resume) => setTimeout(resume));
        const start = performance.now();
        const found = await run();
        best[name] = Math.min(performance.now() - start, best[name] ?? Number.POSITIVE_INFINITY);
        if (found !== answer) throw new Error(`${name} answered ${found}, not ${answer}`);
      }
    }
  }
  return best;
}

/**
 * A row that says how many times faster the product is.
 * @param {string} measure @param {number} product @param {number} baseline @param {number} [least] the target
 * @returns {Row}
 */
export function speedUp(measure, product, baseline, least) {
  const ratio = baseline / product;
  const target = least === undefined ? undefined : { text: `at least ${least}×`, met: ratio >= least };
  return { measure, product, baseline, result: `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`, target };
}

/**
 * A row that gives the product's figure as a multiple of the release's.
 * @param {string} measure @param {number} product @param {number} baseline
 * @returns {Row}
 */
export function againstRelease(measure, product, baseline) {
  const ratio = product / baseline;
  const target = { text: "within 10%", met: ratio <= 1.1 };
  return { measure, product, baseline, result: `${ratio.toFixed(2)} of ${RELEASE}'s`, target };
}

/** A row for a figure that must stay low. @param {string} measure @param {number} value @param {number} most @returns {Row} */
export function atMost(measure, value, most) {
  const result = `${value.toFixed(value < 10 ? 2 : 1)} ms`;
  return { measure, result, target: { text: `at most ${most} ms`, met: value <= most } };
}
