// How the chosen book writes rows, columns and squares. The engine always counts from 0.
import type { By, Square } from "./engine/core";
import type { Settings } from "./settings";

export interface Notation {
  n: number;
  by: By;
  row(row: number): string;
  col(col: number): string;
  square(square: Square): string;
  /** The label of what one call fills: a row, or a column in a search by column. */
  line(line: number): string;
  /** The label of a position along a line. */
  choice(choice: number): string;
  /** A square as its line and its position along that line. */
  split(square: Square): [line: number, choice: number];
  /** A row or column as the program numbers it, whatever the board's labels are. */
  code(index: number): number;
  /** The program's names for the argument of `solve` and for its loop variable. */
  variables: [line: "row" | "col", choice: "row" | "col"];
  /** The choice in each line, with `_` for an empty line. */
  vector(queens: Square[]): string;
}

export function notationOf({ n, by, base, chess }: Pick<Settings, "n" | "by" | "base" | "chess">): Notation {
  const row = (row: number): string => String(chess ? n - row : row + base);
  const col = (col: number): string => (chess ? String.fromCharCode(97 + col) : String(col + base));
  const split = ([r, c]: Square): [number, number] => (by === "row" ? [r, c] : [c, r]);
  const choice = by === "row" ? col : row;
  return {
    n,
    by,
    row,
    col,
    square: ([r, c]) => (chess ? col(c) + row(r) : `(${row(r)}, ${col(c)})`),
    line: by === "row" ? row : col,
    choice,
    split,
    code: (index) => index + base,
    variables: by === "row" ? ["row", "col"] : ["col", "row"],
    vector(queens) {
      const lines = range(n).map((): string[] => []);
      for (const [line, position] of queens.map(split)) lines[line]?.push(choice(position));
      return `[${lines.map((choices) => choices.join("+") || "_").join(", ")}]`;
    },
  };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sameSquare(a: Square | undefined, b: Square | undefined): boolean {
  return a !== undefined && a[0] === b?.[0] && a[1] === b[1];
}
