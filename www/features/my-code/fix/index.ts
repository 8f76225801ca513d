// Looks for a fix. This module sets the search up for one wrong program, and holds it to its time limit.
import { analyse, loadGrammar, loadOnce } from "../analyser";
import type { RunnableLanguage } from "../entry/languages";
import type { Report } from "../judge";
import type { OpenRunner } from "../runners";
import { LIMITS } from "../sandbox/protocol";
import { checksFor, constantSizeOf } from "./checks";
import packedCrate from "./generated/queenstep_fix_bg.wasm.gz?inert";
import { TELLING_CONSTANT_SIZE } from "./proof";
import { type Fix, Searcher } from "./searcher";
import { Workshop } from "./workshop";

export const secondsFor = (language: RunnableLanguage): number => (language === "cpp" || language === "c" ? 60 : 20);

/** If the time runs out after an edit has passed every check, its proof gets this share of the time limit on top. */
const OVERTIME = 0.5;

export interface Finding {
  fix: Fix | undefined;
  /** How many edits and pairs of edits have been run. */
  tried: number;
  isOutOfTime: boolean;
  /** Whether the page knows a right answer to test edits against. Without one it only corrects names. */
  hasAnswers: boolean;
}

/** Every runner but Python's has had the analyser load its grammar. */
export async function loadFixes(language: RunnableLanguage, cancel: AbortSignal): Promise<void> {
  const python = language === "python" && (await (await import("../python")).loadBundle(cancel));
  await Promise.all([
    loadOnce("fixes", () => analyse("loadFixes", packedCrate())),
    python && loadGrammar(language, () => python.grammar),
  ]);
}

function suspectLines({ shown: { program, queens, outcome, verdict } }: Report): number[] {
  const { end } = outcome;
  const { steps = 0, firstLeftBehind } = program?.summary() ?? {};
  const wrongStep =
    queens?.fault?.step ?? (verdict === "wrong-output" ? (firstLeftBehind ?? program?.answerSteps()[0]) : undefined);
  return [
    ...(program?.linesDeciding(wrongStep ?? steps) ?? []),
    ...(end.kind !== "finished" && end.line ? [end.line] : []),
  ];
}

/** Does some work with a time limit. Returns whether the time ran out, and rejects if `cancel` aborts. */
async function outlasts(
  seconds: number,
  cancel: AbortSignal,
  work: (stop: AbortSignal) => Promise<unknown>,
): Promise<boolean> {
  cancel.throwIfAborted();
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  cancel.addEventListener("abort", () => stop.abort());
  try {
    await work(stop.signal);
  } catch (error) {
    if (cancel.aborted || !stop.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
  }
  return stop.signal.aborted;
}

/** Rejects if `cancel` aborts. The record in `report` must not be freed until then, or until the search has ended. */
export async function findFix(
  report: Report,
  open: OpenRunner,
  cancel: AbortSignal,
  onTried: (count: number) => void,
  { seconds = secondsFor(report.assignment.language), limits = LIMITS } = {},
): Promise<Finding> {
  const {
    assignment: { language, source },
    shown,
  } = report;
  const suspects = suspectLines(report);
  let [searcher, hasAnswers] = [undefined as Searcher | undefined, true];
  const inWorkshop = (most: number, work: (workshop: Workshop) => Promise<unknown>): Promise<boolean> =>
    outlasts(most, cancel, (stop) => {
      const workshop = new Workshop(report, open, stop, limits);
      return work(workshop).finally(() => workshop.reference.end());
    });

  const isOutOfTime = await inWorkshop(seconds, async (workshop) => {
    await loadFixes(language, cancel);
    cancel.throwIfAborted();
    const { end } = shown.outcome;
    const error = "error" in end ? end.error : end.kind === "faulted" ? end.fault : undefined;
    const constant = constantSizeOf(report);
    let checks = end.kind === "unreadable" ? [] : await checksFor(report, workshop.reference, constant);
    hasAnswers = checks.length > 0;
    await analyse("listEdits", { language, source, error, isSpellingOnly: !hasAnswers, suspects });
    const isLarge = hasAnswers && constant !== undefined && constant > TELLING_CONSTANT_SIZE;
    if (isLarge && (await analyse("resizeBatches", { from: constant, to: TELLING_CONSTANT_SIZE })))
      checks = await checksFor(report, workshop.reference, TELLING_CONSTANT_SIZE);
    searcher = new Searcher(workshop, checks, onTried);
    await searcher.run();
  });
  if (searcher?.passed.size && searcher.fixes.length === 0)
    await inWorkshop(seconds * OVERTIME, async (workshop) => searcher?.provePassed(workshop));
  const { fixes = [], tried = 0 } = searcher ?? {};
  return { fix: fixes.find((it) => it.isUsual) ?? fixes[0], tried, isOutOfTime, hasAnswers };
}
