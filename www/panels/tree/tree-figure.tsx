import "./tree.css";
import type { SVGAttributes, VNode } from "preact";
import type { Choice } from "../../engine/core";
import { t } from "../../locales";
import {
  BADGE_WIDTH,
  CROSS_WIDTH,
  DIAMOND,
  DOT_RADIUS,
  drawnNodes,
  edgeOf,
  fontSizeOf,
  type Layout,
  type Placed,
  pathTo,
  sideOf,
  type TreeStyle,
} from "./layout";

/** A small picture of some choices, with a `box` if it is drawn inside another SVG. */
export type Mini = (made: { chosen: Choice[]; rejected?: Choice; box?: SVGAttributes<SVGSVGElement> }) => VNode;

export function madeAt(node: Placed): { chosen: Choice[]; rejected?: Choice } {
  const chosen = pathTo(node);
  return { chosen, rejected: node.kind === "reject" ? chosen.pop() : undefined };
}

interface FigureProps extends TreeStyle {
  layout: Layout;
  mini: Mini;
  /** Makes a node interactive. */
  attributes?: (node: Placed) => SVGAttributes<SVGGElement>;
  /** Nodes that the user has opened, and can fold again. */
  opened?: number[];
  pointed?: Placed | undefined;
}

/** How far up its edge a caption stands, as a share of a slanted one or a length of a square one, and the height of its lines. */
const CAPTION = { place: 0.36, underElbow: 20, line: 11.5 };

function lookOf(node: Placed): string {
  const states = { live: node.live, fruitful: node.fruitful, solved: node.solved !== undefined, failed: node.failed };
  return [node.kind, ...Object.keys(states).filter((state) => states[state as keyof typeof states])].join(" ");
}

const tagOf = (node: Placed, pointed: Placed | undefined): string =>
  node.above?.live || node === pointed ? node.tag : "";

/** What is written on a node, which its name must begin with for voice control to find it. */
export function writingOn(node: Placed, labels: TreeStyle["labels"], pointed: Placed | undefined): string {
  const isKilled = labels === "position" && node.label && (node.kind === "reject" || node.failed);
  const writing = [
    node.badge,
    node.label,
    isKilled && t("tree-killed"),
    node.note,
    ...node.caption,
    tagOf(node, pointed),
  ]
    .filter(Boolean)
    .join(" ");
  return writing && `${writing}:`;
}

const cross = (arm: number): string => `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`;

function Shape({ node, layout, mini, labels, ...style }: FigureProps & { node: Placed }): VNode {
  const { reach, kind, label } = node;
  const dot = Math.min(layout.radius, DOT_RADIUS);
  // The root has no band to hold a picture.
  const boards = style.boards && kind !== "root";
  const radius = boards ? layout.radius : dot;
  if (kind === "reject" && !label) {
    return (
      <>
        <circle class="halo" r={node.live ? dot : Math.min(dot, 10)} />
        <path class="cross" d={cross(dot * (node.live ? 0.45 : 0.38))} />
      </>
    );
  }
  const corner = radius * DIAMOND;
  const isDead = kind === "reject" || node.failed;
  const crossAt = layout.crossesBeside ? [sideOf(node) * (reach + 6), 0] : [0, radius + 7];
  const body = { x: -reach, y: -radius, width: 2 * reach, height: 2 * radius };
  return (
    <>
      {boards ? (
        <>
          {mini({ ...madeAt(node), box: body })}
          <rect class="frame" {...body} />
        </>
      ) : node.solved !== undefined ? (
        <path class="body" d={`M0 ${-corner}L${reach * DIAMOND} 0L0 ${corner}L${-reach * DIAMOND} 0z`} />
      ) : kind === "root" && !label ? (
        <circle class="body" r={7} />
      ) : (
        <rect class="body" rx={radius} {...body} />
      )}
      {boards ? (
        labels !== "choice" && (
          <text class="note" x={radius + 2} y={-radius + 4} text-anchor="start">
            {label}
          </text>
        )
      ) : (
        <text class="label" dy=".35em">
          {label}
        </text>
      )}
      {isDead && labels === "position" ? (
        <text class="killed" y={radius + 12}>
          {` ${t("tree-killed")}`}
        </text>
      ) : (
        isDead && <path class="cross" transform={`translate(${crossAt})`} d={cross(3.5)} />
      )}
    </>
  );
}

