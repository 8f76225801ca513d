// Long work, written once for both the worker and the main thread. A job yields its progress after
// each slice, and frees what it holds in `finally`, which also runs when it is cancelled.
import { type Counts, type Setup, Timeline, writeSolutions } from "../engine/core";
import { completions, mark } from "./practise";
import { SLICE_MS } from "./slices";

function* index(setup: Setup): Generator<number, { words: BigUint64Array; end: Counts | undefined }> {
  const timeline = new Timeline(setup);
  try {
    while (timeline.travel("end", 0, SLICE_MS) === "paused") yield timeline.progress()?.[1] ?? 0;
    return { words: timeline.exportIndex(), end: timeline.end() };
  } finally {
    timeline.free();
  }
}

function* solutionsText(request: Parameters<typeof writeSolutions>): Generator<undefined, string> {
  yield;
  return writeSolutions(...request);
}

export const JOBS = { completions, mark, solutionsText, index };

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Progress<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends Generator<infer P> ? P : never;
export type Output<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<unknown, infer O> ? O : never;

export function startJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Generator<Progress<Name>, Output<Name>> {
  const job = JOBS[name] as (input: Input<Name>) => Generator<Progress<Name>, Output<Name>>;
  return job(input);
}
