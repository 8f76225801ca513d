// The longest that the heaviest things to watch hold the main thread.
import { longestStall, open, press, sleep } from "../page.js";

/** Long enough for a search to be indexed and drawn. */
const SETTLE_MS = 3000;

/** @type {Record<string, [link: string, then: () => unknown]>} */
const INPUTS = {
  "Open n=32 at step 9,000,000,000,000,000": ["n=32&step=9000000000000000", () => {}],
  "Go to the end of n=8": ["n=8", () => press("End")],
  "The same by brute force": ["n=8&method=brute&tab=found", () => press("End")],
  "The same with a bug, and the dry run open": ["n=8&mistake=shared-flags&tab=table", () => press("End")],
  "Go to the end of n=16, fewest choices first": ["n=16&method=mrv", () => press("End")],
  "Go to the end of n=6, with its 895 nodes unfolded": ["n=6&unfold=1", () => press("End")],
  "Open Compare at n=12": ["n=12&view=compare", () => {}],
  "Change n in Solutions from 17 to 16": ["n=17&view=solutions", () => open("n=16&view=solutions")],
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
  await sleep(SETTLE_MS);
  port1.close();
  worker.terminate();
}

/** @returns {Promise<import("../race.js").Row[]>} */
export async function measure() {
  /** @type {import("../race.js").Row[]} */
  const rows = [];
  // The page's own start is measured as its opening.
  await open("n=4");
  for (const [measure, [link, then]] of Object.entries(INPUTS)) {
    const freeze = await longestStall(async () => {
      await open(link);
      await then();
      await sleep(SETTLE_MS);
      press("ArrowLeft");
      await sleep(500);
    });
    rows.push({ measure, through: "page", freeze });
  }
  await open("n=4");
  const freeze = await longestStall(emptyLoops);
  return [...rows, { measure: "Two empty loops, which show the machine's own pauses", through: "page", freeze }];
}
