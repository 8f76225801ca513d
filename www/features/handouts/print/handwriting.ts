// Works out how large the cells of an empty table must be, so that its answers can be written in by hand.
import { lettersIn } from "../../../ui/letters";

/** The room that handwriting takes, in millimetres: the width of a Latin letter, and the height of a line. */
const HAND = { letter: 2.4, line: 6.5 };
/** The width of the table on A4, which is narrower than Letter, and the room that a cell's edges take from it. */
const TABLE_WIDTH = 181;
const CELL_EDGES = 1.5;
/** A row of one line is higher than that line, so that a student can cross out and correct. */
const LOWEST_ROW = 8;
/** The width of a heading's printed letter, as a share of a handwritten one's. */
const PRINTED_LETTER = 0.8;
/** Matches a piece of text that is not split between lines, with the space after it. */
const WORD = /\([^()]{1,8}\)\S* ?|[!-~]+ ?|./gu;

/** The width of each word of a text in letters, without and with the space after it. */
type Words = [bare: number, spaced: number][];

const wordsOf = (text: string): Words =>
  (text.match(WORD) ?? []).map((word) => [lettersIn(word.trimEnd()), lettersIn(word)]);

/** Returns how many lines a text takes in a cell that is `letters` wide. */
function linesOf(words: Words, letters: number): number {
  let [lines, used] = [1, 0];
  for (const [bare, spaced] of words) {
    if (bare > letters) return Infinity;
    if (used + bare > letters) [lines, used] = [lines + 1, 0];
    used += spaced;
  }
  return lines;
}

/** Returns the least width, in letters, at which each of the texts takes at most `lines` lines. */
function lettersFor(texts: Words[], lines: number): number {
  let letters = 1;
  for (const words of texts) while (linesOf(words, letters) > lines) letters++;
  return letters;
}

export interface CellSizes {
  /** The share of the table's width that each column takes. */
  shares: number[];
  /** The height of a row, in millimetres. */
  height: number;
}

/**
 * Returns the lowest rows, and the widths of columns, in which all of `rows` can be written. Every row has the same
 * size, so no cell shows how long its own answer is.
 */
export function cellSizes(headings: string[], rows: string[][]): CellSizes {
  const columns = headings.map((_, column) => Array.from(new Set(rows.map((cells) => cells[column] ?? "")), wordsOf));
  const widthsAt = (lines: number): number[] =>
    columns.map((texts, column) => {
      const letters = Math.max(lettersFor(texts, lines), lettersIn(headings[column] ?? "") * PRINTED_LETTER);
      return letters * HAND.letter + CELL_EDGES;
    });
  const sum = (widths: number[]): number => widths.reduce((total, width) => total + width, 0);
  // With very long names, the longest words alone may be too wide for the page. More lines would not help then.
  const widest = Math.max(TABLE_WIDTH, sum(widthsAt(Number.MAX_SAFE_INTEGER)));
  let lines = 1;
  while (sum(widthsAt(lines)) > widest) lines++;
  const widths = widthsAt(lines);
  return { shares: widths.map((width) => width / sum(widths)), height: Math.max(LOWEST_ROW, lines * HAND.line) };
}
