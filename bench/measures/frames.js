// Main-thread time for each frame, from the first script to the end of painting, against the released page.
import { drag, openIndexed, percentile, press, textOf } from "../page.js";
import { againstRelease, TURNS } from "../race.js";

const FRAMES = 120;
const TABS = ["code", "table", "found"];
/** Both pages draw every panel, which is the most work that a frame can have. */
const PANELS = "stack,tree,state,counters,tabs";

/** Calls `act` at the start of each frame, ahead of the page's own clock. @param {(frame: number) => void} act */
function timeFrames(act) {
  /** @type {number[]} */
  const times = [];
  // A message posted during a frame is handled as soon as that frame is painted.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data: start }) => times.push(performance.now() - start) === FRAMES && resolve(times);
    let frame = 0;
    requestAnimationFrame(function tick() {
      if (++frame < FRAMES) requestAnimationFrame(tick);
      port2.postMessage(performance.now());
      act(frame);
    });
  });
}

/** The 95th percentile frame of a drag and of a play. Runs in both pages. @param {number} n @param {string} tab */
export async function dragAndPlay(n, tab) {
  const total = await openIndexed(`n=${n}&speed=max&tab=${tab}&panels=${PANELS}`);
  // There and back, since a step back starts from the root.
  const dragging = await timeFrames((frame) => drag(Math.round(total * Math.sin((Math.PI * frame) / (FRAMES + 1)))));
  // A short search ends within a few frames, and is started again.
  const playing = await timeFrames(() => textOf(".play") === "Play" && press(" "));
  press("Home");
  return { dragging: percentile(dragging, 0.95), playing: percentile(playing, 0.95) };
}

/** @param {import("../race.js").Context} context */
export async function measure({ callInPage }) {
  const rows = [];
  for (const n of [8, 12, 16]) {
    /** @type {{ side: string, tab: string, times: Awaited<ReturnType<typeof dragAndPlay>> }[]} */
    const turns = [];
    for (const tab of TABS) {
      for (const side of TURNS) {
        const times = /** @type {(typeof turns)[number]["times"]} */ (await callInPage(side, "dragAndPlay", n, tab));
        turns.push({ side, tab, times });
      }
    }
    for (const what of /** @type {const} */ (["dragging", "playing"])) {
      const best = (/** @type {string} */ side, /** @type {string} */ tab) =>
        Math.min(...turns.filter((turn) => turn.side === side && turn.tab === tab).map(({ times }) => times[what]));
      const slowest = (/** @type {string} */ side) => Math.max(...TABS.map((tab) => best(side, tab)));
      rows.push(againstRelease(`${what}, n=${n}, 95th percentile frame`, slowest("product"), slowest("baseline")));
    }
  }
  return rows;
}
