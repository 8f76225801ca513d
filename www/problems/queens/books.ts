// The textbooks that the page can match.
import type { BookSettings, KeptByBack } from "../problem";
import type { QueensSettings } from "./keys";
import { movesOf } from "./methods";

/** Choosing a book only sets these settings, so a link never names a book. */
export const BOOKS = {
  leetcode: { method: "arrays", base: 0, by: "row", labels: "choice", chess: false },
  horowitz: { method: "permutation", base: 1, by: "row", labels: "position", chess: false },
  levitin: { method: "arrays", base: 1, by: "row", labels: "placed", chess: false },
  neapolitan: { method: "arrays", base: 1, by: "row", labels: "tested", chess: false },
  geeksforgeeks: { method: "rays", base: 0, by: "row", labels: "choice", chess: false },
  aima: { method: "arrays", base: 0, by: "column", labels: "choice", chess: false },
} satisfies Record<string, Partial<QueensSettings & BookSettings>>;

/**
 * The browser's Back keeps the direction, and a method that came with the book. It undoes a method chosen by itself.
 */
export function keptByBack(
  earlier: QueensSettings,
  { by, method }: QueensSettings,
  book: Partial<QueensSettings> | undefined,
): KeptByBack<QueensSettings> {
  // On a board with given queens or blocked squares, the other direction is a search with other steps.
  const isEmpty = earlier.given.length + earlier.blocked.length === 0;
  return {
    sameSteps: isEmpty ? { by } : {},
    sameMoves: method === book?.method && movesOf(earlier.method) === movesOf(method) ? { method } : {},
  };
}
