// The moves of a student who makes no mistake in a homework.
import { solve } from "../solver.js";

/**
 * Follows a search by rows up to its first solution. `dryRun` has each placement and backtrack, `predict` has the
 * answer to each question, and `queens` has the solution without its given queens. A backtrack is written "b".
 */
export function rightMoves({ n, blocked, given }) {
  const [dryRun, predict, queens] = [[], [], []];
  const events = solve({ n, blocked, given, stop: "first" });
  for (const [index, { kind, square }] of events.entries()) {
    if (kind === "place") queens.push(square);
    if (kind === "undo") queens.pop();
    if (kind === "place" || kind === "undo") dryRun.push(kind === "place" ? square : "b");
    // After a backtrack, Predict asks for the very next square, safe or not.
    if (kind === "place" || (kind === "reject" && events[index - 1]?.kind === "undo")) predict.push(square);
    // The answer is "Backtrack", or "It has no column left".
    if (kind === "exhausted") predict.push("b");
  }
  return { dryRun, predict, queens };
}

export const written = (moves) => moves.map((move) => (move === "b" ? move : move.join("."))).join(",");
