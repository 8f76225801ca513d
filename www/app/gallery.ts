// Solutions: how many there are, and the boards of those in view.
import { computed, signal } from "@preact/signals";
import { limits, type QueensSetup, type Square, standIn } from "../engine/core";
import { setupOf } from "../problems/queens";
import { countInParallel, partsOf, type Tally } from "./jobs/count";
import { nextTask, SLICE_MS } from "./jobs/slices";
import { Run } from "./run";
import { change, goToSolution, jump, settings } from "./state";
import { type Task, useTask } from "./task";

/** An empty board of 16 has 60 parts, and one of 17 several hundred. */
const QUICK_PARTS = 100;

const searchKey = computed(() =>
  JSON.stringify(standIn({ ...setupOf(settings.value), stop: "all", mistake: undefined })),
);
const boardKey = computed(() => JSON.stringify(settings.value, ["n", "given", "blocked"]));
/** A quick search that meets the solutions in the same order as Watch. */
export const search = computed((): QueensSetup => JSON.parse(searchKey.value));
const isQuick = computed(() => search.value.n <= limits().count && partsOf(search.value) <= QUICK_PARTS);

/** A count, or the gallery's own search, may be the first to know. Counting again forgets nothing. */
const totals = signal<Record<string, number | undefined>>({});
export const total = computed(() => totals.value[boardKey.value]);
/** It learns its index on the way, so only the first long jump has to wait. */
const finder = new Run();
const boards = new Map<number, Square[]>();

function learn(key: string, solutions: number | undefined): void {
  if (solutions !== undefined) totals.value = { [key]: solutions };
}

export function useCount(): Task<Tally> {
  const key = boardKey.value;
  return useTask<Tally>(key, isQuick.value, async (cancel, report) => {
    const tally = await countInParallel(JSON.parse(key), report, cancel);
    learn(key, tally?.result?.solutions);
    return tally;
  });
}

/** The queens of the `wanted` solutions, fetched in slices. No others are kept. */
export function useBoards(wanted: number[]): [boards: Map<number, Square[]>, task: Task<number>] {
  const task = useTask<number>(searchKey.value + wanted, true, async (cancel, report) => {
    if (finder.open(search.value, false)) boards.clear();
    for (const kept of boards.keys()) if (!wanted.includes(kept)) boards.delete(kept);
    let sliceEnd = performance.now() + SLICE_MS;
    for (const number of wanted.toSorted((a, b) => a - b)) {
      while (!boards.has(number)) {
        if (performance.now() > sliceEnd) {
          report(number);
          await nextTask();
          if (cancel.aborted) return undefined;
          sliceEnd = performance.now() + SLICE_MS;
        }
        const outcome = finder.travel("solution", number);
        if (outcome === "past-end") return void learn(boardKey.value, finder.end.value?.solutions);
        if (outcome === "arrived") boards.set(number, finder.scene.value.frame.chosen);
      }
    }
    return undefined;
  });
  return [finder.key.value === searchKey.value ? boards : new Map(), task];
}

export function watchSolution(number: number): void {
  const stop = number > 1 ? "all" : settings.value.stop;
  jump(() => change({ view: "watch", stop, mistake: undefined, solution: undefined }) && goToSolution(number));
}
