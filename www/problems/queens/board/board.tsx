import "./board.css";
import type { VNode } from "preact";
import type { Square } from "../../../engine/core";
import { t } from "../../../locales";
import { PICTURE } from "../../../panels/bands";
import { cellsPath, has, keysOf, range, samePair } from "../../../ui/lists";
import { useGrid } from "../../../ui/use-grid";
import type { BoardNotation } from "../notation";
import { Checks } from "./mini-board";
import { QUEEN } from "./queen";

/**
 * The square that this step is about. The kind `tried` is a rejection by a method that sets the
 * queen down before the test.
 */
export interface Spot {
  square: Square;
  kind: "place" | "reject" | "tried" | "undo";
  /** A new value replays the motion. */
  key: number | string;
}

export interface BoardPicture {
  notation: BoardNotation;
  queens: Square[];
  given?: Square[];
  blocked?: Square[];
  /** The squares that are marked with a cross. */
  attacked?: Square[];
  /** Lines of attack, each from a queen to her target. */
  attacks?: [Square, Square][];
  spot?: Spot | undefined;
  /** The queens that were taken back just before the one on `spot`. */
  lifted?: Square[];
  /** The queens that a student's program has failed to take back, which are ringed. */
  leftBehind?: Square[];
  /** The squares that a test reads, which are marked with a dot. */
  read?: Square[];
  /** The squares that are tinted blue, such as those on the lines that the user points at. */
  lit?: Square[];
  /** A queen that is drawn only as a preview, and the last square of each line that she would attack. */
  preview?: { square: Square; ends: Square[] } | undefined;
  /**
   * The line (a row, or a column in a search by column) that the running call fills, and one that has no square left.
   */
  activeLine?: number | undefined;
  failedLine?: number | undefined;
  solved?: boolean;
}

interface BoardProps extends BoardPicture {
  label: string;
  /** Giving either of these two makes the squares interactive. */
  onPoint?: (square: Square | undefined) => void;
  onPick?: (square: Square) => void;
}

interface Piece {
  square: Square;
  look: string;
}

/**
 * Draws the queens. A line's queen is the same element from try to try, so that she slides along her line. board.css
 * moves her by `--row` and `--col`. The `transform` attribute is for exported files, which have no style sheet.
 */
function Queens({ pieces, notation }: { pieces: Piece[]; notation: BoardNotation }): VNode {
  const earlierInLine: number[] = [];
  return (
    <g>
      {pieces.map(({ square, look }) => {
        const [[row, col], [line]] = [square, notation.split(square)];
        earlierInLine[line] = (earlierInLine[line] ?? -1) + 1;
        return (
          <g
            key={`${line} ${earlierInLine[line]}`}
            class="piece"
            transform={`translate(${col} ${row}) scale(.01)`}
            style={{ "--row": row, "--col": col, "--turn": line / notation.n }}
          >
            <path class={`queen ${look}`} d={QUEEN} transform={look === "undo" ? "translate(0 -9)" : undefined} />
          </g>
        );
      })}
    </g>
  );
}

