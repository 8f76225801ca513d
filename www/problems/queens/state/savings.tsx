import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { placedWithPruning } from "../../../engine/core";
import { number, t } from "../../../locales";
import type { QueensProps } from "../board/picture";
import { clashArgs } from "../narration";

/** Compares how many queens brute force has placed with how many the same search places with pruning. */
export function Savings({ scene: { facts, frame }, end, setup, notation }: QueensProps): VNode {
  const pruned = useMemo(() => placedWithPruning(setup), [setup]);
  const { placed } = frame.counts;
  const longest = Math.max(end?.placed ?? placed, pruned, 1);
  const bar = (count: number, look: "brute" | "pruned"): VNode => (
    <div class={`saving ${look}`}>
      <span>
        <b>{number(count)}</b> {t(`state-placed-${look}`)}
      </span>
      <span class="bar" style={{ "--part": count / longest }} />
    </div>
  );
  const [clash] = facts.clashes;
  return (
    <>
      <h2 class="heading">{t("state-savings")}</h2>
      {bar(placed, "brute")}
      {bar(pruned, "pruned")}
      <p>{clash ? t("state-doomed", clashArgs(clash, notation)) : t("state-peaceful")}</p>
    </>
  );
}
