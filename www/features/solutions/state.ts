// The state of the Solutions view: how many solutions there are, and the boards of those that are in view.
import { computed, signal } from "@preact/signals";
import { nextTask, SLICE_MS } from "../../app/jobs/slices";
import { Run } from "../../app/run";
import { change, goToSolution, jump, settings } from "../../app/state";
import { type Task, useTask } from "../../app/task";
import { limits, type Setup, type Square, standIn } from "../../engine/core";
import { setupOf } from "../../problems/queens";
import { countInParallel, partCountOf, type Tally } from "./count";

/**
 * A count of at most this many parts starts without being asked for. An empty board has 60 parts at n = 16, and several
 * hundred at n = 17.
 */
const QUICK_PARTS = 100;

const searchKey = computed(() =>
  JSON.stringify(standIn({ ...setupOf(settings.value), stop: "all", mistake: undefined })),
);
const boardKey = computed(() => JSON.stringify(settings.value, ["n", "given", "blocked"]));
/** The setup of a quick search that finds the solutions in the same order as Watch's method does. */
export const search = computed((): Setup => JSON.parse(searchKey.value));
const isQuick = computed(() => search.value.n <= limits().count && partCountOf(search.value) <= QUICK_PARTS);

/**
 * The number of solutions of the latest board, by its `boardKey`. It is set by a count, or by the gallery's search when
 * that reaches its end. It stays known while the user counts again.
 */
const totals = signal<Record<string, number | undefined>>({});
export const total = computed(() => totals.value[boardKey.value]);
/** The search that finds the gallery's boards. It builds its index as it goes, so only the first long jump is slow. */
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

/**
 * Finds the queens of the `wanted` solutions, in slices so that the page stays responsive. It drops all other boards.
 */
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
