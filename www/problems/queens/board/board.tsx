import "./board.css";
import type { VNode } from "preact";
import type { Square } from "../../../engine/core";
import { t } from "../../../locales";
import { PICTURE } from "../../../panels/bands";
import { cells, has, keysOf, range, samePair } from "../../../ui/lists";
import { Memo } from "../../../ui/memo";
import { useGrid } from "../../../ui/use-grid";
import type { Notation } from "../notation";
import { Checks } from "./mini-board";
import { QUEEN } from "./queen";

/** The square that this step is about. `tried` is a rejected queen that was set down first. */
export interface Spot {
  square: Square;
  kind: "place" | "reject" | "tried" | "undo";
  /** A new value replays the motion. */
  key: number | string;
}

export interface BoardPicture {
  notation: Notation;
  queens: Square[];
  given?: Square[];
  blocked?: Square[];
  /** Hatched. */
  attacked?: Square[];
  /** Lines of attack, each from a queen to her target. */
  attacks?: [Square, Square][];
  spot?: Spot | undefined;
  /** Queens that were taken back just before the spot's. */
  lifted?: Square[];
  /** Dotted: the squares that a test reads. */
  read?: Square[];
  /** Tinted blue: the squares that the user points at. */
  lit?: Square[];
  /** The row (by column: the column) that the running call fills, and one that has run out. */
  activeLine?: number | undefined;
  failedLine?: number | undefined;
  solved?: boolean;
}

interface BoardProps extends BoardPicture {
  label: string;
  /** Either makes the squares interactive. */
  onPoint?: (square: Square | undefined) => void;
  onPick?: (square: Square) => void;
}

function Queen({ square: [row, col], look }: { square: Square; look: string }): VNode {
  return (
    <g transform={`translate(${col} ${row}) scale(.01)`}>
      <path class={`queen ${look}`} d={QUEEN} transform={look === "undo" ? "translate(0 -9)" : undefined} />
    </g>
  );
}

/** Rising lines about `gap` apart. Some programs that open an export would lose a `pattern`. */
function hatching(squares: Square[], gap: number): string {
  const count = Math.round(Math.SQRT1_2 / gap);
  let [x, y, square] = [0, 0, ""];
  for (const line of range(2 * count - 1)) {
    // Binary fractions are short to write, and stay so when they are subtracted.
    const sum = Math.round((64 * (line + 1)) / count) / 64;
    const [low, high] = [Math.max(0, sum - 1), Math.min(1, sum)];
    square += `m${low - x} ${high - y}l${high - low} ${low - high}`;
    [x, y] = [high, low];
  }
  return squares.map(([row, col]) => `M${col} ${row}${square}`).join("");
}

function Labels({ notation, activeLine }: BoardPicture): VNode {
  const { n, by } = notation;
  const cell = PICTURE.side / n;
  const label = (axis: string, index: number, x: number, y: number, name: string): VNode | false => {
    const active = by === axis && index === activeLine;
    // Two digits are wider than a column of the largest boards.
    const crowded = axis === "column" && n > 22 && index % 2 === 1 && name.length > 1;
    return (
      !crowded && (
        <text x={x} y={y} dy=".35em" class={active ? "active" : undefined}>
          {name}
        </text>
      )
    );
  };
  const rows = () =>
    range(n).map((row) => label("row", row, -PICTURE.margin / 2 - 1, (row + 0.5) * cell, notation.row(row)));
  const columns = () => range(n).map((col) => label("column", col, (col + 0.5) * cell, -13, notation.col(col)));
  return (
    <g class="board-labels" font-size={Math.min(16, Math.max(9, cell * 0.62))}>
      <Memo on={[notation, by === "row" && activeLine]} draw={rows} />
      <Memo on={[notation, by === "column" && activeLine]} draw={columns} />
    </g>
  );
}

function Attack({ from: [row, col], to }: { from: Square; to: Square }): VNode {
  const [down, right] = [to[0] - row, to[1] - col];
  // It stops at the edge of the target, to leave the queen there in view.
  const [endRow, endCol] = [to[0] - Math.sign(down) * 0.4, to[1] - Math.sign(right) * 0.4];
  return <path class="attack" pathLength={1} d={`M${col + 0.5} ${row + 0.5}L${endCol + 0.5} ${endRow + 0.5}`} />;
}

export function Board(props: BoardProps): VNode {
  const { notation, queens, given = [], blocked = [], attacked = [], attacks = [], spot, read = [], lit = [] } = props;
  const { n } = notation;
  const pixel = n / PICTURE.side;
  const gap = Math.min(9 * pixel, 0.34);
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
        <g transform={`scale(${PICTURE.side / n})`}>
          <Memo on={[n]} draw={() => <Checks n={n} />} />
          <path class="attacked" stroke-width={Math.max(gap / 5, 0.85 * pixel)} d={hatching(attacked, gap)} />
          <path class="blocked" d={cells(blocked)} />
          <path class="given-square" d={cells(given)} />
          <path class="lit" d={cells(lit)} />
          {line(props.activeLine, "active-line")}
          {line(props.failedLine, "failed-line")}
          {spot && (
            <rect
              class={`spot ${spot.kind}`}
              x={spot.square[1]}
              y={spot.square[0]}
              width={1}
              height={1}
              stroke-width={Math.min(3 * pixel, 0.12)}
            />
          )}
          <g key={spot?.key} stroke-width={Math.min(5 * pixel, 0.16)}>
            {attacks.map(([from, to]) => (
              <Attack key={`${from} ${to}`} from={from} to={to} />
            ))}
          </g>
          {queens.map((queen, index) => (
            // A new element drops in. The others are moved, which is cheaper.
            <Queen key={lookOf(queen) === "place" ? `${queen}` : index} square={queen} look={lookOf(queen)} />
          ))}
          {props.lifted?.map((square) => (
            <Queen key={`lifted ${square}`} square={square} look="undo" />
          ))}
          {spot && spot.kind !== "place" && <Queen key={`spot ${spot.key}`} square={spot.square} look={spot.kind} />}
          <path class="read" d={read.map(([row, col]) => `M${col + 0.16} ${row + 0.84}h0`).join("")} />
          {props.solved && <rect class="solved-frame" width={n} height={n} stroke-width={4 * pixel} />}
        </g>
      </g>
      {isInteractive && cursor}
    </svg>
  );
}
