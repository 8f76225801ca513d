// Main-thread time for each frame, from the first script to the end of painting.
import { drag, openIndexed, percentile, press, textOf } from "../page.js";
import { atMost } from "../race.js";

const FRAMES = 300;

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

/** @param {number} n @param {string} tab */
async function dragAndPlay(n, tab) {
  const total = await openIndexed(`n=${n}&speed=max&tab=${tab}`);
  // There and back, since a step back starts from the root.
  const dragging = await timeFrames((frame) => drag(Math.round(total * Math.sin((Math.PI * frame) / (FRAMES + 1)))));
  // A short search ends within a few frames, and is started again.
  const playing = await timeFrames(() => textOf(".play") === "Play" && press(" "));
  press("Home");
  return { dragging, playing };
}

export async function measure() {
  const rows = [];
  for (const n of [8, 12, 16]) {
    /** @type {Awaited<ReturnType<typeof dragAndPlay>>[]} */
    const tabs = [];
    for (const tab of ["code", "table", "found"]) tabs.push(await dragAndPlay(n, tab));
    for (const what of /** @type {const} */ (["dragging", "playing"])) {
      const worst = Math.max(...tabs.map((times) => percentile(times[what], 0.95)));
      rows.push(atMost(`${what}, n=${n}, 95th percentile frame, slowest tab`, worst, 16.7));
    }
  }
  return rows;
}
