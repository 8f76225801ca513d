// Compare's background job, which runs each method to its end and counts what it costs.

import type { FreeLater } from "../../../app/jobs/job";
import { SLICE_MS } from "../../../app/jobs/slices";
import { type Setup, Survey, type SurveyResult } from "../../../engine/core";

/** What each search has counted so far, by its `surveyKey`. */
export type Surveys = Record<string, SurveyResult & { done: boolean }>;
export const surveyKey = ({ n, method, stop }: Setup): string => `${n} ${method} ${stop}`;

/** Runs each queue of searches in order. The queues take turns, so a long search holds up no other queue. */
export function* survey(queues: Setup[][], own: FreeLater): Generator<Surveys, Surveys> {
  const results: Surveys = {};
  const running = new Map<Setup[], Survey>();
  while (queues.some((queue) => queue.length > 0)) {
    for (const queue of queues) {
      const [setup] = queue;
      if (!setup) continue;
      const current = running.get(queue) ?? own(new Survey(setup));
      running.set(queue, current);
      const done = current.run(SLICE_MS);
      results[surveyKey(setup)] = { ...current.result(), done };
      if (done) {
        queue.shift();
        running.delete(queue);
      }
      yield results;
    }
  }
  return results;
}

export const JOBS = { survey };
