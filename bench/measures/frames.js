// Main-thread time for each frame, from the first script to the end of painting, and the memory that long use takes.
import { drag, openIndexed, percentile, press, seededRandom, sleep, textOf } from "../page.js";

const FRAMES = 120;
/** Every panel is drawn, which is the most work that a frame can have. */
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

/** The 95th percentile frame of a drag and of a play. @param {number} n */
async function dragAndPlay(n) {
  const total = await openIndexed(`n=${n}&speed=max&tab=table&panels=${PANELS}`);
  // There and back, since a step back starts from the root.
  const dragging = await timeFrames((frame) => drag(Math.round(total * Math.sin((Math.PI * frame) / (FRAMES + 1)))));
  // A short search ends within a few frames, and is started again.
  const playing = await timeFrames(() => textOf(".play") === "Play" && press(" "));
  press("Home");
  return { dragging: percentile(dragging, 0.95), "playing at top speed": percentile(playing, 0.95) };
}

/** bench/run.js provides all three. */
const probes =
  /** @type {{ gc(): void, wasmMemory: WebAssembly.Memory, performance: { memory: { usedJSHeapSize: number } } }} */ (
    /** @type {unknown} */ (globalThis)
  );

/** The JavaScript heap plus the wasm memory, after some seeks and after ten times as many. */
async function memoryAfterSeeks() {
  const [total, random] = [await openIndexed("n=16"), seededRandom()];
  const sizes = [];
  for (const seeks of [300, 2700]) {
    for (let done = 0; done < seeks; done++) {
      drag(Math.floor(random() * total));
      await sleep(0);
    }
    await sleep(500);
    probes.gc();
    sizes.push(Math.round((probes.performance.memory.usedJSHeapSize + probes.wasmMemory.buffer.byteLength) / 1e6));
  }
  return `${sizes[0]} MB after 300 seeks, ${sizes[1]} MB after 3,000`;
}

export async function measure() {
  /** @type {import("../race.js").Row[]} */
  const rows = [{ measure: "Memory at n=16", through: "page", note: await memoryAfterSeeks() }];
  for (const n of [8, 16]) {
    for (const [what, time] of Object.entries(await dragAndPlay(n))) {
      rows.push({ measure: `A frame while ${what}, n=${n}`, through: "page", time });
    }
  }
  return rows;
}
