// What the panels are given to draw. While the step changes in every frame, the picture follows it, and
// the other panels get a new scene only in their turn, and less of it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { playing, settings, shown } from "./state";

const AT_REST_MS = 150;
/** Motion must end before the next step comes. */
const MAX_SPEED_WITH_MOTION = 4;

const fast = signal(false);
const frame = signal(0);
let resting: ReturnType<typeof setTimeout> | undefined;

/** Call it just after a change of step that more may follow at once. Two in quick succession count as fast. */
export function stepped(isSurelyFast: boolean): void {
  fast.value = isSurelyFast || resting !== undefined;
  frame.value++;
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = undefined;
    fast.value = false;
  }, AT_REST_MS);
}

/** At speed it takes a new value in one frame of `every`. A change of settings shows at once. */
function inTurn<T>(every: number, offset: number, source: ReadonlySignal<T>): ReadonlySignal<T> {
  const turn = computed(() => Math.floor((frame.value + every - offset) / every));
  return computed(() => {
    if (!fast.value) return source.value;
    turn.value;
    settings.value;
    return source.peek();
  });
}

/** Whether it plays at the highest speed that still has motion, where each motion takes half its usual time. */
export const isBrisk = computed(() => playing.value && settings.value.speed === MAX_SPEED_WITH_MOTION);

/** No two panels share a frame. */
export const paced = {
  tree: inTurn(3, 0, shown),
  tabs: inTurn(6, 1, shown),
  words: inTurn(6, 2, shown),
  state: inTurn(6, 4, shown),
  stack: inTurn(6, 5, shown),
  isFast: computed(() => fast.value),
  still: computed(() => fast.value || (playing.value && Number(settings.value.speed) > MAX_SPEED_WITH_MOTION)),
};
