import "./compare.css";
import type { VNode } from "preact";
import { settings } from "../../app/state";
import { figure, gap, sentenceOf, t } from "../../locales";
import { STOPS } from "../../problems/keys";
import { SettingOptions } from "../../watch/setting";
import { Bars } from "./bars";
import { Methods } from "./methods";
import { useCosts } from "./surveys";

/** From this n on, running every method to its end takes minutes or more, and the page says so. */
const LONG_N = 14;

export function Compare(): VNode {
  const { n, stop, given, blocked, mistake, part } = settings.value;
  const costs = useCosts(n, stop);
  const backtracking = costs.of("bitmask", n);
  const nodes = backtracking?.done ? backtracking.counts.placed + 1 : undefined;
  const unpruned = costs.unprunedNodes("boards", n);
  const { lead, rest } = sentenceOf("", "compare-headline", {
    n,
    stop,
    nodes: nodes && figure(nodes),
    unpruned: unpruned && figure(unpruned),
  });
  return (
    <div class="compare">
      <div class="view-head row">
        <div>
          <p class="headline" role="status">
            <strong>{lead}</strong>
            {rest}
          </p>
          <p class="muted">
            {t("compare-node")}
            {gap()}
            {(given.length + blocked.length > 0 || mistake) && <b>{t("compare-empty-only")}</b>}
            {gap()}
            {n >= LONG_N && stop === "all" && t("compare-long")}
          </p>
        </div>
        <SettingOptions name="stop" of={STOPS} />
      </div>
      {part !== "methods" && <Bars {...{ n, stop, nodes, costs }} />}
      {part !== "bars" && <Methods {...costs} />}
    </div>
  );
}
