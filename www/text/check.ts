import type { Clash, Review } from "../engine/core";
import type { Count } from "../jobs/mark";
import type { Notation } from "../notation";
import { clashing, type Said } from "./practise";
import { capital, counted, list, number } from "./words";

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
      .replace("the hints n and base", "“Size (n)” and “Count from (base)”")
      .replace("the hint n", "“Size (n)”"),
  count({ n, stated, verdict }: Count): Said {
    if (!verdict) return ["undo", "This looks like a count, not a board.", "It is not checked here."];
    const truth = `n = ${n} has ${counted(verdict.solutions, "solution")}`;
    const size = stated ? "" : ` If you meant another n, choose it under “Size (n)”.`;
    return verdict.claimed === verdict.solutions
      ? ["solution", `The right count for n = ${n}.`, `${truth}.${size}`]
      : ["reject", `Not the count for n = ${n}.`, `${truth}, not ${number(verdict.claimed)}.${size}`];
  },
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
