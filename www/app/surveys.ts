// Which searches the comparison needs, and what they have counted so far.
import { type AnyMethod, limits, type QueensSetup, type Stop, type Unpruned, unpruned } from "../engine/core";
import { METHOD_NAMES, METHODS } from "../problems/queens/methods";
import { range } from "../ui/lists";
import { runJob } from "./jobs";
import { type Surveys, surveyKey } from "./jobs/catalogue";
import { type Task, useTask } from "./task";

/** One method for each distinct tree. `bitmask` is the quickest of the seven that share theirs. */
const TREES = ["bitmask", "forward", "mrv"] as const;
/** A growth chart of fewer sizes shows no trend. */
const MIN_GROWTH_N = 10;

/** Every search that has run to its end, so that coming back to a size costs nothing. */
const finished: Surveys = {};

export const unprunedNodes = (n: number, tree: keyof Unpruned): number =>
  unpruned(n)[tree].reduce((sum, level) => sum + level);

export const canRun = (method: AnyMethod, n: number): boolean =>
  METHODS[method].tests !== "board" || n <= limits().brute;

export interface Figures {
  task: Task<Surveys>;
  sizes: number[];
  of(method: AnyMethod, n: number): Surveys[string] | undefined;
  unfinished: QueensSetup[];
}

export function useFigures(n: number, stop: Stop): Figures {
  const sizes = range(Math.max(n, MIN_GROWTH_N)).map((index) => index + 1);
  const missing = (): QueensSetup[][] =>
    [
      ...METHOD_NAMES.filter((method) => canRun(method, n)).map((method) => [{ n, method, stop }]),
      ...TREES.map((method) => sizes.filter((size) => size !== n).map((n) => ({ n, method, stop }))),
    ].map((queue) => queue.filter((setup) => !finished[surveyKey(setup)]));

  const task = useTask<Surveys>(`${n} ${stop}`, true, (cancel, report) => runJob("survey", missing(), cancel, report));
  for (const [key, result] of Object.entries(task.value ?? {})) if (result.done) finished[key] = result;
  const of: Figures["of"] = (method, n) => {
    const key = surveyKey({ n, method, stop });
    return finished[key] ?? task.value?.[key];
  };
  return { task, sizes, of, unfinished: missing().flat() };
}
