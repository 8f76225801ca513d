// Pruning made visible: a strip that stands for every full assignment, and the wedge that a rejection casts on it.
import "./ruled-out.css";
import type { VNode } from "preact";
import type { Coverage, TreeNode } from "../../engine/core";
import type { Said } from "../../locales";
import { lettersIn } from "../../ui/letters";
import type { Point } from "./layout";

/** The height of the strip with its caption, and how far its ends are from those of the tree. */
export const STRIP = { height: 38, left: 20, right: 12 };
/** Closer dividers would bleach the strip. */
const MIN_DIVIDER_GAP = 0.003;
const MAX_SPREAD = 48;
const MAX_SLANT = 2;
const LABEL = { letter: 10.6, least: 84, gap: 9, reach: 28 };

export interface RuledOut {
  coverage: Coverage;
  caption: Said;
  toGo: string;
  /** What this step pruned, if anything. */
  wedge: Said | undefined;
}

/** The shares of the strip at which this step's part starts, and at which all that lies behind ends. */
function sharesOf({ whole, toGo, pruned }: Coverage): [from: number, to: number] {
  return [1 - (toGo + pruned) / whole, 1 - toGo / whole];
}

const block = (from: number, to: number): string => `M${from} 0H${to}v1H${from}z`;

export function Strip({ coverage, caption, toGo, nodes }: RuledOut & { nodes: TreeNode[] }): VNode {
  const [from, to] = sharesOf(coverage);
  // Counts are compared, since two shares of one point may round apart.
  const past = nodes.filter((node) => !node.future && coverage.whole - node.covers >= coverage.toGo);
  const dividers: number[] = [];
  for (const share of past.map((node) => node.covers / coverage.whole).sort((a, b) => a - b)) {
    if (share < from && share - (dividers.at(-1) ?? 0) >= MIN_DIVIDER_GAP) dividers.push(share);
  }
  const solved = past
    .filter((node) => node.solved !== undefined)
    .map(({ covers }) => block((covers - 1) / coverage.whole, covers / coverage.whole));
  return (
    <div class="ruled-out" style={{ "--letters": lettersIn(caption.lead + caption.rest + toGo) + 3 }}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect class="behind" width={to} height={1} />
        <path class="dividers" d={dividers.map((share) => `M${share} 0v1`).join("")} />
        <path class="solved" d={solved.join("")} />
        {coverage.pruned > 0 && <path class="pruned" d={block(from, to)} />}
      </svg>
      <p>
        <span>
          <b>{caption.lead}</b> {caption.rest}
        </span>{" "}
        <span>{toGo}</span>
      </p>
    </div>
  );
}

interface WedgeProps {
  coverage: Coverage;
  label: Said;
  apex: Point;
  /** Whether it may end on its part of the strip. In a large tree that is a hair's breadth, and far to one side. */
  isCoarse: boolean;
  /** Where the nodes are drawn. */
  nodes: Point[];
  /** The tree's drawing, whose lower edge the strip touches. */
  width: number;
  height: number;
}

export function Wedge({ coverage, label, apex, isCoarse, nodes, width, height }: WedgeProps): VNode {
  const onStrip = sharesOf(coverage).map((share) => STRIP.left + share * (width - STRIP.left - STRIP.right));
  const spread = Math.min(MAX_SPREAD, (height - apex.y) / 3);
  const reaches = isCoarse && Math.abs((onStrip[0] ?? 0) - apex.x) < MAX_SLANT * (height - apex.y);
  const [from = 0, to = 0] = reaches ? onStrip : [Math.max(1, apex.x - spread), Math.min(width - 1, apex.x + spread)];
  const foot = reaches ? height : height - 4;
  // The label stands beside the foot of the wedge, clear of its slanting side, and of the nodes if it can.
  const y = height - 28;
  const along = Math.max(0, (y - 16 - apex.y) / (height - apex.y));
  const sides = [from, to].flatMap((foot) => [foot, apex.x + (foot - apex.x) * along]);
  const clearance = LABEL.gap + (y - 18 < apex.y ? 24 : 0);
  const half = Math.max(LABEL.least, lettersIn(label.lead) * LABEL.letter) / 2;
  const level = nodes.filter((node) => Math.abs(node.y - y) < LABEL.reach).map((node) => node.x);
  const [right, left] = [Math.max(...sides) + clearance + half, Math.min(...sides) - clearance - half];
  const [room, last] = [half + LABEL.gap, width - half - 2];
  const pastNodes = Math.max(right, ...level.map((x) => x + room + LABEL.gap));
  const isFree = (x: number): boolean => x >= half && x <= last && level.every((node) => Math.abs(node - x) >= room);
  const x = [pastNodes, left, last].find(isFree) ?? (right <= last ? right : left);
  return (
    <g class="wedge">
      <path d={`M${apex.x} ${apex.y}L${to} ${foot}H${from}z`} style={{ transformOrigin: `${apex.x}px ${apex.y}px` }} />
      <text x={x} y={y}>
        <tspan class="count">{label.lead}</tspan>{" "}
        <tspan x={x} dy={20}>
          {label.rest}
        </tspan>
      </text>
    </g>
  );
}
