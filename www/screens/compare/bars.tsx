import "./bars.css";
import type { VNode } from "preact";
import { unprunedNodes } from "../../app/surveys";
import { figure, t } from "../../locales";

/** The size of the tree with no pruning, with some, and with all. `nodes` is missing until its search ends. */
export function Bars({ n, nodes }: { n: number; nodes: number | undefined }): VNode {
  const all = unprunedNodes(n, "boards");
  const bars = [
    ["boards", all],
    ["permutations", unprunedNodes(n, "permutations")],
    ["backtracking", nodes],
  ] as const;
  return (
    <section class="bars" aria-label={t("bars")}>
      <h2 class="heading">{t("compare-log-scale", { title: t("bars") })}</h2>
      <dl>
        {bars.map(([tree, size]) => (
          <div key={tree} class={tree}>
            <dt>
              <b>{t(`bar-${tree}`)}</b> <small>{t(`bar-${tree}.note`)}</small>
            </dt>
            <dd>
              <span class="bar" style={{ "--share": Math.log1p(size ?? 0) / Math.log1p(all) }} />
              <b>{figure(size)}</b>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
