// Runs a job in a worker, or in slices on the main thread where workers are forbidden, fail or fall silent.
import { load } from "../../engine/core";
import { type Input, type JobName, type Output, type Progress, startJob } from "./catalogue";
import { nextTask } from "./slices";
import JobWorker from "./worker?worker&inline";

/**
 * A worker that the browser ends, for want of memory say, fires no event. A live one reports four times a
 * second, and its longest single call takes about two.
 */
const MAX_SILENCE_MS = 8000;

/** Resolves to `undefined` once `cancel` fires. After that neither progress nor a result arrives. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  cancel: AbortSignal,
  onProgress: (progress: Progress<Name>) => void = () => {},
): Promise<Output<Name> | undefined> {
  const module = await load();
  if (cancel.aborted) return undefined;
  let worker: Worker | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise((resolve, reject) => {
      cancel.addEventListener("abort", () => resolve(undefined));
      const expectWord = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(reject, MAX_SILENCE_MS);
      };
      worker = new JobWorker();
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(event);
      };
      worker.onmessage = ({ data }: MessageEvent<IteratorResult<Progress<Name>, Output<Name>>>) => {
        expectWord();
        if (data.done) resolve(data.value);
        else onProgress(data.value);
      };
      worker.postMessage({ module, name, input });
      expectWord();
    });
  } catch {
    return runInSlices(startJob(name, input), onProgress, cancel);
  } finally {
    clearTimeout(watchdog);
    worker?.terminate();
  }
}

/** For a job that is known to take a few milliseconds, which spares the eye a flicker of progress. */
export function runJobAtOnce<Name extends JobName>(name: Name, input: Input<Name>): Output<Name> {
  for (const job = startJob(name, input); ; ) {
    const next = job.next();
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
