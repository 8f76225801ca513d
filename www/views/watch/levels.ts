import type { Problem } from "../../settings";

/** How the calls of a search are stacked up beside the board. */
interface Levels {
  /** Whether each call lies level with its board row. If not, a highlight links the two. */
  aligned: boolean;
  /** The band, from 0, of the call at `depth`. */
  band(depth: number): number;
}

export function levelsOf({ n, by, method, mistake, given }: Problem): Levels {
  const aligned = by === "row" && method !== "mrv" && mistake !== "cells";
  const rows = Array.from({ length: n }, (_, row) => row).filter((row) => !given.some((queen) => queen[0] === row));
  return { aligned, band: (depth) => (aligned ? (rows[depth] ?? n) : depth) };
}
