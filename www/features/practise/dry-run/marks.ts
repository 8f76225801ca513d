// The marks of a dry run, as the page names and counts them.
import type { Cause, Marks, WrongMove } from "../../../engine/core";

/**
 * Returns the kind of a wrong move. The engine's cause `skipped` is split into three, according to whether the student
 * placed a later choice, backtracked too soon or rejected the safe choice.
 */
export function kindOfSlip({ cause, made }: WrongMove): Cause | "too-soon" | "rejected" {
  if (cause !== "skipped" || made?.[0] === "place") return cause;
  return made?.[0] === "undo" ? "too-soon" : "rejected";
}

/** Returns the maximum mark: the moves that were made, those still to come, and those that wrong moves skipped. */
export const outOf = ({ right, wrong, missing = 0, saved }: Marks): number => right + wrong + missing + saved;
