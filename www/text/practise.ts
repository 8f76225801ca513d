import type { Square } from "../engine/core";

export const practise = {
  label: "Activities",
  activities: { predict: "Predict", puzzle: "Puzzle", bug: "Find the bug", check: "Check my answer" },
  bugTakenOut: "The deliberate bug was taken out: this activity uses the right program.",
  badQueen: (queen: Square): string =>
    `the queen on [${queen.join(", ")}] is off the board, or her square is taken or blocked.`,
};
