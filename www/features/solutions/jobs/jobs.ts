// The background jobs of Solutions, which count the solutions and group them by symmetry.

import type { FreeLater } from "../../../app/jobs/job";
import { SLICE_MS } from "../../../app/jobs/slices";
import { CountJob, type Setup, symmetryClass, Timeline } from "../../../engine/core";

/** One worker's share of a count: every `stride`-th part, starting at part `first`. */
type Share = { setup: Setup; first: number; stride: number };

export function* count(share: Share, own: FreeLater): Generator<number, { solutions: number; inWorker: boolean }> {
  const job = own(new CountJob(share.setup));
  let solutions = 0;
  for (let part = share.first; part < job.parts(); part += share.stride) {
    yield part / job.parts();
    solutions += job.countPart(part);
  }
  return { solutions, inWorker: typeof document === "undefined" };
}

/**
 * Returns the solutions' numbers, from 1, grouped into symmetry classes. The classes are in order of their first
 * number.
 */
export function* classes(setup: Setup, own: FreeLater): Generator<number, number[][]> {
  const timeline = own(new Timeline(setup));
  const members = new Map<number, number[]>();
  for (let number = 1; ; yield number) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const outcome = timeline.travel("solution", number, SLICE_MS);
      if (outcome === "past-end") return [...members.values()];
      if (outcome === "paused") break;
      const name = symmetryClass(setup.n, timeline.frames("step", timeline.step(), 1)[0]?.chosen ?? []);
      members.set(name, [...(members.get(name) ?? []), number++]);
    }
  }
}

export const JOBS = { count, classes };
