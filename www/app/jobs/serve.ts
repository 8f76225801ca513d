// The worker's side of a job. The page cancels the job by terminating the worker.
import { initSync } from "../../engine/core";
import { type Jobs, startJob } from "./job";

/** Reports are limited because each one makes the page paint, which takes a processor core away from the job. */
const REPORT_EVERY_MS = 250;

/** Makes this worker run whichever of `jobs` the page asks for, to its end. */
export function serveJobs(jobs: Jobs): void {
  self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; name: string; input: never }>) => {
    initSync({ module: data.module });
    const job = startJob(jobs[data.name] as Jobs[string], data.input);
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
  // If the engine's module cannot be received, the page must get an error, so that it runs the job on the main thread.
  self.onmessageerror = () => {
    throw new Error("the worker could not receive the engine");
  };
}
