// Which searches the comparison needs, and what they have counted so far.

import { type Task, useTask } from "../../app/task";
import { limits, type Method, type Setup, type Stop, type Unpruned, unpruned } from "../../engine/core";
import { METHOD_NAMES, METHODS } from "../../problems/queens/methods";
import { range } from "../../ui/lists";
import { type Surveys, surveyKey } from "./jobs/jobs";
import { runJob } from "./jobs/run";

/**
 * The charts need one method for each distinct tree. Seven methods share a tree, and `bitmask` is the quickest of them.
 */
const TREES = ["bitmask", "forward", "mrv"] as const;
/** The growth chart goes up to at least this n, because fewer sizes would show no trend. */
const MIN_GROWTH_N = 10;

/** The result of every search that has run to its end is kept, so that no search has to run twice. */
const finished: Surveys = {};

export const canRun = (method: Method, n: number): boolean => METHODS[method].tests !== "board" || n <= limits().brute;

export interface Costs {
  task: Task<Surveys>;
  /** The values of n that the growth chart shows. */
  sizes: number[];
  /** Returns what a method has counted so far on a board of size `n`, or `undefined` if it has not reported yet. */
  of(method: Method, n: number): Surveys[string] | undefined;
  /**
   * Returns how many nodes an unpruned search visits on each level. If the goal is the first solution, it returns
   * `undefined` until backtracking has ended.
   */
  unprunedLevels(tree: keyof Unpruned, n: number): number[] | undefined;
  unprunedNodes(tree: keyof Unpruned, n: number): number | undefined;
  unfinished: Setup[];
}

export function useCosts(n: number, stop: Stop): Costs {
  const sizes = range(Math.max(n, MIN_GROWTH_N)).map((index) => index + 1);
  const missing = (): Setup[][] =>
    [
      ...METHOD_NAMES.filter((method) => canRun(method, n)).map((method) => [{ n, method, stop }]),
      ...TREES.map((method) => sizes.filter((size) => size !== n).map((n) => ({ n, method, stop }))),
    ].map((queue) => queue.filter((setup) => !finished[surveyKey(setup)]));

  const task = useTask<Surveys>(`${n} ${stop}`, true, (cancel, report) => runJob("survey", missing(), cancel, report));
  for (const [key, result] of Object.entries(task.value ?? {})) if (result.done) finished[key] = result;
  const of: Costs["of"] = (method, n) => {
    const key = surveyKey({ n, method, stop });
    return finished[key] ?? task.value?.[key];
  };
  const unprunedLevels: Costs["unprunedLevels"] = (tree, n) => {
    const pruned = of("bitmask", n);
    // An unpruned search stops at the same first solution as backtracking, so its counts must wait for that search.
    return stop === "all" || pruned?.done ? (pruned?.unpruned ?? unpruned(n))[tree] : undefined;
  };
  const unprunedNodes: Costs["unprunedNodes"] = (tree, n) =>
    unprunedLevels(tree, n)?.reduce((sum, level) => sum + level);
  return { task, sizes, of, unprunedLevels, unprunedNodes, unfinished: missing().flat() };
}
