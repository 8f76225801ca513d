import "./solutions.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../../engine/core";
import { runJob } from "../../jobs";
import { MAX_GROUP_N } from "../../limits";
import { change, settings } from "../../state";
import { text } from "../../text";
import { GoTo } from "../controls/go-to";
import { ClearBoard } from "../header/method-menu";
import { Toggle } from "../parts/menu";
import { useTask } from "../parts/use-task";
import { Count, useCount } from "./count";
import { Gallery } from "./gallery";
import { TaskBar } from "./task-bar";

const words = text.solutions;
/** How many solutions the gallery offers while their number is unknown. */
const UNCOUNTED = 1000;

export function Solutions(): VNode {
  const { n, given, blocked, by, method, stop, mistake, group, solution } = settings.value;
  const board = { n, given, blocked };
  const boardKey = JSON.stringify(board);
  // Every method but one meets the solutions in the same order, so the quickest can stand in.
  const setup: Setup = { ...board, by, method: method === "mrv" ? method : "bitmask" };
  const key = JSON.stringify(setup);

  const count = useCount(board);
  // A count, or the gallery's own search, may be the first to know. Counting again forgets nothing.
  const known = useMemo(() => signal<number | undefined>(undefined), [boardKey]);
  const counted = count.value?.result?.solutions;
  const learn = (total: number | undefined): void => {
    known.value = total ?? known.peek();
  };
  useLayoutEffect(() => learn(counted), [counted]);
  const total = counted ?? known.value;
  const size = total ?? UNCOUNTED;

  const grouped = group && n <= MAX_GROUP_N;
  const grouping = useTask<number[][]>(
    key + grouped,
    (_, cancel) => runJob("classes", setup, () => {}, cancel),
    grouped,
  );
  const classes = grouping.value;

  const [jumps, setJumps] = useState(0);
  const target = useMemo(() => ({ number: solution }), [solution, jumps]);
  const jump = (solution: number): void => {
    change({ solution });
    setJumps(jumps + 1);
  };

  const plain = given.length + blocked.length === 0;
  const isSettled = total !== undefined || count.state !== "running" || count.value !== undefined;
  const notes = [
    total === undefined && isSettled && words.firstFew(UNCOUNTED),
    group && (grouped ? words.groupMeaning(plain) : words.groupLimit(MAX_GROUP_N)),
    stop === "first" && words.switchesToAll,
    mistake && words.withoutBug,
  ];
  return (
    <div class="solutions">
      <div class="view-head">
        <div>
          <p class="headline solution" role="status">
            <strong class={total === 0 ? "fail" : undefined}>
              {total === undefined ? words.uncounted : words.total(total)}
            </strong>
            {words.of(n, given.length, blocked.length)}
            {classes && classes.length > 0 && words.inClasses(classes.length)}
            {total === 0 ? "." : words.choose}{" "}
            {solution !== undefined && isSettled && (solution < 1 || solution > size) && (
              <strong class="fail">{words.noSuch(solution)}</strong>
            )}
          </p>
          <p class="muted">{notes.filter(Boolean).join(" ")}</p>
        </div>
        <ClearBoard />
      </div>
      <div class="gallery-tools">
        <Toggle label={words.group} value={group} onChange={(group) => change({ group })} />
        <GoTo what="solution" onGo={jump} />
        <Count n={n} task={count} />
      </div>
      {grouped && !classes ? (
        <div class="gallery">
          <TaskBar task={grouping} label={words.grouping} />
        </div>
      ) : (
        <Gallery key={key} setup={setup} size={size} classes={classes} target={target} onEnd={learn} />
      )}
    </div>
  );
}
