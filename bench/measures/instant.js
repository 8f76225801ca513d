// What a teacher waits for on an old laptop: the page to open, and a step to follow a key. Against the released page.
import { percentile, sleep, textOf } from "../page.js";
import { RELEASE, speedUp, TURNS } from "../race.js";

const SLOWDOWN = 4;
const ROUNDS = 8;
const OPENED_STEP = 30;
const PRESSES = 40;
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
  /** @type {Record<"opening" | "key", Record<import("../race.js").Side, number[]>>} */
  const times = { opening: { product: [], baseline: [] }, key: { product: [], baseline: [] } };
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of TURNS) {
      await openTab(side, `step=${OPENED_STEP}`, SLOWDOWN);
      times.opening[side].push(Number(await callInPage(side, "timeOpening")));
      await sleep(PAUSE_MS);
    }
  }
  for (let step = OPENED_STEP + 1; step <= OPENED_STEP + PRESSES; step++) {
    for (const side of step % 2 ? TURNS.slice(0, 2) : TURNS.slice(2)) {
      await callInPage(side, "expectPress", step);
      await pressKey(side, "ArrowRight");
      times.key[side].push(Number(await callInPage(side, "timePress")));
      await sleep(PAUSE_MS);
    }
  }
  /** @param {string} name @param {(typeof times)["key"]} sides @param {number} least */
  const row = (name, { product, baseline }, least) =>
    speedUp(`${name}, against ${RELEASE}`, percentile(product, 0.5), percentile(baseline, 0.5), least);
  return [
    row("from opening the file to the painted step", times.opening, 1.5),
    row("from an arrow key to the painted step, n=4", times.key, 1.3),
  ];
}
