// Limits how often the panels are drawn. While the step changes in every frame, only the picture follows each change.
// The other panels take turns to get a new scene, and draw it in less detail.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { playing, settings, watchedScene } from "./state";

/** After this long with no change of step, the panels are drawn in full again. */
const AT_REST_MS = 150;
/** Above this many steps a second there is no motion, because a motion could not end before the next step. */
const MAX_SPEED_WITH_MOTION = 4;

const fast = signal(false);
const frame = signal(0);
let resting: ReturnType<typeof setTimeout> | undefined;

/** Call this after each change of step in a drag or in fast play. Two calls in quick succession count as fast. */
export function notePace(isSurelyFast: boolean): void {
  fast.value = isSurelyFast || resting !== undefined;
  frame.value++;
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = undefined;
    fast.value = false;
  }, AT_REST_MS);
}

/**
 * Returns a signal that follows `source`. While steps come fast, it is updated in only one frame out of `every`, or
 * when the settings change.
 */
function inTurn<T>(every: number, offset: number, source: ReadonlySignal<T>): ReadonlySignal<T> {
  const turn = computed(() => Math.floor((frame.value + every - offset) / every));
  return computed(() => {
    if (!fast.value) return source.value;
    turn.value;
    settings.value;
    return source.peek();
  });
}

/** Whether the search plays at the highest speed that still has motion. Each motion then takes half its usual time. */
export const isBrisk = computed(() => playing.value && settings.value.speed === MAX_SPEED_WITH_MOTION);

/** The offsets differ, so that no two panels are drawn in the same frame. */
export const paced = {
  tree: inTurn(3, 0, watchedScene),
  tabs: inTurn(6, 1, watchedScene),
  words: inTurn(6, 2, watchedScene),
  state: inTurn(6, 4, watchedScene),
  stack: inTurn(6, 5, watchedScene),
  isFast: computed(() => fast.value),
  still: computed(() => fast.value || (playing.value && Number(settings.value.speed) > MAX_SPEED_WITH_MOTION)),
};
