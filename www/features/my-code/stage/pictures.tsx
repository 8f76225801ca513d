// The picture beside a program's calls: the chessboard of a queens program, or else the grid that its search changes.
import type { VNode } from "preact";
import type { CellMark, JudgedRun, ProgramScene, Square, VariablePicture } from "../../../engine/core";
import { t } from "../../../locales";
import { PICTURE } from "../../../panels/bands";
import { Chip, widestOf } from "../../../panels/pictures/chip";
import { Board } from "../../../problems/queens/board/board";
import { notationOf } from "../../../problems/queens/notation";
import { has, range } from "../../../ui/lists";
import { EVENTS } from "./playback";

/** Returns the class that colours a cell. A change takes the colour of its step. */
export const lookOf = (mark: CellMark, { kind }: ProgramScene): string =>
  ({
    plain: "",
    changed: kind === "return" ? "undo" : kind === "answer" ? "solution" : "place",
    removed: "undo removed",
    "left-behind": "undo left-behind",
  })[mark];

export function OwnBoard({ scene, queens, lit }: { scene: ProgramScene; queens: JudgedRun; lit: Square[] }): VNode {
  const { board, kind, step } = scene;
  const { square, queens: standing = [], attacks = [], leftBehind = [] } = board ?? {};
  const event = EVENTS[kind];
  const isSpot = event === "place" || event === "reject" || (event === "undo" && !!square && !has(standing, square));
  return (
    <Board
      notation={notationOf({ ...queens, base: queens.base ? 1 : 0, chess: false })}
      queens={standing}
      {...{ attacks, leftBehind, lit }}
      spot={square && isSpot ? { square, kind: event, key: step } : undefined}
      solved={kind === "answer" && attacks.length === 0 && standing.length === queens.n}
      label={t("program-board", { count: standing.length })}
    />
  );
}

function sizeOf({ cells, columns }: VariablePicture): { rows: number; side: number } {
  const rows = cells.length / columns;
  return { rows, side: Math.min(PICTURE.side / Math.max(rows, columns), 78) };
}

/** A grid seldom fills its square picture, so its name is placed by the grid's own edges. */
export function GridName({ grid }: { grid: VariablePicture }): VNode {
  const { rows, side } = sizeOf(grid);
  const share = (length: number): string => `${(100 * (PICTURE.margin + length)) / PICTURE.whole}%`;
  return (
    <figcaption
      class="heading"
      style={{ "--bottom": share(rows * side), "--middle": share((grid.columns * side) / 2) }}
    >
      {grid.name}
    </figcaption>
  );
}

export function GridPicture({ grid, scene }: { grid: VariablePicture; scene: ProgramScene }): VNode {
  const [{ name, cells, columns }, { rows, side }] = [grid, sizeOf(grid)];
  const [widest, gap] = [widestOf(cells.map(([text]) => text)), Math.min(4, side / 12)];
  const labels = (count: number): number[] => (side < 14 ? [] : range(count));
  return (
    <svg
      class="grid-picture drawing"
      viewBox={PICTURE.viewBox}
      role="img"
      aria-label={`${name}: ${cells.map(([text]) => text).join(" ")}`}
    >
      <g class="indices" font-size={Math.min(14, side * 0.5)} text-anchor="middle">
        {labels(rows).map((row) => (
          <text key={`row ${row}`} x={-13} y={(row + 0.5) * side} dy=".35em">
            {row}
          </text>
        ))}
        {labels(columns).map((column) => (
          <text key={column} x={(column + 0.5) * side} y={-7}>
            {column}
          </text>
        ))}
      </g>
      <g data-picture>
        {cells.map(([label, mark], at) => (
          <Chip
            key={at}
            at={[((at % columns) + 0.5) * side, (Math.floor(at / columns) + 0.5) * side]}
            size={[side - gap, side - gap]}
            look={lookOf(mark, scene)}
            {...{ label, widest }}
          />
        ))}
      </g>
    </svg>
  );
}
