import type { Clash, Square } from "../engine/core";
import type { Outlook } from "../jobs/completions";
import type { Notation } from "../notation";
import { clashing, type Said } from "./practise";
import { counted, number } from "./words";

export const puzzle = {
  tool: "Picking a square",
  tools: { queen: "Places a queen", block: "Blocks it" },
  how: {
    queen: "Pick a square to place a queen, and again to take her back.",
    block: "Pick a square to block it, and again to free it.",
  },
  lines: "Hatch attacked squares",
  quiet: "Hide the count",
  goal: (n: number, placed: number): Said => [
    "",
    `Place ${counted(n, "queen")}`,
    `so that no two share a row, column or diagonal.${placed ? ` ${n - placed} to go.` : ""}`,
  ],
  takeBack: "Take a queen back.",
  hopeless: "This puzzle has no solution: choose another, or empty the board.",
  hint: "Hint",
  undo: "Undo",
  watch: "Watch the search finish from here",
  restart: "Take my queens off",
  empty: "Empty the board",
  fix: "Make my queens given",
  published: "Puzzles to try",
  titles: {
    nauck: "Two queens given",
    cses: "Four squares blocked",
    uva: "A queen in the corner",
    trap: "A dead end",
  },
  credits: {
    nauck: "Nauck, 1850 (CSPLib problem 079)",
    cses: "The sample of CSES problem 1624",
    uva: "The sample of UVa problem 750",
    trap: "No clash, yet no room for the last queen",
  },
  random: (n: number): string => `Puzzles of ${n}×${n} with exactly one completion`,
  another: "Random puzzle",
  seed: "or number",
  open: "Open",
  badSeed: (typed: string, most: number): string =>
    `A puzzle's number must be a whole number up to ${number(most)}, not "${typed}".`,
  noPuzzle: (n: number): string => `There is no puzzle for n = ${n}: that board has no solution. Choose another size.`,
  counting: (count: number): string => `Counting: ${number(count)} so far`,
  fixed: (square: string): Said => ["", `The queen at ${square} is given.`, "She stays until you empty the board."],
  isBlocked: (square: string): Said => ["reject", `${square} is blocked.`, "No queen may stand there."],
  mendFirst: ["reject", "Mend the clash first.", "A search starts only from queens that do not attack."] as Said,
  solved: (n: number): Said => ["solution", "Solved.", `${counted(n, "queen")}, and none attacks another.`],
  clash: (clashes: Clash[], notation: Notation): Said => ["reject", "Clash.", clashing(clashes, notation)],

  outlook(outlook: Outlook | undefined, running: boolean, stuck: boolean): Said {
    const { count = 0, exact = false } = outlook ?? {};
    if (stuck || (exact && count === 0)) {
      return ["undo", "No clash, but it cannot be completed.", stuck ? "No free square is left." : ""];
    }
    const left = `${counted(count, "completion")} ${count === 1 ? "remains" : "remain"}.`;
    if (exact) return ["place", left, ""];
    if (running) return ["", count ? "It can be completed." : "No clash.", "Counting the completions…"];
    if (count) return ["place", `At least ${left}`, "The count stopped before its end."];
    return ["", "No clash.", "The search stopped before it could tell whether a completion exists."];
  },

  noHint: "No hint is known for this board so far.",
  hints(hint: NonNullable<Outlook["hint"]> | { kind: "clash"; square: Square }, notation: Notation): string {
    if (hint.kind === "hopeless") return "Hint: no queen of yours is to blame. This puzzle has no solution.";
    const at = notation.square(hint.square);
    return {
      place: `Hint: a queen at ${at} leads to a solution.`,
      remove: `Hint: it went wrong at ${at}. Before that queen, the board could be completed.`,
      clash: `Hint: take back the queen at ${at}.`,
    }[hint.kind];
  },
};
