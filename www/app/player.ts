// The player: what each playback control does, and the clock that takes the steps during play.
import { effect } from "@preact/signals";
import { notePace } from "./pace";
import { climb, climbLength, controlledRun, dismiss, jump, pause, playing, settings } from "./state";

/**
 * A hidden tab gets no frames. The time between frames is capped, so that the search does not
 * leap when the tab returns.
 */
const MAX_ELAPSED_MS = 100;
/** Play must test each step for an undo to pause before, which is slow. So it takes at most this many steps a frame. */
const MAX_STEPS_WHEN_VOTING = 50;
/** Up to this many steps a second, each one can still be read. */
const MAX_READABLE_SPEED = 10;

/** Whether the search has nothing more to show. */
export const isAtEnd = (): boolean => controlledRun.value.scene.value.frame.done && climb.value === climbLength.value;

/**
 * Moves by `count` rows of the dry run, and stops at either end. At the solution that ends a search for the first one,
 * it instead passes the returned `True` up or down by `count` calls.
 */
function advance(count: number): void {
  if (count > 0 ? climbLength.value > 0 : climb.value > 0) {
    climb.value = Math.min(Math.max(0, climb.value + count), climbLength.value);
    return;
  }
  const { detail } = settings.value;
  controlledRun.value.go(
    "step",
    detail === "tests"
      ? Math.max(0, controlledRun.value.wantedStep.value + count)
      : controlledRun.value.entryEnd(detail, count),
  );
}

/** Whether play should pause here, so that the class can vote on the undo that comes next. */
export function isVoteDue(): boolean {
  const { vote, detail } = settings.value;
  return (
    vote &&
    controlledRun.value.entries(detail, controlledRun.value.step.value, Infinity, 1)[0]?.frame.event?.kind === "undo"
  );
}

const paused = (action: () => void) => (): void => {
  pause();
  action();
};
const jumping = (action: () => void): (() => void) => paused(() => jump(action));

export const player = {
  start: jumping(() => controlledRun.value.go("step", 0)),
  back: paused(() => advance(-1)),
  step: paused(() => advance(1)),
  end: jumping(() => controlledRun.value.go("end")),
  cancel: paused(() => controlledRun.value.cancel()),
  nextSolution: jumping(() =>
    controlledRun.value.go("solution", controlledRun.value.scene.value.frame.counts.solutions + 1),
  ),
  previousSolution: jumping(() => {
    const { counts, event } = controlledRun.value.scene.value.frame;
    controlledRun.value.go("solution", counts.solutions - (event?.kind === "solution" ? 1 : 0));
  }),
  /** Runs the call that has just begun, or is about to, up to the undo that follows it. */
  over: jumping(() => {
    if (controlledRun.value.scene.value.frame.event?.kind !== "place") advance(1);
    const { frame, calls } = controlledRun.value.scene.value;
    if (frame.event?.kind === "place") controlledRun.value.go("depth", calls.length - 1);
  }),
  toggle(): void {
    dismiss();
    if (!playing.value && isAtEnd()) player.start();
    playing.value = !playing.value;
  },
  /**
   * Moves to a step that was chosen on the slider. `isJump` is false for the later moves of a
   * drag, so Back undoes it whole.
   */
  slide(step: number, isJump: boolean): void {
    (isJump ? jumping : paused)(() => controlledRun.value.go("step", step))();
    notePace(false);
  },
};

function play(steps: number): void {
  const { loop, vote } = settings.value;
  // At several steps a frame nobody could follow a `True` that is passed up the stack, so play stops before that.
  const hasEnded = steps > 1 ? (): boolean => controlledRun.value.scene.value.frame.done : isAtEnd;
  const isOver = (): boolean => hasEnded() || controlledRun.value.step.value >= (loop?.[1] ?? Infinity);
  if (loop && (isOver() || controlledRun.value.step.value < loop[0])) {
    controlledRun.value.go("step", loop[0]);
  } else if (vote) {
    for (let left = Math.min(steps, MAX_STEPS_WHEN_VOTING); left > 0 && playing.value && !isOver(); left--) {
      advance(1);
      if (isVoteDue()) playing.value = false;
    }
  } else if (steps === Infinity) {
    controlledRun.value.sprint();
    if (settings.value.detail !== "tests" && !hasEnded()) advance(1);
  } else {
    advance(steps);
  }
  if (!loop) playing.value &&= !isOver();
  else if (controlledRun.value.step.value > loop[1]) controlledRun.value.go("step", loop[1]);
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
    if (steps === 0 || controlledRun.value.longSeek.value) return;
    play(steps);
    if (speed === "max" || speed > MAX_READABLE_SPEED) notePace(true);
  });
  return () => cancelAnimationFrame(request);
});
