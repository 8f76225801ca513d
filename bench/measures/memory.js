// The JavaScript heap plus the wasm memory at n=16, after some use and after ten times as much, against the released page.
import { drag, openIndexed, press, seededRandom, sleep } from "../page.js";
import { againstRelease } from "../race.js";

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

/** Runs in both pages. */
export async function useHeavily() {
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
  /** @type {Record<string, number>} */
  const sizes = {};
  for (const [name, use] of Object.entries({
    "1,000 seeks": () => seek(1000),
    "10,000 seeks": () => seek(9000),
    "3 s more at top speed": () => play(3),
    "30 s more at top speed": () => play(30),
  })) {
    await use();
    sizes[name] = await megabytes();
  }
  return sizes;
}

/** @param {import("../race.js").Context} context */
export async function measure({ callInPage }) {
  const sizesOf = async (/** @type {import("../race.js").Side} */ side) =>
    /** @type {Record<string, number>} */ (await callInPage(side, "useHeavily"));
  const [product, baseline] = [await sizesOf("product"), await sizesOf("baseline")];
  return Object.entries(product).map(([name, size]) =>
    againstRelease(`memory in MB, n=16, after ${name}`, size, baseline[name] ?? Number.NaN),
  );
}
