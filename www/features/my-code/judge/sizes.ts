// Tries a queens program at more sizes than the one on screen, and decides which trial the verdict is about.
import type { Judgement, Trial, Verdict } from "./trial";

/** The sizes that expose the classic bugs, with the most telling first. */
export const USUAL_SIZES = [4, 5, 6, 1, 2, 3];
/** These sizes are tried only while each takes less than `EXTRA_SECONDS`. A slow program is not a wrong one. */
export const EXTRA_SIZES = [7, 8];
export const EXTRA_SECONDS = 2;
/** Below this size a board has one solution or none, which says little about a search. */
export const MIN_TELLING_SIZE = 4;

const FAILURES: Verdict[] = ["unsupported", "crashed", "differs", "endless", "wrong-output"];
export const fails = ({ verdict }: Trial): boolean => FAILURES.includes(verdict);

/** A run that fails and also differs from the right search is blamed for its first wrong square. */
export function withSquareBlamed(trial: Trial): Trial {
  const { verdict, queens } = trial;
  const isBlamed = verdict === "wrong-output" || (verdict === "endless" && queens?.hasWrongBoard);
  return queens?.fault && isBlamed ? { ...trial, verdict: "differs" } : trial;
}

/** Returns the judgement on a program that passes on screen, and fails with the input of `other`. */
export function failingElsewhere(onScreen: Trial, other: Trial, passed: string[]): Judgement {
  const fault = onScreen.queens?.fault;
  // A search may pass over squares on purpose, so a wrong answer for a tiny board does not show that to be the fault.
  const isTelling = fault?.cause === "attacked" || (other.queens?.n ?? 0) >= MIN_TELLING_SIZE;
  if (!fault || !isTelling || other.verdict !== "differs") return { shown: other, onScreen, passed };
  return { shown: { ...onScreen, verdict: "differs" }, onScreen, passed, failsAt: other.input };
}
