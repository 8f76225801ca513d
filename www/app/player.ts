// The transport: what each control does, and the clock that plays.
import { effect } from "@preact/signals";
import { stepped } from "./pace";
import { climb, dismiss, jump, lastClimb, pause, played, playing, settings } from "./state";

/** A hidden tab gets no frames. On its return the search must not leap. */
const MAX_ELAPSED_MS = 100;
/** Looking for an undo to pause before takes a step at a time. */
const MAX_STEPS_WHEN_VOTING = 50;
/** Up to this many steps a second, each one can still be read. */
const MAX_READABLE_SPEED = 10;

/** Whether the search has nothing more to show. */
export const isAtEnd = (): boolean => played.value.scene.value.frame.done && climb.value === lastClimb.value;

/** Moves by `count` rows of the dry run, and stops at either end. At a first solution it moves the `True` by calls. */
function advance(count: number): void {
  if (count > 0 ? lastClimb.value > 0 : climb.value > 0) {
    climb.value = Math.min(Math.max(0, climb.value + count), lastClimb.value);
    return;
  }
  const { detail } = settings.value;
  played.value.go(
    "step",
    detail === "tests" ? Math.max(0, played.value.wantedStep.value + count) : played.value.entryEnd(detail, count),
  );
}

/** Whether the class is to vote now on the undo that comes next. */
export function isVoteDue(): boolean {
  const { vote, detail } = settings.value;
  return vote && played.value.entries(detail, played.value.step.value, Infinity, 1)[0]?.frame.event?.kind === "undo";
}

const paused = (action: () => void) => (): void => {
  pause();
  action();
};
const jumping = (action: () => void): (() => void) => paused(() => jump(action));

export const player = {
  start: jumping(() => played.value.go("step", 0)),
  back: paused(() => advance(-1)),
  step: paused(() => advance(1)),
  end: jumping(() => played.value.go("end")),
  cancel: paused(() => played.value.cancel()),
  nextSolution: jumping(() => played.value.go("solution", played.value.scene.value.frame.counts.solutions + 1)),
  previousSolution: jumping(() => {
    const { counts, event } = played.value.scene.value.frame;
    played.value.go("solution", counts.solutions - (event?.kind === "solution" ? 1 : 0));
  }),
  /** Runs the call that has just begun, or is about to, up to the undo that follows it. */
  over: jumping(() => {
    if (played.value.scene.value.frame.event?.kind !== "place") advance(1);
    const { frame, calls } = played.value.scene.value;
    if (frame.event?.kind === "place") played.value.go("depth", calls.length - 1);
  }),
  toggle(): void {
    dismiss();
    if (!playing.value && isAtEnd()) player.start();
    playing.value = !playing.value;
  },
  /** One move of the timeline's thumb is a click. A second soon after is a drag, whose first move is the jump. */
  slide(step: number, isJump: boolean): void {
    (isJump ? jumping : paused)(() => played.value.go("step", step))();
    stepped(false);
  },
};

function play(steps: number): void {
  const { loop, vote } = settings.value;
  // At several steps a frame nobody could follow the climb of a `True`, so play stops before it.
  const hasEnded = steps > 1 ? (): boolean => played.value.scene.value.frame.done : isAtEnd;
  const isOver = (): boolean => hasEnded() || played.value.step.value >= (loop?.[1] ?? Infinity);
  if (loop && (isOver() || played.value.step.value < loop[0])) {
    played.value.go("step", loop[0]);
  } else if (vote) {
    for (let left = Math.min(steps, MAX_STEPS_WHEN_VOTING); left > 0 && playing.value && !isOver(); left--) {
      advance(1);
      if (isVoteDue()) playing.value = false;
    }
  } else if (steps === Infinity) {
    played.value.sprint();
    if (settings.value.detail !== "tests" && !hasEnded()) advance(1);
  } else {
    advance(steps);
  }
  if (!loop) playing.value &&= !isOver();
  else if (played.value.step.value > loop[1]) played.value.go("step", loop[1]);
}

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
    if (steps === 0 || played.value.journey.value) return;
    play(steps);
    if (speed === "max" || speed > MAX_READABLE_SPEED) stepped(true);
  });
  return () => cancelAnimationFrame(request);
});
