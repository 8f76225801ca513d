// Counts solutions on several workers. The engine divides a count into parts, and each of k workers takes every k-th
// part, so that all finish at about the same time.
import { CountJob, type Setup } from "../../engine/core";
import { range } from "../../ui/lists";
import { runJob } from "./jobs/run";

export interface Tally {
  fraction: number;
  seconds: number;
  /**
   * Is set when the count is done. `workers` leaves out any worker that failed, whose share the main thread counted.
   */
  result?: { solutions: number; workers: number };
}

/**
 * Returns how many parts the engine divides a count into. This measures the work, as a part takes a few milliseconds.
 */
export function partCountOf(setup: Setup): number {
  const job = new CountJob(setup);
  const parts = job.parts();
  job.free();
  return parts;
}

/** Resolves to `undefined` once `cancel` fires. The time includes starting the workers. */
export async function countInParallel(
  setup: Setup,
  onProgress: (tally: Tally) => void,
  cancel: AbortSignal,
  workers = navigator.hardwareConcurrency || 1,
): Promise<Tally | undefined> {
  const began = performance.now();
  const stride = Math.min(workers, partCountOf(setup));
  const fractions: number[] = [];
  const tally = (): Tally => ({
    fraction: fractions.reduce((sum, fraction) => sum + fraction, 0) / stride,
    seconds: (performance.now() - began) / 1000,
  });
  const result = { solutions: 0, workers: 0 };
  const countShare = async (first: number): Promise<void> => {
    const advance = (fraction: number): void => {
      fractions[first] = fraction;
      onProgress(tally());
    };
    const share = await runJob("count", { setup, first, stride }, cancel, advance);
    if (!share) return;
    fractions[first] = 1;
    result.solutions += share.solutions;
    result.workers += Number(share.inWorker);
  };
  await Promise.all(range(stride).map(countShare));
  return cancel.aborted ? undefined : { ...tally(), result };
}
