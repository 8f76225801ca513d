import "./bars.css";
import type { VNode } from "preact";
import type { Figures } from "../../app/surveys";
import type { Stop } from "../../engine/core";
import { figure, t } from "../../locales";

interface BarsProps {
  n: number;
  stop: Stop;
  /** Those of backtracking. They are missing until its search ends. */
  nodes: number | undefined;
  figures: Figures;
}

type Tree = "boards" | "permutations" | "backtracking";

/** The first of the trees is the largest, and fills the width. */
function Scale({ trees, stop }: { trees: [Tree, number | undefined][]; stop: Stop }): VNode {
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

/** From this ratio on, the two smaller bars are too short to compare, and are shown again on a scale of their own. */
const MIN_ENLARGEMENT = 20;

/** The nodes that a search visits with no pruning, with some, and with all. A bar's length is in proportion to them. */
export function Bars({ n, stop, nodes, figures: { unprunedNodes } }: BarsProps): VNode {
  const [all, some] = [unprunedNodes("boards", n), unprunedNodes("permutations", n)];
  const pruned: [Tree, number | undefined][] = [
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
