// What a teacher waits for: the page to open, and a step to follow a key.
import { percentile, sleep, textOf } from "../page.js";

/** A processor that is four times slower stands for an old laptop. */
const SLOWDOWNS = { "": 1, ", processor four times slower": 4 };
const OPENINGS = 5;
const OPENED_STEP = 30;
const PRESSES = 15;
/** Longer than any motion of a step. */
const PAUSE_MS = 700;
const PANELS = [".board .queen", ".stack li", ".tree .node + .node"];

/** Resolves to the time at which the board, the calls and the tree have been painted at `step`. @param {number} step */
function painted(step) {
  const { port1, port2 } = new MessageChannel();
  const changes = new MutationObserver(() => {
    const panels = PANELS.map((selector) => document.querySelector(selector));
    if (!textOf(".position").startsWith(`Step ${step} `) || panels.includes(null)) return;
    changes.disconnect();
    // This runs in the frame that will show the change, and a message posted in a frame waits until it is painted.
    const frame = new ResizeObserver(() => {
      frame.disconnect();
      port2.postMessage(0);
    });
    frame.observe(/** @type {Element} */ (panels.at(-1)));
  });
  changes.observe(document, { subtree: true, childList: true, characterData: true });
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(performance.now());
  });
}

/** This module runs ahead of the page's own script, and the page's clock starts when the file is asked for. */
const opening = painted(OPENED_STEP);
export const timeOpening = () => opening;

/** @type {Promise<number>} */
let latestPress;
export const timePress = () => latestPress;

/** @param {number} step the step that the next key leads to */
export function expectPress(step) {
  const key = new Promise((resolve) => addEventListener("keydown", resolve, { capture: true, once: true }));
  latestPress = Promise.all([key, painted(step)]).then(([{ timeStamp }, end]) => end - timeStamp);
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage, pressKey }) {
  /** @type {import("../race.js").Row[]} */
  const rows = [];
  for (const [suffix, slowdown] of Object.entries(SLOWDOWNS)) {
    const openings = [];
    const presses = [];
    for (let round = 0; round < OPENINGS; round++) {
      await openTab(`step=${OPENED_STEP}`, slowdown);
      openings.push(Number(await callInPage("timeOpening")));
    }
    for (let step = OPENED_STEP + 1; step <= OPENED_STEP + PRESSES; step++) {
      await sleep(PAUSE_MS);
      await callInPage("expectPress", step);
      await pressKey("ArrowRight");
      presses.push(Number(await callInPage("timePress")));
    }
    rows.push(
      { measure: `Open the page${suffix}`, through: "page", time: percentile(openings, 0.5) },
      { measure: `Take a step of 4 queens${suffix}`, through: "page", time: percentile(presses, 0.5) },
    );
  }
  return rows;
}
