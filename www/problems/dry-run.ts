// The dry run of any problem, as a table of words.
import type { AnyEvent, AnyFacts, Detail, Entry } from "../engine/core";
import { t } from "../locales";
import type { Row } from "../panels/dry-run";
import { choiceArgs, eventText, problemText, stepArgs } from "./narration";
import type { Problem } from "./problem";

/**
 * Returns the names of the columns. `numbered` says whether the first holds the rows' own
 * numbers instead of their steps.
 */
export const columnsOf = (problem: Problem, numbered: boolean): string[] => [
  t(numbered ? "column-number" : "column-step"),
  problemText(problem, problem.byHand ? "hand-column" : "column"),
  t("column-choice"),
  t("column-action"),
  t("column-state"),
];

export function rowOf(problem: Problem, detail: Detail, entry: Entry<AnyEvent, AnyFacts>): Row {
  const { frame, earlier, after, facts } = entry;
  // A solution has no choice of its own, but may share the row of one.
  const choice = frame.choice ?? earlier[0]?.choice;
  const [kind, args] = [frame.event?.kind ?? "start", stepArgs(problem, frame, { earlier })];
  const chosen = choice && {
    ...choiceArgs(problem, choice),
    kind: frame.choice ? kind : "place",
    after: after && choiceArgs(problem, after).option,
    count: earlier.length + 1,
  };
  const isJoined = detail === "summary" || earlier.length > 0;
  const action =
    (problem.byHand && eventText(problem, `${kind}.by-hand`, args)) ||
    (isJoined && eventText(problem, `${kind}.summary`, { ...args, at: undefined, ...chosen })) ||
    eventText(problem, `${kind}.action`, args);
  const why = chosen && (problem.byHand && kind !== "undo" ? t("hand-picked") : problemText(problem, "why", chosen));
  // The Choice column of a dry run by hand does not name the choice, so this cell must.
  const cells = [chosen ? problemText(problem, problem.byHand ? "pick" : "cell", chosen) : "", why ?? ""];
  return {
    step: frame.step,
    number: entry.number ?? frame.step,
    kind,
    cells: [...cells, action, problem.held(frame.chosen, facts)],
  };
}

/** Returns a row as Watch shows it: its move in one word, the reason for the move, and the state under that. */
export function briefRowOf(problem: Problem, detail: Detail, entry: Entry<AnyEvent, AnyFacts>): Row {
  const row = rowOf(problem, detail, entry);
  const [{ kind }, [cell = "", choice = "", action = "", state]] = [row, row.cells];
  const ownWhy = detail !== "summary" && eventText(problem, `${kind}.why`, stepArgs(problem, entry.frame, {}));
  const why = kind === "place" ? choice : ownWhy || action;
  return { ...row, cells: [cell, problemText(problem, "move", { kind }), why], note: state };
}

interface PositionInSearch {
  unit: "step" | "row";
  now: number;
  total: number | undefined;
}

/**
 * Returns how far the search has got. The summary counts rows if `rowsBy` can number them all.
 * Otherwise steps are counted.
 */
export function positionOf(
  detail: Detail,
  step: number,
  last: number | undefined,
  rowsBy: (step: number) => number | undefined,
): PositionInSearch {
  const total = detail === "summary" && last !== undefined ? rowsBy(last) : undefined;
  return total === undefined
    ? { unit: "step", now: step, total: last }
    : { unit: "row", now: rowsBy(step) ?? 0, total };
}

/**
 * Returns the rows of some entries. The engine does not number `tries`, so those are numbered here, from `before` + 1.
 */
export const rowsOf = (problem: Problem, detail: Detail, entries: Entry<AnyEvent, AnyFacts>[], before = 0): Row[] =>
  entries.map((entry, index) =>
    rowOf(problem, detail, detail === "tries" ? { ...entry, number: before + index + 1 } : entry),
  );
