// The sentence for each step, and its row in the dry run.
import type { Attacker, Failure, Frame, Line, Returned, SearchEvent, Square, Why } from "../engine/core";
import type { Notation } from "../notation";
import type { Problem } from "../settings";
import { across, capital, counted, extras, list, number, plural } from "./words";

export interface Telling {
  problem: Problem;
  notation: Notation;
  /** Whether a rejection says how many boards it rules out. */
  ruled?: boolean;
  /** For `mrv`: how many free squares the chosen line had. */
  room?: number | undefined;
}

export interface Sentence {
  /** The first words, which take the colour of the event. */
  lead: string;
  rest: string;
}

const LINES: Record<Line, string> = { column: "column", row: "row", sum: "rising diagonal", diff: "falling diagonal" };

const UNDO_REASONS: Record<Why, string> = {
  solution: "solution recorded",
  failed: "dead end",
  "no-safe-square": "no safe square below",
  "all-tried": "all tried below",
};

const lineName = (notation: Notation, line: number): string => `${notation.by} ${notation.line(line)}`;
const at = (notation: Notation, { row, col }: { row: number; col: number }): string => notation.square([row, col]);

/** A call as the listing writes it. */
function callName({ problem, notation }: Telling, line: number): string {
  if (problem.mistake === "cells") return "solve(…)";
  return problem.method === "mrv" ? "solve()" : `solve(${notation.code(line)})`;
}

function attack(notation: Notation, attackers: Attacker[]): string {
  const clauses = attackers.map((queen, index) =>
    index === 0
      ? `The queen at ${at(notation, queen)} shares its ${LINES[queen.line]}`
      : `${at(notation, queen)} its ${LINES[queen.line]}`,
  );
  return `${list(clauses)}.`;
}

function failure(notation: Notation, cause: Failure): string {
  if (cause.cause === "clash") {
    return `The queens at ${list(cause.queens.map(notation.square))} share a ${LINES[cause.line]}.`;
  }
  return `${capital(lineName(notation, "row" in cause ? cause.row : cause.col))} has no free square left.`;
}

function opening({ problem: { n, given, blocked }, notation }: Telling): Sentence {
  const around = given.length + blocked.length ? `, around ${extras(given.length, blocked.length)}` : "";
  const rule =
    n === 1 ? "on a board of one square" : `so that no two share a ${notation.by}, ${across(notation)} or diagonal`;
  return { lead: `Place ${counted(n, "queen")}`, rest: `${rule}${around}.` };
}

function placement(frame: Frame, square: Square, telling: Telling): string {
  const { problem, notation, room } = telling;
  const line = capital(lineName(notation, notation.split(square)[0]));
  const reason = {
    arrays: "No queen attacks it",
    slope: "Set down and compared with every other queen, it is safe",
    scan: "Set down, it passes a scan of the whole board",
    permutation: `Its ${across(notation)} is unused and its diagonals are free`,
    bitmask: "It is the lowest set bit of free",
    forward: `It is the next free square of its ${notation.by}`,
    mrv: `${line} had the fewest free squares${room === undefined ? "" : ` (${room})`}`,
    brute: "Nothing is tested yet",
  }[problem.method];
  const next = frame.queens.length === problem.n ? "The board is full." : "The next step is one call deeper.";
  return `${problem.mistake ? "The program finds it safe" : reason}. ${next}`;
}

