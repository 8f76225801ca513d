// The transport: what each control does, and the clock that plays.
import { effect } from "@preact/signals";
import type { Frame } from "./engine/core";
import { hurried, hurry } from "./hurry";
import type { Run } from "./run";
import { playing, run, settings } from "./state";

/** A hidden tab gets no frames. On its return the search must not leap. */
const MAX_ELAPSED_MS = 100;
/** Looking for an undo to pause before takes a step at a time. */
const MAX_STEPS_WHEN_VOTING = 50;

/** Up to this many steps a second, each one can still be read. */
const MAX_READABLE_SPEED = 10;

/** Motion must end before the next step comes. */
export const isTooFastForMotion = (): boolean => hurried.value || (playing.value && Number(settings.value.speed) > 4);

function movesIn({ counts }: Frame): number {
  return counts.steps - counts.rejected;
}

/** Moves by `count` steps of the displayed detail, and stops at either end. */
function advance(current: Run, count: number): void {
  if (settings.value.detail === "tests") {
    current.go("step", Math.max(0, current.wantedStep.value + count));
    return;
  }
  const { frame } = current.scene.value;
  // From a rejection, the latest move is already one back.
  const offset = count < 0 && frame.event?.kind === "reject" ? 1 : 0;
  current.go("move", Math.max(0, movesIn(frame) + count + offset));
}

function nextFrame(current: Run): Frame | undefined {
  const { frame } = current.scene.value;
  const movesOnly = settings.value.detail === "moves";
  return current.timeline.frames(movesOnly ? "move" : "step", (movesOnly ? movesIn(frame) : frame.step) + 1, 1)[0];
}

/** Whether the class is to vote now on the undo that comes next. */
export function isVoteDue(current: Run): boolean {
  return settings.value.vote && nextFrame(current)?.event?.kind === "undo";
}

function paused(action: (current: Run) => void): () => void {
  return () => {
    playing.value = false;
    action(run.value);
  };
}

export const player = {
  start: paused((current) => current.go("step", 0)),
  back: paused((current) => advance(current, -1)),
  step: paused((current) => advance(current, 1)),
  end: paused((current) => current.go("end")),
  cancel: paused((current) => current.cancel()),
  nextSolution: paused((current) => current.go("solution", current.scene.value.frame.counts.solutions + 1)),
  previousSolution: paused((current) => {
    const { counts, event } = current.scene.value.frame;
    current.go("solution", counts.solutions - (event?.kind === "solution" ? 1 : 0));
  }),
  /** Runs the call that has just begun, or is about to, up to the undo that follows it. */
  over: paused((current) => {
    if (current.scene.value.frame.event?.kind !== "place") advance(current, 1);
    const { frame, calls } = current.scene.value;
    if (frame.event?.kind === "place") current.go("depth", calls.length - 1);
  }),
  toggle(): void {
    if (!playing.value && run.value.scene.value.frame.done) run.value.go("step", 0);
    playing.value = !playing.value;
  },
};

function play(current: Run, steps: number): void {
  const { loop, vote } = settings.value;
  const isOver = (): boolean => current.scene.value.frame.done || current.step.value >= (loop?.[1] ?? Infinity);
  if (loop && isOver()) {
    current.go("step", loop[0]);
  } else if (vote) {
    for (let left = Math.min(steps, MAX_STEPS_WHEN_VOTING); left > 0 && playing.value && !isOver(); left--) {
      advance(current, 1);
      if (isVoteDue(current)) playing.value = false;
    }
  } else if (steps === Infinity) {
    current.sprint();
    if (settings.value.detail === "moves") advance(current, 1);
  } else {
    advance(current, steps);
  }
  if (!loop) playing.value &&= !isOver();
  else if (current.step.value > loop[1]) current.go("step", loop[1]);
}

export function startClock(): void {
  effect(() => {
    if (!playing.value) return;
    // The first step comes at once, so that Play is seen to work.
    let owed = 1;
    let last = performance.now();
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      const { speed } = settings.value;
      owed += speed === "max" ? 0 : (speed * Math.min(Math.max(now - last, 0), MAX_ELAPSED_MS)) / 1000;
      last = now;
      const steps = speed === "max" ? Infinity : Math.floor(owed);
      owed %= 1;
      if (steps === 0 || run.value.journey.value) return;
      play(run.value, steps);
      if (speed === "max" || speed > MAX_READABLE_SPEED) hurry(true);
    });
    return () => cancelAnimationFrame(request);
  });
}
