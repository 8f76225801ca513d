import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Setup } from "../../engine/core";
import { countInParallel, partsOf, type Tally } from "../../jobs/count";
import { MAX_COUNT_N } from "../../limits";
import { text } from "../../text";
import { Progress } from "../parts/progress";
import { type Task, useTask } from "../parts/use-task";

const words = text.solutions;
/** An empty board of 16 has 60 parts, and one of 17 several hundred. */
const QUICK_PARTS = 100;

export function useCount(board: Setup): Task<Tally> {
  const key = JSON.stringify(board);
  const quick = useMemo(() => board.n <= MAX_COUNT_N && partsOf(board) <= QUICK_PARTS, [key]);
  return useTask(key, (report, cancel) => countInParallel(board, report, cancel), quick);
}

export function Count({ n, task }: { n: number; task: Task<Tally> }): VNode {
  const { fraction = 0, seconds = 0, result } = task.value ?? {};
  if (n > MAX_COUNT_N) return <p class="count muted">{words.countLimit(MAX_COUNT_N)}</p>;
  return (
    <div class="count">
      {task.state === "running" ? (
        <Progress label={words.counting(fraction, seconds)} fraction={fraction} onCancel={task.cancel} />
      ) : (
        <>
          {result && (
            <span class="muted">
              {words.countedIn} <time dateTime={`PT${seconds.toFixed(3)}S`}>{words.seconds(seconds)}</time>{" "}
              {words.on(result.workers)}
            </span>
          )}
          <button type="button" class={result ? undefined : "primary"} onClick={task.start}>
            {result ? words.again : words.count}
          </button>
        </>
      )}
    </div>
  );
}
