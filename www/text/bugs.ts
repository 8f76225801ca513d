// The words of Find the bug and Check my answer.
import type { Clash, Mistake, Review } from "../engine/core";
import type { Notation } from "../notation";
import { clashing, type Said } from "./practise";
import { capital, counted, list, number } from "./words";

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
    `The fix is not in “${line.trim()}”. ${advice}`,
  ],
  compare(step: number, difference: number | undefined, n: number, mistake: Mistake): string {
    if (difference === undefined) return `At n = ${n} the two programs never differ.`;
    if (step < difference) return "So far the two programs agree.";
    const when = step > difference ? `They first differed at step ${number(difference)}.` : "Here they first differ.";
    return mistake === "live-board" ? `${when} The moves are the same: compare the recorded boards.` : when;
  },
};

export const check = {
  intro: ["", "Paste one board, or your program's whole output.", "Or drop a file here."] as Said,
  checking: ["", "Checking…", ""] as Said,
  cancelled: ["", "Not checked.", "Change the text, or how it is read, to check it."] as Said,
  notRead: ["reject", "Not checked.", "Mend the text, or say how to read it."] as Said,
  /** The engine's message, with the page's controls in place of its hints. */
  error: (message: string): string =>
    `${capital(message)}.`
      .replace(/^N /, "n ")
      .replace("checkAnswer", "a list")
      .replace(/give (\w+) size as the hint n/, "choose $1 size under “Size (n)”")
      .replace("the hints n and base", "“Size (n)” and “Count from (base)”")
      .replace("the hint n", "“Size (n)”"),
  count: ["undo", "This looks like a count, not a board.", "Only boards are checked here."] as Said,
  countLink: (n: number): string => `See how many solutions n = ${n} has`,
  countAdvice: "To learn which boards your program gets wrong, have it print them.",
  withTotal: ([tone, lead, rest]: Said, { otherTotal, boardCount, correct }: Review): Said =>
    otherTotal == null
      ? [tone, lead, rest]
      : [
          correct ? "undo" : tone,
          correct && lead === "Correct." ? "Right boards, wrong total." : lead,
          `${rest} Your text states a total of ${number(otherTotal)}, but lists ${number(boardCount)}.`,
        ],
  box: "Your answer",
  placeholder: '[[".Q..","...Q","Q...","..Q."], …]\n\nor 2 4 1 3\n\nor a grid, pairs, chess squares, FEN',
  example: "1 3 0 2\n0 2 3 1\n1 3 0 2\n",
  tryExample: "Try an example",
  file: "Choose a file",
  clear: "Clear",
  long: (length: number): string => `All ${number(length)} characters are checked, but only the start is shown.`,
  tooLong: (length: number, most: number): string =>
    `That text has ${number(length)} characters, and the limit is ${number(most)}.`,
  fileTooLarge: (name: string, most: number): string =>
    `${name} is too large: the limit is ${number(most)} characters.`,
  unreadable: (name: string): string => `${name} could not be read.`,
  readAs: "How to read it",
  hints: { n: "Size (n)", base: "Count from (base)", by: "One number for each", star: "A star (*) means" },
  hintValue: (value: string | number): string => String(value),
  automatic: (value: string | number | undefined): string => (value === undefined ? "Auto" : `Auto: ${value}`),
  findings: "Findings",
  invalid: "Not solutions",
  repeated: "Repeated",
  missing: "Missing",
  gallery: (title: string, shown: number, all: number): string =>
    `${title}: ${shown < all ? `the first ${shown} of ` : ""}${number(all)}`,
  more: "Show more",
  matches: (empty: boolean): string =>
    empty ? "Many bugs print an empty list. One possible cause:" : "This is exactly the output of a known bug:",
  asPuzzle: "Open it as a puzzle",
  asList: "Check it as my whole output",
  repeats: (index: number, first: number): string => `Board ${number(index + 1)} repeats board ${number(first + 1)}.`,
  why: (index: number, queens: number, clashes: Clash[], notation: Notation): string =>
    `Board ${number(index + 1)}. ${clashing(clashes.slice(0, 1), notation) || `It has ${queens} of its ${notation.n} queens.`}`,
  partial: (queens: number, n: number): Said => [
    "undo",
    "A partial board.",
    `It has ${queens} of its ${n} queens. Open it as a puzzle to see whether it can be completed.`,
  ],
  solution: (n: number): Said => ["solution", "This board is a solution.", `No queen attacks another on ${n}×${n}.`],
  noSolution: (clashes: Clash[], notation: Notation): Said => [
    "reject",
    "This board is not a solution.",
    clashing(clashes, notation),
  ],
  list({ n, correct, boardCount, solutionCount, invalidCount, duplicateCount, missingCount }: Review): Said {
    const all = `n = ${n} has ${counted(solutionCount, "solution")}`;
    if (correct) return ["solution", "Correct.", `${all}, and your list has ${boardCount ? "each once" : "none"}.`];
    const faults = [
      invalidCount && `${counted(invalidCount, "board is not a solution", "boards are not solutions")}`,
      duplicateCount && `${counted(duplicateCount, "board is a repeat", "boards are repeats")}`,
      missingCount && `${counted(missingCount, "solution is", "solutions are")} missing`,
    ].filter((fault) => fault !== 0);
    return ["reject", "Not right yet.", `${all}, and you list ${counted(boardCount, "board")}: ${list(faults)}.`];
  },
};
