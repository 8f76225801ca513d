// Holds the trace that is on screen. While there is one, the playback controls move through the trace, and the right
// search follows at the matching step.
import { batch, effect, signal, untracked } from "@preact/signals";
import { Run } from "../../../app/run";
import { controlledRun, playing, run } from "../../../app/state";
import type { Replay, Setup } from "../../../engine/core";

export const ownRun = new Run();
export const partnerRun = new Run();
export const replay = signal<Replay | undefined>(undefined);

/** Shows a trace at `step`, until the returned function is called. */
export function showReplay(shown: Replay, setup: Setup, step: number): () => void {
  batch(() => {
    ownRun.replay(setup, shown.script);
    partnerRun.replay(setup, shown.right);
    ownRun.travel("step", step, Infinity);
    [replay.value, controlledRun.value, playing.value] = [shown, ownRun, false];
  });
  return () => {
    if (replay.peek() === shown) [replay.value, controlledRun.value, playing.value] = [undefined, run, false];
  };
}

effect(() => {
  const step = replay.value?.beside[ownRun.step.value];
  if (step !== undefined) untracked(() => partnerRun.go("step", step));
});
