// Runs a job in a worker, or in slices on the main thread where workers fail or are forbidden.
import { load } from "../engine/core";
import { type Input, type JobName, type Output, type Progress, startJob } from "./catalogue";
import { nextTask } from "./slices";
import JobWorker from "./worker?worker&inline";

/** Resolves to `undefined` once `cancel` fires. After that neither progress nor a result arrives. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  onProgress: (progress: Progress<Name>) => void,
  cancel: AbortSignal,
): Promise<Output<Name> | undefined> {
  const module = await load();
  if (cancel.aborted) return undefined;
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      cancel.addEventListener("abort", () => resolve(undefined));
      worker = new JobWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      worker.onmessage = ({ data }: MessageEvent<IteratorResult<Progress<Name>, Output<Name>>>) => {
        if (data.done) resolve(data.value);
        else onProgress(data.value);
      };
      worker.postMessage({ module, name, input });
    });
  } catch {
    return runInSlices(startJob(name, input), onProgress, cancel);
  } finally {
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
