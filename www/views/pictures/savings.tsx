import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Timeline } from "../../engine/core";
import { run } from "../../state";
import { text } from "../../text";
import { number } from "../../text/words";
import type { PictureProps } from ".";

/** Brute force beside the same search with pruning. */
export function Savings({ scene: { clashes, frame }, problem, notation }: PictureProps): VNode {
  const pruned = useMemo(() => {
    const timeline = new Timeline({ ...problem, method: "arrays" });
    timeline.measure(Infinity);
    const placed = timeline.end()?.placed ?? 0;
    timeline.free();
    return placed;
  }, [problem]);
  const { placed } = frame.counts;
  const longest = Math.max(run.value.end.value?.placed ?? placed, pruned, 1);
  const bar = (count: number, name: string, look: string): VNode => (
    <div class={`saving ${look}`}>
      <span>
        <b>{number(count)}</b> {name}
      </span>
      <span class="bar" style={{ "--part": count / longest }} />
    </div>
  );
  const [first, second] = clashes[0]?.queens.map(notation.square) ?? [];
  return (
    <>
      <h2 class="heading">{text.pictures.savings}</h2>
      {bar(placed, text.pictures.bruteSoFar, "brute")}
      {bar(pruned, text.pictures.prunedInAll, "pruned")}
      <p>{first && second ? text.pictures.doomed(first, second) : text.pictures.peaceful}</p>
    </>
  );
}
