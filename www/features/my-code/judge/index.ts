// Runs a program and judges it. Rust says what each run shows, and this folder decides which runs to make.
import type { ProgramFunction } from "../../../engine/core";
import type { OpenRunner } from "../runners";
import { type Entry, LIMITS, outcomeOf, type Runner } from "../sandbox/protocol";
import { flawOf } from "./answers";
import { CONVENTIONS } from "./conventions";
import { judgeMethod, Reference } from "./example";
import { functionsIn } from "./outline";
import { judgedAsQueens, judgeQueens, tryAtSize, typedSize } from "./queens";
import { MIN_TELLING_SIZE } from "./sizes";
import { type Assignment, type ExampleSubject, type Subject, scriptSubject, subjectOf } from "./subject";
import { argumentsFor, BadInput, entryOf, type Judgement, NO_PROBES, Session, type Trial, verdictOfEnd } from "./trial";

export interface Report extends Judgement, Pick<Runner, "narrowLongLine"> {
  assignment: Assignment;
  subject: Subject;
}

/** The user has chosen a problem for which the program has no function. */
export class NoSuchMethod extends Error {}

/** The function that is named in the message takes LeetCode's nodes, which the Input box can only give as a list. */
export class NeedsNodes extends Error {}

const takesNodes = ({ parameters }: ProgramFunction, source: string): boolean =>
  parameters.some((name) => {
    const own = name.replace(/\W/g, "\\$&");
    const isTyped = `\\b${own}\\s*:[\\s\\w'"[]*Node\\b|Node\\W*}\\s*${own}\\b`;
    const isFollowed = `\\b${/^(root|head)\d?$/.test(name) ? "\\w+" : own}(\\??\\.|->)(left|next|val)\\b`;
    return new RegExp(`${isTyped}|${isFollowed}`).test(source);
  });

export interface Progress {
  onLoading(fraction: number | undefined): void;
  onTrial(input: string): void;
}

/** Longer output than this is not searched for boards of queens. */
const MAX_SCANNED_OUTPUT = 100_000;

/**
 * The calls and turns allowed to a program that is tried as N-Queens on a guess. Unlike a time limit, this gives the
 * same verdict on a slow computer.
 */
const GUESS_TICKS = 200_000;

/** Compares a trial's answer with the one that the user expects. */
export async function withExpected(trial: Trial, { expected, order }: Assignment): Promise<Trial> {
  if (!expected.trim() || trial.verdict !== "ran") return trial;
  const { returned, printed } = trial.outcome;
  const got = returned[0] === undefined || (returned[0] === "null" && printed) ? printed : returned[0];
  const flaw = await flawOf({ got, wanted: expected, freedom: order ?? "exact", given: "" });
  // Only the user knows whether the order matters, so the page asks.
  return { ...trial, flaw, verdict: !flaw ? "right" : flaw.kind === "order" && !order ? "ran" : "wrong-output" };
}

/** Returns the call that hands the Input box to a method of no known problem, if that method is to be called. */
export function entryFor(method: ProgramFunction | undefined, input: string): Entry | undefined {
  // A method of a class `Solution` is meant to be called from outside, even if it takes nothing.
  const isCalled = method && (input.trim() !== "" || (method.owner === "Solution" && method.required === 0));
  return isCalled ? entryOf(method, argumentsFor(method, input)) : undefined;
}

/** Runs a program of no known problem. Returns `undefined` if its answers show that it is N-Queens after all. */
async function runOther(
  session: Session,
  method: ProgramFunction | undefined,
  assignment: Assignment,
): Promise<Trial | undefined> {
  const { source, input, judge, expected } = assignment;
  const hasInput = input.trim() !== "";
  const entry = entryFor(method, input);
  if (method && entry?.arguments.includes("[", 1) && takesNodes(method, source)) throw new NeedsNodes(method.name);
  const trial = await session.run(input.trim(), { method: entry && method, entry, stdin: entry ? "" : input });
  if (judge || expected.trim()) return trial;

  const { end, printed, returned } = trial.outcome;
  const isWaiting = !hasInput && (end.kind === "starved" || (method && !entry && end.kind === "finished"));
  if (isWaiting) {
    const guess = await tryAtSize(session, method, source, MIN_TELLING_SIZE + 2, { maxTicks: GUESS_TICKS }).catch(
      (error: unknown) => {
        // A typed method that takes no number is not waiting for the size of a board.
        if (!(error instanceof BadInput)) throw error;
      },
    );
    return guess?.queens?.isEvidentlyQueens ? undefined : trial;
  }
  if (end.kind !== "finished" || printed.length + String(returned).length > MAX_SCANNED_OUTPUT) return trial;
  const isQueens = (await judgedAsQueens(trial, source, typedSize(input), !!entry)).queens?.isEvidentlyQueens;
  trial.program?.forgetQueens();
  return isQueens ? undefined : trial;
}

