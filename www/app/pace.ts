// What the panels are given to draw. While the step changes in every frame, the picture follows it, and
// the other panels get a new scene only in their turn, and less of it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Tree } from "../engine/core";
import type { Shown } from "../problems/problem";
import type { Run } from "./run";
import { opened, playing, problem, run, settings, shown } from "./state";

const AT_REST_MS = 150;
/** Motion must end before the next step comes. */
const MAX_SPEED_WITH_MOTION = 4;
/** The whole 4-queens run fits one page of rows. At speed, only those in view are drawn. */
export const PAGE_SIZES = { still: { rows: 80, found: 12 }, fast: { rows: "in view", found: 1 } } as const;
/** The largest trees that are drawn whole: unasked, and when the user unfolds. */
const WHOLE_NODES = { fits: 70, unfolded: 2000 };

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

export const treeOf = (drawn: Run, unfold: boolean, opened: number[], ghosts: boolean): Tree =>
  drawn.tree(unfold || ghosts ? WHOLE_NODES.unfolded : WHOLE_NODES.fits, new Float64Array(opened), ghosts);

/** A tree, with the figures of the step at which it was drawn. */
export const countedTree = (tree: Tree, { frame, coverage }: Shown) => ({ ...tree, counts: frame.counts, coverage });

const tree = computed(() =>
  countedTree(treeOf(run, settings.value.unfold, opened.value, !!problem.value.ghosts), shown.value),
);

/** No two panels share a frame. */
export const paced = {
  tree: inTurn(3, 0, tree),
  tabs: inTurn(6, 1, shown),
  words: inTurn(6, 2, shown),
  state: inTurn(6, 4, shown),
  stack: inTurn(6, 5, shown),
  treeOutline: computed(
    (): boolean => fast.value && !(paced.tree.value.whole && paced.tree.value.nodes.length <= WHOLE_NODES.fits),
  ),
  pageSizes: computed(() => PAGE_SIZES[fast.value ? "fast" : "still"]),
  still: computed(() => fast.value || (playing.value && Number(settings.value.speed) > MAX_SPEED_WITH_MOTION)),
};
