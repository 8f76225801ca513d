import type { Frame, Judgement, Slip } from "../engine/core";
import type { Notation } from "../notation";
import type { Said } from "./practise";
import { steps, type Telling } from "./steps";
import { across, capital, number } from "./words";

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
