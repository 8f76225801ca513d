// The user's explanations of the lines of a text that the engine did not understand.
import type { Act, Explanation } from "../../../engine/core";

/**
 * An explanation as it is stored. It identifies its line by text and not by number, so that it still applies after
 * lines are added or removed above.
 */
export interface Explained {
  text: string;
  /**
   * Which of the lines with exactly this text is meant, counting from 0. If it is missing, the explanation applies to
   * every line that differs from `text` only in its numbers.
   */
  repeat?: number;
  part: number;
  /** The move that the words stand for. If it is missing, the words are ignored. */
  act?: Act | undefined;
}

/**
 * Splits a text into lines as the engine does, so that the engine's line numbers fit the result.
 * The engine ends a line at a newline, and also at the breaks that word processors and PDF files use.
 */
export const linesOf = (text: string): string[] =>
  text.split(/\r\n?|[\n\v\f\x85\u2028\u2029]/).map((line) => line.trim());

const wordingOf = (line: string): string => line.replace(/\d+/g, "0");

/** The line that the page asks about. */
export interface AskedLine extends Required<Pick<Explained, "text" | "repeat">> {
  /** How many other lines are the same, apart from their numbers. */
  alike: number;
}

/** Looks up a line of `source` by its number, from 1. */
export function askedLineOf(source: string, line: number): AskedLine {
  const lines = linesOf(source);
  const text = lines[line - 1] ?? "";
  const wording = wordingOf(text);
  const repeat = lines.slice(0, line - 1).filter((earlier) => earlier === text).length;
  return { text, repeat, alike: lines.filter((other) => wordingOf(other) === wording).length - 1 };
}

/** Converts stored explanations to the engine's form, which has the numbers of their lines in `source`. */
export function numbered(all: Explained[], source: string): Explanation[] {
  if (all.length === 0) return [];
  const byWording = new Map<string, Explained[]>();
  for (const one of all) byWording.set(wordingOf(one.text), [...(byWording.get(wordingOf(one.text)) ?? []), one]);
  const seen = new Map<string, number>();
  return linesOf(source).flatMap((text, index) => {
    const alike = byWording.get(wordingOf(text));
    if (!alike) return [];
    const repeat = seen.get(text) ?? 0;
    seen.set(text, repeat + 1);
    const own = alike.filter((one) => one.repeat === undefined || (one.text === text && one.repeat === repeat));
    return own.map(({ part, act }) => ({ line: index + 1, part, act }));
  });
}
