// What the activities of Practise share, and the words of Predict and Puzzle.
import type { Clash, Frame, Judgement, Slip, Square } from "../engine/core";
import type { Outlook } from "../jobs/practise";
import type { Notation } from "../notation";
import { steps, type Telling } from "./steps";
import { capital, counted, list, number } from "./words";

/** A sentence: the event whose colour it takes, its first words and the rest. */
export type Said = [tone: string, lead: string, rest: string];

export const practise = {
  label: "Activities",
  activities: { predict: "Predict", puzzle: "Puzzle", bug: "Find the bug", check: "Check my answer" },
  bugTakenOut: "The deliberate bug was taken out: this activity uses the right program.",
  badQueen: (queen: Square): string =>
    `the queen on [${queen.join(", ")}] is off the board, or her square is taken or blocked.`,
};

const across = ({ by }: Notation): string => (by === "row" ? "column" : "row");

export function clashing([first, ...others]: Clash[], notation: Notation): string {
  if (!first) return "";
  const more = others.length ? " The other clashes are drawn too." : "";
  return `The queens at ${list(first.queens.map(notation.square))} share a ${steps.lines[first.line]}.${more}`;
}

function reason(judgement: Judgement & { slip: Slip }, resumes: boolean, { notation, problem }: Telling): string {
  const { by } = notation;
  const square = judgement.square ?? [0, 0];
  const at = notation.square(square);
  const line = capital(steps.lineName(notation, notation.split(square)[0]));
  const untested = problem.method === "brute";
  const leftOut = resumes ? " This method's loop leaves it out." : "";
  return {
    attacked: steps.attack(notation, judgement.attackers) + leftOut,
    blocked: `${at} is blocked.${leftOut}`,
    skipped: resumes
      ? `That jumps over ${at}, which the loop has yet to try.`
      : `That skips ${at}, which ${untested ? "comes first: brute force tests nothing yet" : "is safe and comes first"}.`,
    tried: `${at} has been tried already, and a loop never goes back.`,
    "line-taken": `${line} has a queen already, at ${at}. She stays until the search backtracks.`,
    "wrong-line":
      problem.method === "mrv"
        ? `${line} is not next. This method takes the ${by} with the fewest free squares, and the first of equals.`
        : `${line} is not next. The search fills the empty ${by}s in order.`,
    hopeless: `${line} has no free square left, and this method looks ahead.`,
    "too-soon": `${line} still has a ${resumes || untested ? "square to try" : "safe square"}.`,
    "wrong-call": "Calls return one at a time: the loop that resumes is the one that placed the latest queen.",
    restart: `The loop does not go back or start again: it goes on after ${at}.`,
  }[judgement.slip];
}

const noneLeft = (notation: Notation): string => `It has no ${across(notation)} left`;

export const predict = {
  ask: (notation: Notation, line = notation.n): string =>
    `What happens ${line < notation.n ? `in ${steps.lineName(notation, line)}` : "next"}? Pick the square that gets the next queen, or Backtrack.`,
  askResume: (notation: Notation): string =>
    `Which ${notation.by} resumes? Pick the square that it tries next, safe or not, or press “${noneLeft(notation)}”.`,
  nothingLeft: "Nothing is left to predict: start again.",
  again: "Try again.",
  backtrack: "Backtrack",
  noneLeft,
  finish: "Finish",
  finished: ["", "Finished early.", "Read your summary, then carry on or start again."] as Said,
  carryOn: "Carry on",
  restart: "Start again",
  summary: "Summary",
  score: (right: number, all: number): string => `${number(right)} of ${number(all)} right first time`,
  noErrors: "No wrong answers.",
  kinds: ({ by }: Notation): Record<Slip, string> => ({
    attacked: "Chose an attacked square",
    blocked: "Chose a blocked square",
    skipped: "Skipped a square that comes first",
    tried: "Chose a square that was already tried",
    "line-taken": `Chose a ${by} that has a queen`,
    "wrong-line": `Chose the wrong ${by} to fill`,
    hopeless: "Missed a dead end ahead",
    "too-soon": `Gave up on a ${by} too soon`,
    "wrong-call": `Resumed in the wrong ${by}`,
    restart: "Started a loop again, when it goes on",
  }),
  reason: (...why: Parameters<typeof reason>): Said => ["reject", "Not quite.", reason(...why)],

  /** What has just happened, without a word on what comes next. */
  state(frame: Frame, turn: { earned?: boolean; resumes?: boolean; undone?: Frame }, telling: Telling): Said {
    const { lead, rest } = steps.sentence(frame, telling);
    const kind = frame.event?.kind;
    if (turn.resumes) {
      return ["solution", "Right.", kind === "undo" ? `${lead} That call returns too.` : "The search backtracks."];
    }
    const brief = kind === "place" || kind === "undo" || (kind === "reject" && turn.earned);
    const told = brief && !frame.done ? "" : rest;
    const before = turn.undone ? `${steps.sentence(turn.undone, telling).lead} ` : "";
    return turn.earned ? ["solution", "Right.", `${before}${lead} ${told}`] : [kind ?? "", lead, told];
  },
};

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
