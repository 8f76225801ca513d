// A line chart of node counts on a log scale, which can also be shown as a table.
import type { VNode } from "preact";
import { figure, power, t } from "../../locales";
import { range } from "../../ui/lists";
import { dataCells, Table } from "../../ui/table";
import { useSize } from "../../ui/use-size";

/** The lines of both charts, each drawn with its own dashes as well as its own colour. */
const SERIES = ["bitmask", "forward", "mrv", "permutations", "boards"] as const;
export type Series = (typeof SERIES)[number];

/** If neighbouring points are closer than this, only every second point is labelled. */
const MIN_LABEL_GAP = 32;

const nameOf = (series: Series): string => t(`series-${series}`);

export function ChartLegend(): VNode {
  return (
    <ul class="legend row">
      {SERIES.map((series) => (
        <li key={series}>
          <svg viewBox="0 0 28 8" aria-hidden="true">
            <path class={`series ${series}`} d="M2 4h24" />
          </svg>
          {nameOf(series)}
        </li>
      ))}
    </ul>
  );
}

interface ChartProps {
  title: string;
  axis: string;
  /** The values along the horizontal axis, which must be consecutive whole numbers. */
  xs: number[];
  /** The x at which backtracking's point is drawn larger, and is always labelled with its value. */
  marked: number;
  /** Returns the value of a series at `x`, or `undefined` while its search is unfinished. */
  nodes(series: Series, x: number): number | undefined;
  asTable: boolean;
  /** Whether a table of all five series would be too wide. It is then split into two tables. */
  isNarrow: boolean;
}

function ChartTables({ axis, xs, nodes, isNarrow }: ChartProps): VNode[] {
  return (isNarrow ? [SERIES.slice(0, 3), SERIES.slice(3)] : [SERIES]).map((columns) => (
    <Table key={columns[0]} columns={[axis, ...columns.map(nameOf)]}>
      {xs.map((x) => (
        <tr key={x}>
          <th scope="row">{x}</th>
          {dataCells(columns.map((series) => figure(nodes(series, x))))}
        </tr>
      ))}
    </Table>
  ));
}

function Plot({ title, axis, xs, marked, nodes }: ChartProps): VNode {
  const [ref, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const [first = 0, last = 1] = [xs[0], xs.at(-1)];
  const most = Math.max(1, ...SERIES.flatMap((series) => xs.map((x) => nodes(series, x) ?? 1)));
  const decades = Math.max(1, Math.ceil(Math.log10(most)));
  const across = (x: number): number => 44 + ((x - first) / (last - first)) * (width - 60);
  const up = (decade: number): number => height - 36 - (decade / decades) * (height - 46);
  const points = (series: Series): [x: number, value: number][] =>
    xs.map((x): [number, number] => [x, nodes(series, x) ?? 0]).filter(([, value]) => value > 0);
  const every = across(first + 1) - across(first) < MIN_LABEL_GAP ? 2 : 1;
  const isLabelled = (x: number, value: number): boolean =>
    x === marked || (first === 0 && last <= 10 && value < 1000 && (last - x) % every === 0);
  return (
    <div class="plot" ref={ref}>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={title}>
        {range(decades + 1)
          .filter((decade) => decade % Math.ceil(decades / 5) === 0)
          .map((decade) => (
            <g key={decade} transform={`translate(0 ${up(decade)})`}>
              <path class="grid" d={`M38 0H${width}`} />
              <text x={16} y={4}>
                {power(decade)}
              </text>
            </g>
          ))}
        {xs
          .filter((x) => x % Math.ceil(last / 12) === 0)
          .map((x) => (
            <text key={x} x={across(x)} y={height - 19}>
              {x}
            </text>
          ))}
        <text x={width / 2 + 14} y={height - 3}>
          {axis}
        </text>
        {SERIES.map((series) => (
          <polyline
            key={series}
            class={`series ${series}`}
            points={points(series)
              .map(([x, value]) => `${across(x)},${up(Math.log10(value))}`)
              .join(" ")}
          />
        ))}
        {points("bitmask").map(([x, value]) => (
          <g key={x} class="point" transform={`translate(${across(x)} ${up(Math.log10(value))})`}>
            <circle r={x === marked ? 5 : 3} />
            {isLabelled(x, value) && (
              <text y={-9} class={x === last && value >= 1000 ? "at-edge" : undefined}>
                {figure(value)}
              </text>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}

export function Chart(props: ChartProps): VNode {
  return (
    <section class="chart column sideways" aria-label={props.title} tabIndex={props.asTable ? 0 : undefined}>
      <h2 class="heading">{props.asTable ? props.title : t("compare-log-scale", { title: props.title })}</h2>
      {props.asTable ? <ChartTables {...props} /> : <Plot {...props} />}
    </section>
  );
}
