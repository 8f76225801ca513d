import "./board.css";
import type { SVGAttributes, VNode } from "preact";
import type { Square } from "../../../engine/core";
import { cellsPath, range } from "../../../ui/lists";
import { queenAt } from "./queen";

interface MiniBoardProps {
  n: number;
  queens: Square[];
  blocked?: Square[];
  rejected?: Square | undefined;
  /** Position and size, when it is drawn inside another SVG. */
  box?: SVGAttributes<SVGSVGElement>;
}

/**
 * Draws the squares. Each row's dark squares are one dashed line, which keeps the path short for a gallery of boards.
 */
export function Checks({ n }: { n: number }): VNode {
  const rows = range(n).map((row) => `M${1 - (row % 2)} ${row + 0.5}H${n}`);
  return (
    <>
      <rect class="light-squares" width={n} height={n} />
      <path class="dark-squares" d={rows.join("")} />
    </>
  );
}

/** Inside another drawing a board is tiny and one of hundreds, so its queens have a plainer shape. */
const crown = ([row, col]: Square): string => `M${col + 0.16} ${row + 0.9}l-.13-.72.28.22.19-.34.19.34.28-.22-.13.72z`;

/**
 * Draws a board that is too small for labels. Screen readers skip it, so its parent must say in words what it shows.
 */
export function MiniBoard({ n, queens, blocked = [], rejected, box }: MiniBoardProps): VNode {
  return (
    <svg class={box ? undefined : "mini-board drawing"} viewBox={`0 0 ${n} ${n}`} aria-hidden="true" {...box}>
      <Checks n={n} />
      {blocked.length > 0 && <path class="blocked" d={cellsPath(blocked)} />}
      {box ? (
        <path class="queen" d={queens.map(crown).join("")} />
      ) : (
        <path
          class="queen"
          transform="scale(.01)"
          d={queens.map(([row, col]) => queenAt(100 * col, 100 * row)).join("")}
        />
      )}
      {rejected && <path class="mini-cross" d={`M${rejected[1] + 0.2} ${rejected[0] + 0.2}l.6.6m0-.6l-.6.6`} />}
    </svg>
  );
}