function rejection(frame: Frame, event: SearchEvent & { kind: "reject" }, telling: Telling): string {
  const { problem, notation, ruled } = telling;
  const left = problem.n - frame.queens.length - 1;
  const saved = `${counted(BigInt(problem.n) ** BigInt(left), "full board")}`;
  return [
    event.blocked && "The square is blocked.",
    event.attackers.length > 0 && attack(notation, event.attackers),
    !event.blocked && event.attackers.length === 0 && "No queen attacks it, yet the program takes it for attacked.",
    ruled && `That rules out ${saved}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function whyReturned({ why, solutions }: Returned, { method, by }: Problem): string {
  const found = solutions > 0 ? `, found ${counted(solutions, "solution")}` : "";
  return {
    solution: "recorded a solution",
    failed: method === "brute" ? "found a clash" : `found a ${by} with no free square`,
    "no-safe-square": "found no safe square",
    "all-tried": `tried all its squares${found}`,
  }[why];
}

function undoing(frame: Frame, square: Square, returned: Returned, telling: Telling): string {
  const { notation, problem } = telling;
  const line = capital(lineName(notation, notation.split(square)[0]));
  const named = problem.mistake === "cells" || (problem.method === "mrv" && returned.line === problem.n);
  const call = named
    ? "The last call"
    : problem.method === "mrv"
      ? `The call for ${lineName(notation, returned.line)}`
      : callName(telling, returned.line);
  const { resume } = returned;
  const next = !resume
    ? `${line} has no more squares${frame.done ? "" : ", so its call returns too"}.`
    : problem.mistake === "cells"
      ? `The loop resumes at ${notation.square(resume)}.`
      : `${line} resumes at ${across(notation)} ${notation.choice(notation.split(resume)[1])}.`;
  return `${call} ${whyReturned(returned, problem)} and returned. ${next}`;
}

function ending({ counts, event }: Frame, { problem }: Telling): string {
  if (event?.kind === "fault") return "";
  const squares = counted(counts.placed + counts.rejected, "square");
  if (problem.mistake) return `The program ends with ${counted(counts.solutions, "board")} recorded.`;
  if (counts.solutions === 0) return `No solution exists: it took ${squares} to show that.`;
  if (problem.stop === "first") return "The search stops here.";
  return `The search is over, with ${counted(counts.solutions, "solution")}.`;
}

function happening(frame: Frame, telling: Telling): Sentence {
  const { event, returned } = frame;
  const { notation, problem } = telling;
  switch (event?.kind) {
    case undefined:
      return opening(telling);
    case "place":
      return { lead: `Place ${at(notation, event)}.`, rest: placement(frame, [event.row, event.col], telling) };
    case "reject":
      return { lead: `Reject ${at(notation, event)}.`, rest: rejection(frame, event, telling) };
    case "undo":
      return {
        lead: `Undo ${at(notation, event)}.`,
        rest: returned ? undoing(frame, [event.row, event.col], returned, telling) : "",
      };
    case "solution": {
      const choices = `${plural(problem.n, across(notation))} ${notation.vector(frame.queens).slice(1, -1)}`;
      const count = number(frame.counts.solutions);
      if (problem.mistake)
        return { lead: `Board ${count} recorded.`, rest: `The program takes ${choices} for a solution.` };
      return {
        lead: `Solution ${count}.`,
        rest: `Every ${notation.by} has a queen and none attacks another: ${choices}.`,
      };
    }
    case "fail":
      return { lead: "Dead end.", rest: failure(notation, event) };
    case "fault":
      return {
        lead: `Crash at ${at(notation, event)}.`,
        rest: `The test reads diag_diff[${event.index}], outside the array. Python would hide this: it counts a negative index from the end.`,
      };
  }
}

function action({ event, returned, counts }: Frame, { notation }: Telling): string {
  switch (event?.kind) {
    case undefined:
      return "Start";
    case "place":
      return "Place";
    case "reject": {
      const attackers = event.attackers.map((queen) => at(notation, queen)).join(", ");
      return `Reject: ${event.blocked ? "blocked" : attackers ? `attacked by ${attackers}` : "wrongly marked"}`;
    }
    case "undo":
      return returned ? `Undo: ${UNDO_REASONS[returned.why]}` : "Undo";
    case "solution":
      return `Record solution ${number(counts.solutions)}`;
    case "fail":
      return `Dead end: ${failure(notation, event)
        .replace(/^./, (first) => first.toLowerCase())
        .slice(0, -1)}`;
    case "fault":
      return `Crash: index ${event.index}`;
  }
}

export const steps = {
  lines: LINES,
  happening,
  ending,
  attack,
  callName,
  lineName,
  pressToStart: "Press → or Step to begin.",
  vote: "Vote: which queen is taken back, and where does the search resume?",

  sentence(frame: Frame, telling: Telling): Sentence {
    const { lead, rest } = happening(frame, telling);
    return { lead, rest: frame.done ? `${rest} ${ending(frame, telling)}`.trim() : rest };
  },

  columns: ["Step", "Cell", "Choice", "Action", "State"],

  /** The cells of the dry run, in the order of `columns`. */
  row(frame: Frame, telling: Telling): string[] {
    const { notation } = telling;
    const { event } = frame;
    const square: Square | undefined =
      event && event.kind !== "fail" && "row" in event ? [event.row, event.col] : undefined;
    return [
      String(frame.step),
      square ? notation.square(square) : "",
      square ? `${across(notation)} ${notation.choice(notation.split(square)[1])}` : "",
      action(frame, telling),
      // Past four, the empty lines at the end say nothing more.
      notation.vector(frame.queens).replace(/(, _){5,}]$/, ", _, …]"),
    ];
  },
};
