// Draws the graph, with each vertex on the band of its level. Clicking two vertices adds or removes their edge.
import type { VNode } from "preact";
import type { ColouringEvent, ColouringFacts, ColouringRejection } from "../../engine/core";
import { t } from "../../locales";
import { PICTURE } from "../../panels/bands";
import type { Mini } from "../../panels/tree/tree-figure";
import { type Pair, range, samePair } from "../../ui/lists";
import { useGrid } from "../../ui/use-grid";
import { focusOf } from "../focus";
import type { PictureProps } from "../problem";
import { type ColouringSettings, type Graph, withEdgeToggled } from "./graph";
import { colourName, Paint } from "./paint";

export interface GraphDrawing {
  graph: Graph;
  /** Each vertex's place along its band, from 0 to 1. */
  xs: number[];
  base: number;
}

export type GraphProps = PictureProps<ColouringSettings, ColouringEvent, ColouringFacts, ColouringRejection> &
  GraphDrawing;

/** The room to the right of the graph for the name of each vertex's colour. */
const NAMES_WIDTH = 62;
/** The most room that the colours to pick from may take. They replace the names when a question is asked. */
const PALETTE_WIDTH = 176;

export function GraphPicture(props: GraphProps): VNode {
  const { graph, xs, base, scene, question, pointed, onPoint, onEdit } = props;
  const { vertices, edges, colours, names } = graph;
  const band = PICTURE.side / vertices;
  const radius = Math.min(24, band * 0.44);
  const swatch = Math.min(34, Math.max(band, 26), PALETTE_WIDTH / colours);
  const width = PICTURE.side - (question ? swatch * colours + 6 : NAMES_WIDTH);
  const at = (vertex: number): Pair => [
    radius + 4 + (xs[vertex] ?? 0) * (width - 2 * radius - 17),
    (vertex + 0.5) * band,
  ];
  const { choice, kind, rejection } = focusOf(props);
  const blamed = rejection?.neighbours ?? [];
  const colourOf = (vertex: number): number | undefined => scene.frame.chosen[vertex]?.[1];
  // The vertex that was clicked first, while the user chooses the other end of an edge.
  const held = pointed?.at[0];

  const join = ([vertex]: Pair): void => {
    onPoint?.(held === undefined ? { part: "vertex", at: [vertex, 0] } : undefined);
    if (held !== undefined && held !== vertex) onEdit?.(withEdgeToggled(graph, [held, vertex]));
  };
  const swatchBox = ([vertex, colour]: Pair) => ({
    x: PICTURE.side - (colours - colour) * swatch,
    y: vertex * band,
    width: swatch,
    height: band,
  });
  const reach = Math.min(radius + 6, band / 2);
  const vertexBox = ([vertex]: Pair) => ({
    x: at(vertex)[0] - radius - 6,
    y: at(vertex)[1] - reach,
    width: 2 * radius + 12,
    height: 2 * reach,
  });
  const onPick = question ? question.onPick : onEdit && join;
  const [grid, cursor] = useGrid({
    rows: vertices,
    columns: question ? colours : 1,
    boxOf: question ? swatchBox : vertexBox,
    onPick,
    describe([vertex, offered]) {
      const colour = question ? offered : colourOf(vertex);
      const joined = edges.flatMap((edge) => (edge.includes(vertex) ? [edge[0] + edge[1] - vertex + base] : []));
      const args = { vertex: vertex + base, joined: joined.join(", ") || undefined, held: held === vertex };
      return t("colouring-vertex", { ...args, colour: colour === undefined ? undefined : colourName(colour) });
    },
  });

  const isBlamed = ([a, b]: Pair): boolean =>
    (a === choice?.[0] && blamed.includes(b)) || (b === choice?.[0] && blamed.includes(a));
  const line = ([a, b]: Pair): string => `M${at(a)}L${at(b)}`;
  function vertexAt(vertex: number): VNode {
    const look = kind === "solution" || vertex === choice?.[0] ? kind : undefined;
    // A colour that has just been rejected or undone is still drawn for this step, but faintly.
    const passing = (look === "reject" || look === "undo") && colourOf(vertex) === undefined ? choice?.[1] : undefined;
    const colour = colourOf(vertex) ?? passing;
    const [x, y] = at(vertex);
    return (
      <g key={vertex} class={`vertex ${look ?? ""} ${held === vertex ? "held" : ""}`}>
        <text class="vertex-name" x={-PICTURE.margin / 2} y={y} dy=".35em">
          {names?.[vertex]}
        </text>
        <g transform={`translate(${x} ${y}) scale(${radius})`}>
          <Paint colour={colour} label={String(vertex + base)} />
          {passing !== undefined && <circle class="veil" r={1} />}
          {(look || held === vertex) && <circle class="ring" r={1.14} />}
          {look === "reject" && <path class="ring-cross" d="M.75-1.25l.6.6m0-.6l-.6.6" />}
        </g>
        {!question && colour !== undefined && (
          <text
            class={`colour-name ${passing === undefined ? "" : "passing"}`}
            x={width}
            y={y}
            dy=".35em"
            font-size={Math.min(17, band * 0.7)}
          >
            {colourName(colour)}
          </text>
        )}
      </g>
    );
  }
  function swatchAt(cell: Pair): VNode {
    const skipped = question?.wrong?.slip === "skipped" && samePair(question.wrong.choice, cell);
    const look = kind === "reject" && samePair(choice, cell) ? "reject" : skipped ? "place" : "";
    const [x, y] = [swatchBox(cell).x + swatch / 2, at(cell[0])[1]];
    return (
      <g
        key={`${cell}`}
        class={`swatch ${look}`}
        transform={`translate(${x} ${y}) scale(${Math.min(swatch, band) * 0.42})`}
      >
        <Paint colour={cell[1]} label={String(cell[1] + base)} />
        {look && <circle class="ring" r={1.14} />}
      </g>
    );
  }

  return (
    <svg
      class="graph drawing"
      viewBox={PICTURE.viewBox}
      role="img"
      aria-label={t("colouring-picture")}
      {...(onPick && grid)}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group cannot take focus */}
      <g aria-hidden="true" data-picture>
        {onPick && (
          <text
            class="graph-hint"
            x={question ? PICTURE.side : -PICTURE.margin + 6}
            y={-10}
            text-anchor={question ? "end" : "start"}
          >
            {question
              ? t("colouring-palette")
              : t("colouring-join", { held: held === undefined ? undefined : held + base })}
          </text>
        )}
        <path class="graph-edges" d={edges.map(line).join("")} />
        {edges.filter(isBlamed).map((edge) => (
          <path key={`${edge} ${choice}`} class="blamed" d={line(edge)} />
        ))}
        {range(vertices).map(vertexAt)}
        {question && range(vertices).flatMap((vertex) => range(colours).map((colour) => swatchAt([vertex, colour])))}
      </g>
      {onPick && cursor}
    </svg>
  );
}

