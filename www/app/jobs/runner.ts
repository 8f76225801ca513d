// Runs a job in a worker, or in slices on the main thread where workers are forbidden, fail or fall silent.
import { load } from "../../engine/core";
import { type JobInput, type JobOutput, type JobProgress, type Jobs, startJob } from "./job";
import { nextTask } from "./slices";

/**
 * A worker that is silent for this long is taken to have failed. No event fires when the browser ends a
 * worker, for example for lack of memory. A working one reports four times a second.
 */
const MAX_SILENCE_MS = 8000;

/**
 * Returns the function that runs one of `jobs`. `JobWorker` must serve the same jobs.
 * `longestCalls` gives, for a job that cannot report during a long call of the engine, how many milliseconds that call
 * may take. Its worker may be silent for that much longer.
 * A job resolves to `undefined` once `cancel` fires. After that neither progress nor a result arrives.
 */
export function jobRunner<All extends Jobs>(
  jobs: All,
  JobWorker: new () => Worker,
  longestCalls: { [Name in keyof All]?: (input: JobInput<All[Name]>) => number } = {},
) {
  return async function runJob<Name extends keyof All>(
    name: Name,
    input: JobInput<All[Name]>,
    cancel: AbortSignal,
    onProgress: (progress: JobProgress<All[Name]>) => void = () => {},
  ): Promise<JobOutput<All[Name]> | undefined> {
    const module = await load();
    if (cancel.aborted) return undefined;
    let worker: Worker | undefined;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        cancel.addEventListener("abort", () => resolve(undefined));
        const restartWatchdog = (): void => {
          clearTimeout(watchdog);
          watchdog = setTimeout(reject, MAX_SILENCE_MS + (longestCalls[name]?.(input) ?? 0));
        };
        worker = new JobWorker();
        worker.onerror = worker.onmessageerror = (event: Event) => {
          event.preventDefault();
          reject(event);
        };
        worker.onmessage = ({ data }: MessageEvent<IteratorResult<JobProgress<All[Name]>, JobOutput<All[Name]>>>) => {
          restartWatchdog();
          // A large result takes a while to unpack, so drawing it gets a task of its own.
          if (data.done) void nextTask().then(() => resolve(data.value));
          else onProgress(data.value);
        };
        worker.postMessage({ module, name, input });
        restartWatchdog();
      });
    } catch {
      return runInSlices(startJob(jobs[name], input), onProgress, cancel);
    } finally {
      clearTimeout(watchdog);
      worker?.terminate();
    }
  };
}

/**
 * Runs a job to its end on the main thread. Use it for a job of a few milliseconds, whose progress would only flicker.
 */
export function runJobAtOnce<Job extends Jobs[string]>(job: Job, input: JobInput<Job>): JobOutput<Job> {
  for (const running = startJob(job, input); ; ) {
    const next = running.next();
    if (next.done) return next.value;
  }
}

async function runInSlices<P, O>(
  job: Generator<P, O | undefined>,
  onProgress: (progress: P) => void,
  cancel: AbortSignal,
): Promise<O | undefined> {
  for (;;) {
    await nextTask();
    const result = cancel.aborted ? job.return(undefined) : job.next();
    if (result.done) return result.value;
    onProgress(result.value);
  }
}
