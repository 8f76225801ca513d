import type { ComponentChildren, SVGAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import type { Square } from "../../engine/core";
import type { Notation } from "../../notation";
import { BOARD } from "./board";

const MOVES: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

interface GridOptions {
  notation: Notation;
  /** What a screen reader says of a square. */
  describe: (square: Square) => string;
  /** The pointer or the keyboard is on a square, or has left the board. */
  onPoint?: (square: Square | undefined) => void;
  /** A click, a tap, Enter or Space. */
  onPick?: (square: Square) => void;
}

/** Makes a `Board` one tab stop, whose squares the arrow keys visit. */
export function useSquareGrid({ notation: { n }, describe, onPoint, onPick }: GridOptions): {
  attributes: SVGAttributes<SVGSVGElement>;
  cells: ComponentChildren;
} {
  const id = useId();
  const [wanted, setCursor] = useState<Square>([0, 0]);
  const onBoard = (square: Square): Square => square.map((index) => Math.max(0, Math.min(n - 1, index))) as Square;
  const cursor = onBoard(wanted);
  const cell = BOARD.side / n;

  const squareAt = (event: MouseEvent): Square | undefined => {
    const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return Math.min(x, y) >= 0 && Math.max(x, y) < BOARD.side
      ? [Math.floor(y / cell), Math.floor(x / cell)]
      : undefined;
  };

  const cellId = `${id}-${cursor.join("-")}`;
  return {
    attributes: {
      role: "grid",
      tabindex: 0,
      "aria-activedescendant": cellId,
      "aria-rowcount": n,
      "aria-colcount": n,
      style: onPick && "cursor: pointer",
      // A click must not take the arrow keys away from the search.
      onMouseDown: (event) => event.preventDefault(),
      onPointerMove: (event) => onPoint?.(squareAt(event)),
      onPointerLeave: (event) => event.pointerType === "mouse" && onPoint?.(undefined),
      onFocus: () => onPoint?.(cursor),
      onBlur: () => onPoint?.(undefined),
      onClick(event) {
        const square = squareAt(event);
        onPoint?.(square);
        if (!square) return;
        setCursor(square);
        onPick?.(square);
      },
      onKeyDown(event) {
        const move = MOVES[event.key];
        if (move) {
          const next = onBoard([cursor[0] + move[0], cursor[1] + move[1]]);
          setCursor(next);
          onPoint?.(next);
        } else if (onPick && (event.key === "Enter" || event.key === " ")) {
          onPick(cursor);
        } else {
          return;
        }
        event.preventDefault();
      },
    },
    // Only the cursor's cell exists: a thousand of them would slow every step of a large board.
    cells: (
      // biome-ignore-start lint/a11y/useSemanticElements: SVG has no table elements
      <g role="row" aria-rowindex={cursor[0] + 1}>
        <rect
          key={cellId}
          id={cellId}
          role="gridcell"
          aria-colindex={cursor[1] + 1}
          aria-label={describe(cursor)}
          class="grid-cursor"
          x={cursor[1] * cell}
          y={cursor[0] * cell}
          width={cell}
          height={cell}
        />
      </g>
      // biome-ignore-end lint/a11y/useSemanticElements: as above
    ),
  };
}
