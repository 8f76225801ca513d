import { range } from "../../notation";
import type { Problem } from "../../settings";

/** How the calls of a search are stacked up beside the board. */
interface Levels {
  /** Whether lines are filled in order, so that each has a band of its own, even one with a given queen. */
  inOrder: boolean;
  /** Whether each call lies level with its board row. If not, a highlight links the two. */
  aligned: boolean;
  /** The lines with a given queen, whose calls only pass the search on. */
  passed: number[];
  /** The band, from 0, of the call at `depth`. */
  band(depth: number): number;
}

export function levelsOf({ n, by, method, mistake, given }: Problem): Levels {
  const inOrder = method !== "mrv" && mistake !== "cells";
  const passed = inOrder
    ? range(n).filter((line) => given.some(([row, col]) => line === (by === "row" ? row : col)))
    : [];
  const lines = range(n).filter((line) => !passed.includes(line));
  return { inOrder, aligned: inOrder && by === "row", passed, band: (depth) => lines[depth] ?? n };
}
