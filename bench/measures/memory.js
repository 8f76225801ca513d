// The JavaScript heap plus the wasm memory at n=16, after some use and after ten times as much.
import { drag, openIndexed, press, seededRandom, sleep } from "../page.js";
import { atMost } from "../race.js";

/** bench/run.js provides all three. */
const probes =
  /** @type {{ gc(): void, wasmMemory: WebAssembly.Memory, performance: { memory: { usedJSHeapSize: number } } }} */ (
    /** @type {unknown} */ (globalThis)
  );

async function megabytes() {
  await sleep(500);
  probes.gc();
  return (probes.performance.memory.usedJSHeapSize + probes.wasmMemory.buffer.byteLength) / 1e6;
}

export async function measure() {
  const [total, random] = [await openIndexed("n=16&speed=max"), seededRandom()];
  const seek = async (/** @type {number} */ times) => {
    for (let done = 0; done < times; done++) {
      drag(Math.floor(random() * total));
      await sleep(0);
    }
  };
  const play = async (/** @type {number} */ seconds) => {
    press("Home");
    press(" ");
    await sleep(seconds * 1000);
    press(" ");
  };
  const rows = [];
  for (const [name, use] of Object.entries({
    "1,000 seeks": () => seek(1000),
    "10,000 seeks": () => seek(9000),
    "3 s more at top speed": () => play(3),
    "30 s more at top speed": () => play(30),
  })) {
    await use();
    rows.push(atMost(`memory, n=16, after ${name}`, await megabytes(), 32, "MB"));
  }
  return rows;
}
