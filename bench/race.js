// Timing, inside the browser.

/**
 * One line of the table. Times are in milliseconds.
 * @typedef {object} Row
 * @property {string} measure what was done, and to how large an input
 * @property {"page" | "package" | "crate"} through the way that a user calls it
 * @property {number} [time]
 * @property {{ name: string, time: number }} [baseline] what a user would do instead, timed in the same run
 * @property {number} [freeze] the longest that the page could not answer a key meanwhile
 * @property {string} [note] any figure that is not a time, with its unit
 */

/**
 * What bench/run.js gives a measure. The measure runs in one tab, and these control a second one.
 * @typedef {object} Context
 * @property {(link: string, slowdown?: number) => Promise<void>} openTab
 *   replaces the second tab with a new one, which has nothing cached and a processor that many times slower
 * @property {(name: string, ...args: unknown[]) => Promise<unknown>} callInPage calls an export of the measure there
 * @property {(key: string) => Promise<void>} pressKey as the keyboard would
 * @property {(collectsGarbage?: boolean) => Promise<void>} watchMemory starts to sample the memory of all the browser's processes
 * @property {() => Promise<number>} memoryGrowth stops sampling, and gives the peak above the first sample, in MB
 * @property {(files: Record<string, string>, commands: string[][]) => Promise<{ time: number, output: string }>}
 *   timeCommands writes the files to a new folder, and runs the commands there one after another
 */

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
