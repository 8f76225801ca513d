// Draws what pruning saves. The strip stands for all full assignments, and a wedge for the
// subtree that a rejection prunes.
import "./ruled-out.css";
import type { VNode } from "preact";
import type { Coverage, TreeNode } from "../../engine/core";
import type { SentenceParts } from "../../locales";
import { lettersIn } from "../../ui/letters";
import type { Point } from "./layout";

/** The height of the strip with its caption, and how far its ends are from those of the tree. */
export const STRIP = { height: 38, left: 20, right: 12 };
/** The least gap between dividers, as a share of the strip. Closer dividers would hide the strip's colour. */
const MIN_DIVIDER_GAP = 0.003;
const MAX_SPREAD = 48;
const MAX_SLANT = 2;
const LABEL = { letter: 10.6, least: 84, gap: 9, reach: 28 };

export interface RuledOut {
  coverage: Coverage;
  caption: SentenceParts;
  toGo: string;
  /** What this step pruned, if anything. */
  wedge: SentenceParts | undefined;
}

/**
 * Returns where the part that this step pruned starts and ends, as shares of the strip. The search
 * has passed all up to `to`.
 */
function sharesOf({ whole, toGo, pruned }: Coverage): [from: number, to: number] {
  return [1 - (toGo + pruned) / whole, 1 - toGo / whole];
}

const block = (from: number, to: number): string => `M${from} 0H${to}v1H${from}z`;

export function Strip({ coverage, caption, toGo, nodes }: RuledOut & { nodes: TreeNode[] }): VNode {
  const [from, to] = sharesOf(coverage);
  // We compare counts and not shares, because two shares that should be equal may be rounded differently.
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
  label: SentenceParts;
  apex: Point;
  /**
   * Whether the wedge may end on its part of the strip. In a large tree that part is too thin to
   * see, and far to one side.
   */
  isCoarse: boolean;
  /** Where the nodes are drawn. */
  nodes: Point[];
  /** The size of the tree's drawing. The strip lies along its lower edge. */
  width: number;
  height: number;
}

export function Wedge({ coverage, label, apex, isCoarse, nodes, width, height }: WedgeProps): VNode {
  const onStrip = sharesOf(coverage).map((share) => STRIP.left + share * (width - STRIP.left - STRIP.right));
  const spread = Math.min(MAX_SPREAD, (height - apex.y) / 3);
  const reaches = isCoarse && Math.abs((onStrip[0] ?? 0) - apex.x) < MAX_SLANT * (height - apex.y);
  const [from = 0, to = 0] = reaches ? onStrip : [Math.max(1, apex.x - spread), Math.min(width - 1, apex.x + spread)];
  const foot = reaches ? height : height - 4;
  // The label stands beside the foot of the wedge. It keeps clear of the slanting side and, if possible, of the nodes.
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
