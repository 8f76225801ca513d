// The longest that the heaviest inputs hold the main thread.
import { longestStall, open, press, sleep } from "../page.js";
import { atMost } from "../race.js";

/** Clicks a button of the Share menu. @param {string} selector */
async function share(selector) {
  const click = (/** @type {Element | null | undefined} */ button) => /** @type {HTMLElement} */ (button).click();
  click([...document.querySelectorAll("button")].find((button) => button.textContent === "Share"));
  await sleep(100);
  click(document.querySelector(selector));
  await sleep(100);
  press("Escape");
}

/** @type {Record<string, [link: string, then: () => unknown]>} */
const INPUTS = {
  "n=32, step 9,000,000,000,000,000": ["n=32&step=9000000000000000", () => {}],
  "n=16, mrv, End": ["n=16&method=mrv", () => press("End")],
  "n=8, End": ["n=8", () => press("End")],
  "n=8, brute, End": ["n=8&method=brute&tab=found", () => press("End")],
  "n=8, shared-flags, End": ["n=8&mistake=shared-flags&tab=table", () => press("End")],
  "a PNG of 877 nodes": ["n=8&stop=first", () => share("[aria-label=Tree] button:last-child")],
  "changing n during a count": ["n=17&view=solutions", () => open("n=16&view=solutions")],
};

/** The machine's own pauses: empty loops in a worker, and on the main thread in slices of 6 ms. */
async function emptyLoops() {
  const worker = new Worker(URL.createObjectURL(new Blob(["for (;;);"])));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    for (const end = performance.now() + 6; performance.now() < end; );
    port2.postMessage(null);
  };
  port2.postMessage(null);
  await sleep(20_000);
  port1.close();
  worker.terminate();
}

export async function measure() {
  const rows = [];
  // The page's own start is no input.
  await open("n=4");
  for (const [name, [link, then]] of Object.entries(INPUTS)) {
    const stall = await longestStall(async () => {
      await open(link);
      await then();
      await sleep(8000);
      press("ArrowLeft");
      await sleep(500);
    });
    rows.push(atMost(`longest stall: ${name}`, stall, 100));
  }
  await open("n=4");
  const floor = await longestStall(emptyLoops);
  return [...rows, { measure: "longest stall: two empty loops, as a baseline", result: `${floor.toFixed(1)} ms` }];
}
