// Shows each method's costs in a table and two charts.
import type { VNode } from "preact";
import { settings } from "../../app/state";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { range } from "../../ui/lists";
import { Progress } from "../../ui/progress";
import { useSize } from "../../ui/use-size";
import { SettingToggle } from "../../watch/setting";
import { Chart, ChartLegend, type Series } from "./chart";
import type { Costs } from "./surveys";
import { MethodTable, tenths } from "./table";

/** The width that a chart's table needs for five columns of twelve digits. */
const TABLE_WIDTH = 720;

export function Methods(costs: Costs): VNode {
  const [measure, size] = useSize();
  const isNarrow = !!size && size.width < TABLE_WIDTH;
  const [{ n, stop, tables }, { task, unfinished }] = [settings.value, costs];
  const done: typeof costs.of = (method, size) => (costs.of(method, size)?.done ? costs.of(method, size) : undefined);

  const inTree = (series: Series, size: number): number | undefined => {
    if (series === "boards" || series === "permutations") return costs.unprunedNodes(series, size);
    const result = done(series, size);
    return result && result.counts.placed + 1;
  };
  const onLevel = (series: Series, level: number): number | undefined =>
    series === "boards" || series === "permutations"
      ? costs.unprunedLevels(series, n)?.[level]
      : done(series, n)?.levels[level];

  const [arrays, scan] = [done("arrays", n), done("scan", n)];
  // A search for the first solution shows no fraction: how much of the tree it has covered does not tell how long is
  // left.
  const fraction =
    stop === "all"
      ? Math.min(...unfinished.map(({ method = "arrays", n }) => costs.of(method, n)?.progress ?? 0))
      : undefined;
  return (
    <>
      <div class="costs column">
        <div class="costs-head row">
          <h2 class="heading">{t("compare-caption")}</h2>
          {unfinished.length > 0 &&
            (task.state === "running" ? (
              <Progress
                label={t("compare-running", { count: unfinished.length })}
                fraction={fraction}
                onCancel={task.cancel}
              />
            ) : (
              <Button onClick={task.start}>{t("compare-resume")}</Button>
            ))}
        </div>
        <div class="sideways">
          <MethodTable {...costs} />
        </div>
        {arrays && scan && (
          <p class="why">
            {t("compare-why", { tests: arrays.tested, times: tenths(scan.cellsRead / arrays.cellsRead) })}
          </p>
        )}
        <p class="muted">{t("compare-key")}</p>
      </div>
      <div class={`charts ${tables ? "as-tables wrap" : "column"}`} ref={measure}>
        <Chart
          title={t("compare-levels")}
          axis={t("compare-levels.axis")}
          xs={range(n + 1)}
          marked={n}
          nodes={onLevel}
          asTable={tables}
          isNarrow={isNarrow}
        />
        <Chart
          title={t("compare-growth")}
          axis={t("compare-growth.axis")}
          xs={costs.sizes}
          marked={n}
          nodes={inTree}
          asTable={tables}
          isNarrow={isNarrow}
        />
        {!tables && <ChartLegend />}
        <SettingToggle name="tables" />
      </div>
    </>
  );
}
