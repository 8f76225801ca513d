// What the activities of Practise share.
import type { Clash, Square } from "../engine/core";
import type { Notation } from "../notation";
import { steps } from "./steps";
import { list } from "./words";

/** A sentence: the event whose colour it takes, its first words and the rest. */
export type Said = [tone: string, lead: string, rest: string];

export const practise = {
  label: "Activities",
  activities: { predict: "Predict", puzzle: "Puzzle", bug: "Find the bug", check: "Check my answer" },
  bugTakenOut: "The deliberate bug was taken out: this activity uses the right program.",
  badQueen: (queen: Square): string =>
    `the queen on [${queen.join(", ")}] is off the board, or her square is taken or blocked.`,
};

export function clashing([first, ...others]: Clash[], notation: Notation): string {
  if (!first) return "";
  const more = others.length ? " The other clashes are drawn too." : "";
  return `The queens at ${list(first.queens.map(notation.square))} share a ${steps.lines[first.line]}.${more}`;
}
