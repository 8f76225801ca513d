// Runs one job to its end. The page cancels it by terminating the worker.
import { initSync } from "../../engine/core";
import { type Input, type JobName, startJob } from "./catalogue";

/** Each report makes the page paint, which takes a core from the work. */
const REPORT_EVERY_MS = 250;

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; name: JobName; input: Input<JobName> }>) => {
  initSync({ module: data.module });
  const job = startJob(data.name, data.input);
  let reported = performance.now();
  for (let done = false; !done; ) {
    const result = job.next();
    done = result.done === true;
    if (done || performance.now() - reported > REPORT_EVERY_MS) {
      postMessage(result);
      reported = performance.now();
    }
  }
};
// A module that cannot be received must reach the page as an error, so that it falls back.
self.onmessageerror = () => {
  throw new Error("the worker could not receive the engine");
};
