import "./compare.css";
import type { VNode } from "preact";
import { unpruned } from "../../engine/core";
import { range } from "../../notation";
import { change, settings } from "../../state";
import { text } from "../../text";
import { StopChoice } from "../header/method-menu";
import { Toggle } from "../parts/menu";
import { Progress } from "../parts/progress";
import { Chart, Legend, type Series } from "./chart";
import { unprunedNodes, useFigures } from "./figures";
import { MethodTable } from "./table";

const words = text.compare;
/** From here on, running every method to its end takes minutes. */
const LONG_N = 14;

export function Compare(): VNode {
  const { n, stop, given, blocked, mistake, tables } = settings.value;
  const figures = useFigures(n, stop);
  const { task, unfinished } = figures;
  const done: typeof figures.of = (method, size) =>
    figures.of(method, size)?.done ? figures.of(method, size) : undefined;

  const inTree = (series: Series, size: number): number | undefined => {
    if (series === "boards" || series === "permutations") return unprunedNodes(size, series);
    const result = done(series, size);
    return result && result.counts.placed + 1;
  };
  const levels = unpruned(n);
  const onLevel = (series: Series, level: number): number | undefined =>
    series === "boards" || series === "permutations" ? levels[series][level] : done(series, n)?.levels[level];

  const [nodes, arrays, scan] = [inTree("bitmask", n), done("arrays", n), done("scan", n)];
  // The tree's share says nothing of how far off a first solution is.
  const fraction =
    stop === "all"
      ? Math.min(...unfinished.map(({ method = "arrays", n }) => figures.of(method, n)?.progress ?? 0))
      : undefined;
  return (
    <div class="compare">
      <div class="view-head">
        <div>
          <p class="headline" role="status">
            <strong>{nodes ? words.lead(n, nodes, stop === "first") : words.unfinished(n)}</strong>
            {words.rest(unprunedNodes(n, "boards"))}
          </p>
          <p class="muted">
            {words.node} {(given.length + blocked.length > 0 || mistake) && <b>{words.emptyOnly}</b>}{" "}
            {n >= LONG_N && stop === "all" && words.long}
          </p>
        </div>
        <StopChoice />
      </div>
      <div class="costs">
        <div class="costs-head">
          <h2 class="heading">{words.caption}</h2>
          {unfinished.length > 0 &&
            (task.state === "running" ? (
              <Progress label={words.running(unfinished.length)} fraction={fraction} onCancel={task.cancel} />
            ) : (
              <button type="button" onClick={task.start}>
                {words.resume}
              </button>
            ))}
        </div>
        <div class="sideways">
          <MethodTable {...figures} />
        </div>
        {arrays && scan && <p class="why">{words.why(arrays.tested, arrays.cellsRead, scan.cellsRead)}</p>}
        <p class="muted">{words.key}</p>
      </div>
      <div class="charts">
        <Chart title={words.levels} axis={words.level} xs={range(n + 1)} marked={n} nodes={onLevel} asTable={tables} />
        <Chart title={words.growth} axis={words.size} xs={figures.sizes} marked={n} nodes={inTree} asTable={tables} />
        {!tables && <Legend />}
        <Toggle label={words.asTables} value={tables} onChange={(tables) => change({ tables })} />
      </div>
    </div>
  );
}
