// Decides whether an edited program may be called a fix. It runs the very text that the student would get, is judged
// as a press of Run would judge it, and must then be right on a larger input too.
import type { Divergence, JudgedRun, ProgramScene, RecordedProgram } from "../../../engine/core";
import type { Report } from "../judge";
import { sized } from "../judge/example";
import { typedSize } from "../judge/queens";
import { EXTRA_SIZES } from "../judge/sizes";
import { type Check, constantSizeOf, exampleCheck, isWhole, queensCheck } from "./checks";
import type { Workshop } from "./workshop";

/** A board below this size has too few dead ends to show that a search backtracks rightly. */
export const TELLING_CONSTANT_SIZE = 6;

export interface Proof {
  /** What is known to be right: the problem's answers, the one output that the user expects, or only that it runs. */
  basis: "answers" | "expected" | "runs";
  /** The inputs for which its answer was right. */
  passed: string[];
  /** False if it is a search for queens that is right and makes other moves than the usual one. */
  isUsual: boolean;
  /** The first step of the wrong run that the fix changes, and what the fixed program does at that step. */
  effect: (Divergence & { instead: ProgramScene }) | undefined;
}

const isUsualSearch = (queens: JudgedRun | undefined): boolean => !!queens?.isFollowed && !queens.fault;

/**
 * A script for queens may give one solution or all of them, in any form. So an edit could pass by making the program say
 * less, which mends nothing.
 */
function saysLess(wrong: Report, fixed: Report): boolean {
  const [before, after] = [wrong.shown.queens, fixed.shown.queens];
  if (!after || (before && before.n !== after.n)) return true;
  const hadPrintedWrongly = before?.source === "printed" && before.output.kind === "wrong";
  if (hadPrintedWrongly && isUsualSearch(before) && (after.source !== "printed" || after.hasUnjudgedOutput))
    return true;
  if (wrong.shown.outcome.printed.trim() && !fixed.shown.outcome.printed.trim()) return true;
  const isComplete = isWhole(after) && !after.hasUnjudgedOutput;
  const isOneBoard = after.output.kind === "some" && !after.isFollowed && !before?.isFollowed;
  return !isComplete && !isOneBoard && !isUsualSearch(after);
}

async function passes(
  workshop: Workshop,
  source: string,
  check: Check | undefined,
  seconds = workshop.limits.seconds,
): Promise<boolean | "slow"> {
  const trial = check && (await workshop.withVariant(source, (variant) => check.run(variant, { seconds })));
  return trial?.outcome.end.kind === "stopped" ? "slow" : !!trial && (await check?.score(trial)) === 1;
}

/** Returns the larger sizes at which a queens program is right, or `undefined` if it is not shown to be. */
async function largerSizes(
  workshop: Workshop,
  fixed: Report,
  resized: (from: number, to: number) => Promise<string | undefined>,
): Promise<string[] | undefined> {
  const { subject, assignment, passed, shown } = fixed;
  const constant = constantSizeOf(fixed);
  const largest = Math.max(...passed.map((it) => typedSize(it) ?? 0));
  const n = Math.max(largest + 1, TELLING_CONSTANT_SIZE);
  const source = constant ? await resized(constant, n) : assignment.source;
  // If other numbers may depend on the constant, the size cannot be changed. The fix must then make the usual moves.
  if (source === undefined) return isUsualSearch(shown.queens) ? [] : undefined;
  const check =
    subject.kind === "example"
      ? await exampleCheck(subject, sized(n), workshop.reference, 1)
      : queensCheck(fixed, n, !constant);
  // A slow program is not a wrong one, if it has already been right on a board that is larger than the usual ones.
  const mayBeSlow = largest >= Math.min(...EXTRA_SIZES);
  const result = await passes(workshop, source, check, workshop.limits.seconds * (mayBeSlow ? 0.4 : 1));
  return result === true ? [sized(n)] : result === "slow" && mayBeSlow ? [] : undefined;
}

/** `screened` holds the inputs that the edits have passed already. `resized` gives the edited program another constant size. */
export async function prove(
  workshop: Workshop,
  source: string,
  screened: string[],
  resized: (from: number, to: number) => Promise<string | undefined>,
): Promise<Proof | undefined> {
  const { report: wrong } = workshop;
  const { assignment, subject, shown, onScreen } = wrong;
  const input = shown === onScreen || subject.kind === "other" || wrong.failsAt ? assignment.input : shown.input;
  const fixed = await workshop.judge({ ...assignment, source, input });
  if (!fixed) return undefined;
  const { verdict, queens, program, outcome } = fixed.shown;
  try {
    const { kind } = fixed.subject;
    const basis = kind !== "other" ? "answers" : assignment.expected.trim() ? "expected" : "runs";
    if (verdict !== (basis === "runs" ? "ran" : "right") || (subject.kind !== "other" && subject.kind !== kind))
      return undefined;
    if (kind === "queens" && saysLess(wrong, fixed)) return undefined;
    const larger = queens ? await largerSizes(workshop, fixed, resized) : [];
    if (!larger) return undefined;
    const isUntried =
      subject.kind === "example" &&
      ![...fixed.passed, ...screened].includes(onScreen.input) &&
      onScreen.verdict === "right";
    if (
      isUntried &&
      (await passes(workshop, source, await exampleCheck(subject, onScreen.input, workshop.reference))) !== true
    )
      return undefined;
    workshop.signal.throwIfAborted();
    // A wrong square or a crash is a move that differs. A wrong answer may come from right moves and a wrong value.
    const differenceFrom = (run: RecordedProgram): Divergence | undefined =>
      (shown.verdict !== "wrong-output" && shown.program?.firstDifference(run, false)) ||
      shown.program?.firstDifference(run, true);
    const difference = program && outcome.calls.length > 0 ? differenceFrom(program) : undefined;
    return {
      basis,
      passed: [...new Set([...fixed.passed, ...(queens ? larger : screened)])],
      isUsual: !queens?.fault,
      effect: program && difference && { ...difference, instead: program.scene(difference.step) },
    };
  } finally {
    program?.free();
  }
}
