// The three bars that compare the size of the search tree with no pruning, with some, and with backtracking.
import "./bars.css";
import type { VNode } from "preact";
import type { Stop } from "../../engine/core";
import { figure, t } from "../../locales";
import type { Costs } from "./surveys";

interface BarsProps {
  n: number;
  stop: Stop;
  /** How many nodes backtracking visits. It is `undefined` until that search has ended. */
  nodes: number | undefined;
  costs: Costs;
}

type BarName = "boards" | "permutations" | "backtracking";

/** Draws a bar for each tree, all on one scale. The bar of the largest tree fills the width. */
function Scale({ trees, stop }: { trees: [BarName, number | undefined][]; stop: Stop }): VNode {
  const largest = Math.max(1, ...trees.map(([, size]) => size ?? 0));
  return (
    <dl>
      {trees.map(([tree, size]) => (
        <div key={tree} class={tree}>
          <dt>
            <b>{t(`bar-${tree}`)}</b> <small>{t(`bar-${tree}.note`, { stop })}</small>
          </dt>
          <dd>
            <span class="bar" style={{ "--share": (size ?? 0) / largest }} />
            <b>{figure(size)}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * When the largest tree is this many times the size of the second, the two smaller bars are too short to compare. They
 * are then shown again on a scale of their own.
 */
const MIN_ENLARGEMENT = 20;

/** A bar's length is in proportion to the number of nodes that its search visits. */
export function Bars({ n, stop, nodes, costs: { unprunedNodes } }: BarsProps): VNode {
  const [all, some] = [unprunedNodes("boards", n), unprunedNodes("permutations", n)];
  const pruned: [BarName, number | undefined][] = [
    ["permutations", some],
    ["backtracking", nodes],
  ];
  const enlargement = all && some && nodes ? Math.round(all / some) : 0;
  return (
    <section class="bars" aria-label={t("bars", { stop })}>
      <h2 class="heading">{t("bars", { stop })}</h2>
      <Scale trees={[["boards", all], ...pruned]} stop={stop} />
      {enlargement >= MIN_ENLARGEMENT && (
        <div class="enlarged">
          <h3 class="heading">{t("bars-enlarged", { times: figure(enlargement) })}</h3>
          <Scale trees={pruned} stop={stop} />
        </div>
      )}
    </section>
  );
}
