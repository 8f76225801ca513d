// Holds the trace that is on screen. While there is one, the playback controls move through the trace, and the right
// search follows at the matching step.
import { batch, effect, signal, untracked } from "@preact/signals";
import { inSlices } from "../../../app/jobs/in-slices";
import { Run } from "../../../app/run";
import { controlledRun, playing, run } from "../../../app/state";
import type { Replay, Setup } from "../../../engine/core";

export const ownRun = new Run();
export const partnerRun = new Run();
export const replay = signal<Replay | undefined>(undefined);

/** To open a trace of this many steps takes about a frame. */
const LONG_TRACE = 200_000;

/** Shows a trace at `step`, until the returned function is called. */
export function showReplay(shown: Replay, setup: Setup, step: number): () => void {
  function* open(): Generator<void> {
    yield;
    yield ownRun.replay(setup, shown.script);
    yield partnerRun.replay(setup, shown.right);
    batch(() => {
      ownRun.travel("step", step, Infinity);
      [replay.value, controlledRun.value, playing.value] = [shown, ownRun, false];
    });
  }
  const hidden = new AbortController();
  // A short trace opens at once, so that it appears together with its verdict.
  if (shown.script.length + shown.right.length < LONG_TRACE) batch(() => [...open()]);
  else void inSlices(open(), hidden.signal);
  return () => {
    hidden.abort();
    if (replay.peek() === shown) [replay.value, controlledRun.value, playing.value] = [undefined, run, false];
  };
}

effect(() => {
  const step = replay.value?.beside[ownRun.step.value];
  if (step !== undefined) untracked(() => partnerRun.go("step", step));
});
