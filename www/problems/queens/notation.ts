// How the chosen book writes rows, columns and squares. The engine always counts from 0.
import type { By, Line, Square } from "../../engine/core";
import { range } from "../../ui/lists";

/** Chess notation needs a letter for each column, and the alphabet has 26. */
export const MAX_CHESS_N = 26;

const CHESS_LINES = { row: "rank", column: "file" };

export type BoardNotation = ReturnType<typeof notationOf>;

export function notationOf({ n, by, base, chess }: { n: number; by: By; base: number; chess: boolean }) {
  const row = (row: number): string => String(chess ? n - row : row + base);
  const col = (col: number): string => (chess ? String.fromCharCode(97 + col) : String(col + base));
  /** Splits a square into its line, which is what one call fills, and its position along that line. */
  const split = ([r, c]: Square): [line: number, option: number] => (by === "row" ? [r, c] : [c, r]);
  const [line, option] = by === "row" ? [row, col] : [col, row];
  return {
    n,
    by,
    base,
    chess,
    /** The word for a line that a call fills. Messages get it as their argument `by`. */
    lines: chess ? CHESS_LINES[by] : by,
    /** Returns the word for a line of attack. */
    lineName: (line: Line): string => (chess && (line === "row" || line === "column") ? CHESS_LINES[line] : line),
    row,
    col,
    split,
    line,
    option,
    square: ([r, c]: Square): string => (chess ? col(c) + row(r) : `(${row(r)}, ${col(c)})`),
    /** The program's names for the argument of `solve` and for its loop variable. */
    variables: by === "row" ? (["row", "col"] as const) : (["col", "row"] as const),
    vector(queens: Square[]): string {
      const lines = range(n).map((): string[] => []);
      for (const [line, position] of queens.map(split)) lines[line]?.push(option(position));
      return `[${lines.map((options) => options.join("+") || "_").join(", ")}]`;
    },
  };
}