/** Whether a function cannot deal with LeetCode's kind of input, or gives another kind of answer. */
function isOtherKind({ example }: ExampleSubject, { onScreen }: Judgement, { source, language }: Assignment): boolean {
  const { flaw, verdict, isSecondCall } = onScreen;
  const hasOtherCells = example.id === "sudoku" && !/["']\.["']/.test(source);
  const rejectsInput = verdict === "crashed" && !CONVENTIONS[language].isTyped;
  const isOther = rejectsInput || hasOtherCells || flaw?.kind === "shape" || flaw?.kind === "nothing";
  return verdict !== "right" && !isSecondCall && isOther;
}

/**
 * Whether an input that does not suit a typed method shows that it is not the LeetCode method of its name. It may have
 * other types than the example's own input. If it `isInDoubt`, the input may also be meant for `main`.
 */
function isForScript(error: unknown, { input, source, judge, language }: Assignment, isInDoubt: boolean): boolean {
  if (!(error instanceof BadInput) || judge) return false;
  return (
    ("type" in error.problem && (isInDoubt || !input.trim())) ||
    (isInDoubt && !!CONVENTIONS[language].reading?.test(source))
  );
}

/** The caller must free the record of the trial that is shown. */
export async function judgeProgram(
  assignment: Assignment,
  open: OpenRunner,
  signal: AbortSignal,
  progress: Progress,
  limits = LIMITS,
): Promise<Report> {
  const runner = await open(assignment.language, assignment.source, signal, progress.onLoading);
  const { sites } = runner;
  if (typeof sites !== "string") {
    runner.end();
    const [outcome, plan] = [outcomeOf(sites), NO_PROBES];
    const shown = { input: "", outcome, plan, verdict: verdictOfEnd(outcome) };
    return { assignment, subject: { kind: "other", method: undefined }, shown, onScreen: shown, passed: [] };
  }
  const [session, reference] = [new Session(runner, sites, progress.onTrial, limits), new Reference(open, signal)];
  const functions = await functionsIn(sites);

  async function judgeAs(subject: Subject): Promise<Report> {
    if (subject.kind === "example") {
      const isInDoubt = subject.evidence === "name" && CONVENTIONS[assignment.language].mayBeLookAlike(subject.method);
      const judgement = await judgeMethod(session, reference, subject, assignment).catch((error: unknown) => {
        if (!isForScript(error, assignment, isInDoubt)) throw error;
      });
      if (judgement && !(isInDoubt && isOtherKind(subject, judgement, assignment)))
        return { ...judgement, assignment, subject };
      return judgeAs(scriptSubject(functions, assignment));
    }
    if (subject.kind === "queens")
      return { ...(await judgeQueens(session, subject.method, assignment)), assignment, subject };
    const trial = await runOther(session, subject.method, assignment);
    if (!trial) return judgeAs({ ...subject, kind: "queens", evidence: "answers" });
    const shown = await withExpected(trial, assignment);
    return { assignment, subject, shown, onScreen: shown, passed: [] };
  }

  let report: Report | undefined;
  try {
    const subject = subjectOf(functions, assignment);
    if (!subject) throw new NoSuchMethod();
    report = { ...(await judgeAs(subject)), narrowLongLine: runner.narrowLongLine };
    return report;
  } finally {
    session.free(report?.shown.program);
    runner.end();
    reference.end();
  }
}

/** Returns the recursion that was called most often in a trial, with the number of its calls. */
export function searchOf({ plan, outcome }: Trial): { first: ProgramFunction; calls: number } | undefined {
  const counts = new Map(outcome.calls);
  const groups = plan.searches.flatMap((group) => {
    const calls = group.reduce((sum, { site }) => sum + (counts.get(site) ?? 0), 0);
    const first =
      group.find(({ site }) => site === outcome.calls.find(([it]) => group.some((own) => own.site === it))?.[0]) ??
      group[0];
    return first ? [{ first, calls }] : [];
  });
  return groups.toSorted((a, b) => b.calls - a.calls)[0];
}