/** Draws a small graph with no labels. It is hidden from screen readers, so its parent must describe it in words. */
export function MiniGraph({
  graph: { vertices, edges },
  xs,
  chosen,
  rejected,
  box,
}: GraphDrawing & Parameters<Mini>[0]): VNode {
  const radius = Math.min(13, Math.max(6.5, 46 / vertices));
  const at = (vertex: number): number[] =>
    [xs[vertex] ?? 0, vertices > 1 ? vertex / (vertices - 1) : 0.5].map(
      (part) => radius + 2 + part * (96 - 2 * radius),
    );
  return (
    <svg class={box ? undefined : "mini-graph drawing"} viewBox="0 0 100 100" aria-hidden="true" {...box}>
      <rect class="mini-paper" width={100} height={100} />
      <path class="graph-edges" d={edges.map(([a, b]) => `M${at(a)}L${at(b)}`).join("")} />
      {range(vertices).map((vertex) => (
        <g key={vertex} transform={`translate(${at(vertex)}) scale(${radius})`}>
          <Paint colour={(vertex === rejected?.[0] ? rejected : chosen[vertex])?.[1]} />
          {vertex === rejected?.[0] && <path class="ring-cross" d="M-.8-.8l1.6 1.6m0-1.6l-1.6 1.6" />}
        </g>
      ))}
    </svg>
  );
}
