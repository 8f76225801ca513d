import type { Mistake } from "../engine/core";
import type { Said } from "./practise";
import { number } from "./words";

const names: Record<Mistake, string> = {
  "no-undo": "Marks never cleared",
  "no-offset": "Diagonal index without its offset",
  cells: "Looping over cells, not rows",
  "live-board": "Recording the live board",
  "one-diagonal": "Only one diagonal tested",
  "previous-row-only": "Only the previous row tested",
  "shared-flags": "Shared attack flags",
};

const tryLarger = (size: number, n: number): string => (size > n ? `Try n = ${size}` : "Search for all solutions");

export const bug = {
  names,
  faults: {
    "no-undo": "Undo lifts the queen, but her column and diagonals stay marked after the call returns.",
    "no-offset":
      "Without + n - 1, row - col can be negative. Python hides this: it counts a negative index from the end.",
    cells: "The loop goes on from the next cell, and nothing tests the row, so queens can share one.",
    "live-board": "It records the board itself, not a copy, so every later move changes the recorded boards.",
    "one-diagonal": "The test reads the column and row + col, but never the falling diagonal, row - col.",
    "previous-row-only": "Diagonals are tested against the previous row only, but a queen attacks from any distance.",
    "shared-flags": "Undo clears every flag of its queen, even on squares that another queen still attacks.",
  } satisfies Record<Mistake, string>,
  intro: ["", "Each program has one classic bug.", "Run it beside the right one, and find the faulty line."] as Said,
  hidden: "Choose a program",
  shown: "Or study a bug by name",
  plain: (n: number, most: number): string =>
    `These programs use three arrays, by row, on an empty board of n up to ${most}. Choosing one sets that up, with n = ${n}, or more if the bug needs it.`,
  number: (number: number): string => `Bug ${number}`,
  faulty: "Faulty program",
  right: "Right program",
  hatching: "Hatched squares are those that its test would reject.",
  crash: (index: number): string => `Index ${index} is outside an array. Java would crash here, but Python hides it.`,
  strict: "This program is run as strictly as Java would run it. Python hides its bug, and gets the right answer.",
  grown: (from: number, to: number): string => `A board of n = ${from} hides this bug, so it opens with n = ${to}.`,
  recorded: (count: number, last: number | undefined): string =>
    `Recorded: ${number(count)}${last === undefined ? "" : ` (${number(last)} by the end)`}`,
  valid: "valid",
  invalid: "wrong",
  listing: "The faulty program's code",
  ask: "Step through, then pick the faulty line in the code.",
  jump: "Jump to the first difference",
  show: "Show the faulty line",
  hide: "Hide the faulty line",
  other: "Other bugs",
  outputRight: (n: number): string => `At n = ${n} its output happens to be right.`,
  tryLarger,
  found: (mistake: Mistake): Said => ["solution", "Found it.", `${names[mistake]}.`],
  inside: (helper: string): Said => ["undo", "Right place.", `Now pick the faulty line inside ${helper}().`],
  lookAtDifference: "Look at what goes wrong at the first difference, and try again.",
  showItFirst: (size: number, n: number): string =>
    `This search hides the bug: press “${tryLarger(size, n)}” to see it.`,
  notThere: (line: string, advice: string): Said => [
    "reject",
    "Not that line.",
    `The fault is not in “${line.trim()}”. ${advice}`,
  ],
  compare(step: number, difference: number | undefined, n: number, mistake: Mistake): string {
    if (difference === undefined) return `At n = ${n} the two programs never differ.`;
    if (step < difference) return "So far the two programs agree.";
    const when = step > difference ? `They first differed at step ${number(difference)}.` : "Here they first differ.";
    return mistake === "live-board" ? `${when} The moves are the same: compare the recorded boards.` : when;
  },
};