/** The count of a folded node, or the minus that folds an opened one. */
function Badge({ node: { badge, reach }, radius }: { node: Placed; radius: number }): VNode {
  const [width, height] = [badge ? BADGE_WIDTH : 18, Math.min(2 * radius - 3, 17)];
  // In a wide font, "990M" would run out of its box.
  const squeezed = /^\d{3}\D/.test(badge) && { textLength: BADGE_WIDTH - 5, lengthAdjust: "spacingAndGlyphs" };
  return (
    <g class="badge">
      <rect class="fold" y={-height / 2} width={reach + width} height={height} rx={4} />
      {/* The space keeps it apart from the label, for a screen reader. */}
      <text x={reach + width / 2 - 0.5} dy=".35em" {...squeezed}>{`${badge || "−"} `}</text>
    </g>
  );
}

/** Under a cross, or at its corner if the bands are low. The wedge hangs from the live one, whose right is empty. */
function Tag({ node, layout: { radius } }: { node: Placed; layout: Layout }): VNode {
  const dot = Math.min(radius, DOT_RADIUS);
  const usual =
    dot < DOT_RADIUS
      ? { x: dot * 0.5, y: dot + 1, "font-size": 9, "text-anchor": "start" }
      : { y: 17, "font-size": 12 };
  const place = node.live ? { x: dot + 4, dy: ".35em", "text-anchor": "start" } : usual;
  return (
    <text class="tag" {...place}>
      {node.tag}
    </text>
  );
}

/** Part of the way up a node's edge, or beside the node if the levels are close. */
function Caption({ node, layout, hasBadge }: { node: Placed; layout: Layout; hasBadge: boolean }): VNode {
  const [{ x, y, reach, kind, caption, above = node }, side] = [node, sideOf(node)];
  const left = layout.isLow
    ? side * (reach + 4 + (kind === "reject" ? CROSS_WIDTH : 0)) + (side > 0 && hasBadge ? BADGE_WIDTH : 0)
    : (layout.elbow ? 0 : (above.x - x) * CAPTION.place) + side * 5;
  const rise = layout.elbow ? CAPTION.underElbow : (y - above.y) * CAPTION.place;
  const foot = layout.isLow ? 4 : (caption.length > 1 ? 3 : -2) - rise;
  return (
    <text class="caption" text-anchor={side < 0 ? "end" : "start"}>
      {caption.map((line, index) => (
        <tspan key={index} x={left} y={foot - (caption.length - 1 - index) * CAPTION.line}>{` ${line}`}</tspan>
      ))}
    </text>
  );
}

/** The tree itself, as a group to be placed in an SVG. */
export function TreeFigure(props: FigureProps): VNode {
  const { radius, nodes } = props.layout;
  const edge = (node: Placed): string => edgeOf(node, props.layout);
  const weight = (node: Placed): number => (node.live ? 2 : Number(node.fruitful));
  const real = drawnNodes(props.layout, props);
  const hasBadge = (node: Placed): boolean => !!(node.badge || props.opened?.includes(node.step)) && !node.live;
  const ghosts = nodes.filter((node) => node.kind === "ghost" && !node.future);
  return (
    <g class="tree-figure" font-size={fontSizeOf(radius)}>
      <g>
        <path class="ghost-edges" d={ghosts.map(edge).join("")} />
        <path class="ghost-dots" d={ghosts.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
        {real
          .toSorted((a, b) => weight(a) - weight(b))
          .map((node) => node.above && <path key={node.id} class={`edge ${lookOf(node)}`} d={edge(node)} />)}
      </g>
      {real.map((node) => (
        <g
          key={node.id}
          class={`node ${lookOf(node)}`}
          transform={`translate(${node.x} ${node.y})`}
          {...props.attributes?.(node)}
        >
          {hasBadge(node) && <Badge node={node} radius={radius} />}
          <Shape {...props} node={node} />
          {node.caption.length > 0 && <Caption node={node} layout={props.layout} hasBadge={hasBadge(node)} />}
          {(props.onPaper ? node.tag : tagOf(node, props.pointed)) && <Tag node={node} layout={props.layout} />}
          {node.note && (
            <text
              class="note"
              y={-(node.kind === "reject" && !node.label ? 6 : radius) - 3}
              x={node.above && node.above.x < node.x ? 6 : -6}
            >
              {` ${node.note}`}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