/** Returns a path with a small cross in the middle of each square. */
function crosses(squares: Square[], arm: number): string {
  const cross = `m${0.5 - arm} ${0.5 - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return squares.map(([row, col]) => `M${col} ${row}${cross}`).join("");
}

function Labels({ notation, activeLine }: BoardPicture): VNode {
  const { n, by } = notation;
  const cell = PICTURE.side / n;
  const label = (axis: string, index: number, x: number, y: number, name: string): VNode | false => {
    const active = by === axis && index === activeLine;
    // Two digits are wider than a column of the largest boards, so every second label is left out there.
    const crowded = axis === "column" && n > 22 && index % 2 === 1 && name.length > 1;
    return (
      !crowded && (
        <text x={x} y={y} dy=".35em" class={active ? "active" : undefined}>
          {name}
        </text>
      )
    );
  };
  return (
    <g class="board-labels" style={{ "--size": Math.min(16, Math.max(9, cell * 0.62)) }}>
      {range(n).map((row) => label("row", row, -PICTURE.margin / 2 - 1, (row + 0.5) * cell, notation.row(row)))}
      {range(n).map((col) => label("column", col, (col + 0.5) * cell, -11, notation.col(col)))}
    </g>
  );
}

function Attack({ from: [row, col], to }: { from: Square; to: Square }): VNode {
  const [down, right] = [to[0] - row, to[1] - col];
  // The line stops near the edge of the target square, to leave the queen there in view.
  const [endRow, endCol] = [to[0] - Math.sign(down) * 0.4, to[1] - Math.sign(right) * 0.4];
  return <path class="attack" pathLength={1} d={`M${col + 0.5} ${row + 0.5}L${endCol + 0.5} ${endRow + 0.5}`} />;
}

function Preview({ square: [row, col], ends, width }: { square: Square; ends: Square[]; width: number }): VNode {
  const lines = ends.map((end) => `M${col + 0.5} ${row + 0.5}L${end[1] + 0.5} ${end[0] + 0.5}`);
  return (
    <g class="preview">
      <path class="preview-lines" stroke-width={width} d={lines.join("")} />
      <path transform={`translate(${col} ${row}) scale(.01)`} d={QUEEN} />
    </g>
  );
}

export function Board(props: BoardProps): VNode {
  const { notation, queens, given = [], blocked = [], attacked = [], attacks = [], spot, read = [], lit = [] } = props;
  const { n } = notation;
  const pixel = n / PICTURE.side;
  const arm = Math.min(5 * pixel, 0.18);
  const line = (index: number | undefined, look: string): VNode | false => {
    const box = notation.by === "row" ? { y: index, width: n, height: 1 } : { x: index, width: 1, height: n };
    return index !== undefined && index < n && <rect class={look} stroke-width={2.5 * pixel} {...box} />;
  };
  const lookOf = (queen: Square): string =>
    spot?.kind === "place" && samePair(spot.square, queen)
      ? "place"
      : has(given, queen)
        ? "given"
        : props.solved
          ? "solved"
          : "";
  const pieces = [
    ...queens.map((square) => ({ square, look: lookOf(square) })),
    ...(spot && spot.kind !== "place" ? [{ square: spot.square, look: spot.kind }] : []),
    ...(props.lifted ?? []).toReversed().map((square) => ({ square, look: "undo" })),
  ];
  // A cross under a queen would show between the points of her crown.
  const occupied = new Set(pieces.map(({ square: [row, col] }) => row * n + col));
  const crossed = attacked.filter(([row, col]) => !occupied.has(row * n + col));
  const states = { given, queen: queens, blocked, attacked };
  const [grid, cursor] = useGrid({
    rows: n,
    columns: n,
    onPoint: props.onPoint,
    onPick: props.onPick,
    boxOf: ([row, col]) => ({ x: col / pixel, y: row / pixel, width: 1 / pixel, height: 1 / pixel }),
    describe: (at) =>
      t("queens-square", { at: notation.square(at), state: keysOf(states).find((state) => has(states[state], at)) }),
  });
  const isInteractive = props.onPoint ?? props.onPick;

  return (
    <svg
      class="board drawing"
      viewBox={PICTURE.viewBox}
      role="img"
      aria-label={props.label}
      {...(isInteractive && grid)}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group cannot take focus */}
      <g aria-hidden="true">
        <Labels {...props} />
        <g transform={`scale(${PICTURE.side / n})`} data-picture>
          <g class="checks">
            <Checks n={n} />
          </g>
          <path class="attacked" stroke-width={arm / 2.6} d={crosses(crossed, arm)} />
          <path class="blocked" d={cellsPath(blocked)} />
          <path class="given-square" d={cellsPath(given)} />
          <path class="lit" d={cellsPath(lit)} />
          {line(props.activeLine, "active-line")}
          {line(props.failedLine, "failed-line")}
          {spot && (
            <rect
              key={spot.key}
              class={`spot ${spot.kind}`}
              x={spot.square[1]}
              y={spot.square[0]}
              width={1}
              height={1}
              stroke-width={Math.min(2 * pixel, 0.1)}
            />
          )}
          {props.leftBehind?.map(([row, col]) => (
            <rect
              key={`${row} ${col}`}
              class="left-behind"
              x={col + 0.05}
              y={row + 0.05}
              width={0.9}
              height={0.9}
              rx={0.12}
            />
          ))}
          <g key={`attacks ${spot?.key}`} stroke-width={Math.min(4 * pixel, 0.14)}>
            {attacks.map(([from, to]) => (
              <Attack key={`${from} ${to}`} from={from} to={to} />
            ))}
          </g>
          <Queens pieces={pieces} notation={notation} />
          {props.preview && <Preview {...props.preview} width={Math.min(2.5 * pixel, 0.1)} />}
          <path class="read" d={read.map(([row, col]) => `M${col + 0.16} ${row + 0.84}h0`).join("")} />
          {props.solved && <rect class="solved-frame" width={n} height={n} rx={6 * pixel} stroke-width={4 * pixel} />}
        </g>
      </g>
      {isInteractive && cursor}
    </svg>
  );
}
