// The panel that shows each method's state.
import type { By } from "../engine/core";
import { counted } from "./words";

export const pictures = {
  reads: "What the safety test reads",
  rightArrays: "The lines that are marked as taken",
  array: (name: string, set: number[]): string => `${name}: ${set.length ? `true at ${set.join(", ")}` : "all false"}`,
  formulas: (square: string, sum: number, diff: number): string =>
    `${square}: row + col = ${sum}, row − col + n − 1 = ${diff}`,
  slopeReads: (count: number): string =>
    `${counted(count, "queen")} (the dots) compared with the new one: same line, sum or difference?`,
  scanReads: (count: number): string =>
    `${counted(count, "read")} of the board (the dots) for this one test. Three arrays need at most 3.`,
  noTest: "No square is tested in this step.",
  masks: "The masks, lowest bit on the left",
  noMasks: "The board is full, so this call reads no mask.",
  domains: (by: By, asCounts: boolean): string =>
    `${asCounts ? "How many squares" : "The squares that"} are free in each ${by}`,
  ranOut: "none",
  noDomains: (by: By): string => `No empty ${by} is left.`,
  savings: "What pruning saves",
  doomed: (first: string, second: string): string =>
    `${first} and ${second} clash. Pruning would have stopped there; brute force tries every board below.`,
  peaceful: "No two queens clash yet, so pruning would go on too.",
  bruteSoFar: "placed by brute force so far",
  prunedInAll: "placed in all with pruning",
};
