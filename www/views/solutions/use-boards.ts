import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Setup, type Square, Timeline } from "../../engine/core";
import { nextTask, SLICE_MS } from "../../jobs/slices";
import { type Task, useTask } from "../parts/use-task";

/**
 * The queens of the `wanted` solutions, fetched in slices. No others are kept. The timeline learns
 * its index on the way, so only the first long jump has to wait.
 */
export function useBoards(
  setup: Setup,
  wanted: number[],
  onEnd: (total: number) => void,
): [boards: Map<number, Square[]>, task: Task<number>] {
  const key = JSON.stringify(setup);
  const { timeline, boards } = useMemo(
    () => ({ timeline: new Timeline(setup), boards: new Map<number, Square[]>() }),
    [key],
  );

  const task = useTask<number>(key + wanted, async (report, cancel) => {
    for (const kept of boards.keys()) if (!wanted.includes(kept)) boards.delete(kept);
    let sliceEnd = performance.now() + SLICE_MS;
    for (const number of [...wanted].sort((a, b) => a - b)) {
      while (!boards.has(number)) {
        if (performance.now() > sliceEnd) {
          report(number);
          await nextTask();
          if (cancel.aborted) return undefined;
          sliceEnd = performance.now() + SLICE_MS;
        }
        const outcome = timeline.travel("solution", number, SLICE_MS);
        if (outcome === "past-end") return void onEnd(timeline.end()?.solutions ?? 0);
        if (outcome === "arrived") boards.set(number, timeline.frames("step", timeline.step(), 1)[0]?.queens ?? []);
      }
    }
    return undefined;
  });
  useLayoutEffect(() => () => timeline.free(), [timeline]);
  return [boards, task];
}
