// The inputs on which an edited program is tried, and how its answer to each is judged. The runs are short and mostly
// unrecorded, so that hundreds of edits can be tried in a second.
import type { JudgedRun } from "../../../engine/core";
import { furtherInputsOf } from "../examples/further-inputs";
import { entryFor, type Report, withExpected } from "../judge";
import { flawOf, judgeQueensRun, likenessOf } from "../judge/answers";
import { argumentsOf, isInPlace, type Reference, sized } from "../judge/example";
import { takesSize, tryAsTyped, tryAtSize } from "../judge/queens";
import { MIN_TELLING_SIZE, USUAL_SIZES } from "../judge/sizes";
import type { ExampleSubject } from "../judge/subject";
import { entryOf, type RunOptions, type Trial } from "../judge/trial";
import type { Variant } from "./variant";

/** A run may always take this many ticks. In Python, the slowest language, that takes milliseconds. */
const MIN_TICKS = 5000;
/** This is enough to find every solution for eight queens, with the slowest test of a square that students write. */
const MAX_TICKS = 1_500_000;
/** A student's search may do this many times the work of the example's, or of its own wrong run. */
const [TIMES_EXAMPLE, TIMES_OWN] = [30, 4];

export interface Check {
  input: string;
  /** The work that a right program may need. */
  maxTicks: number;
  run(variant: Variant, options: RunOptions): Promise<Trial>;
  /** How near to right a trial of this input is, from 0 to 1. Only a right answer gets 1. */
  score(trial: Trial): Promise<number>;
}

/** An answer of any kind is nearer to right than a crash. */
const scoreOfWrong = ({ outcome }: Trial, share = 0): number =>
  outcome.end.kind === "finished" ? 0.2 + 0.7 * share : 0;

/** Returns `undefined` if the right answer is not known. */
export async function exampleCheck(
  { example, method }: ExampleSubject,
  input: string,
  reference: Reference,
  times = 2,
): Promise<Check | undefined> {
  const given = argumentsOf(example, method, input);
  const answer = await reference.answer(example, given);
  if (!answer) return undefined;
  const { wanted, ticks } = answer;
  return {
    input,
    maxTicks: Math.max(MIN_TICKS, TIMES_EXAMPLE * ticks),
    run(variant, options) {
      const entry = entryOf(variant.method ?? method, given, { times, isInPlace: isInPlace(example) });
      return variant.run(input, { ...options, method: variant.method, entry, isRecorded: false });
    },
    async score(trial) {
      const { returned, end } = trial.outcome;
      if (returned.length === 0) return scoreOfWrong(trial, 1);
      for (const [call, got] of returned.entries()) {
        const answers = { got, wanted, freedom: example.freedom, given };
        if (await flawOf(answers)) return scoreOfWrong(trial, call === 0 ? await likenessOf(answers) : 1);
      }
      return end.kind === "finished" ? 1 : 0.9;
    },
  };
}

async function exampleChecks(subject: ExampleSubject, { shown }: Report, reference: Reference): Promise<Check[]> {
  const { example } = subject;
  const failing = await exampleCheck(subject, shown.input, reference, shown.isSecondCall ? 2 : 1);
  if (!failing) return [];
  const inputs = example.isQueens ? USUAL_SIZES.map(sized) : [...example.inputs, ...furtherInputsOf(example.id)];
  const others: Check[] = [];
  for (const input of inputs) {
    const check = await exampleCheck(subject, input, reference);
    if (check) others.push(check);
  }
  // The input that has failed rules most edits out, so it comes first. If it takes long, it is left to the proof.
  return failing.maxTicks > 2 * (others[0]?.maxTicks ?? 0) ? others : [failing, ...others];
}

/** Whether an answer accounts for every solution. */
export const isWhole = ({ output }: JudgedRun): boolean => output.kind === "all" || output.kind === "count";

/** One board is a right answer for some programs. It is not for one whose mistake was to give too few. */
const isEnough = (queens: JudgedRun, { shown: { queens: wrong } }: Report): boolean =>
  isWhole(queens) || !(wrong?.output.kind === "some" && wrong.grade === "wrong");

/** Whether a queens program's answer cannot be judged from all that it prints, but only with the record of its search. */
function needsRecord({ shown: { queens, program, outcome }, assignment, subject }: Report): boolean {
  const canPrint = /print|console\.|cout|puts|write/.test(assignment.source) || subject.method !== undefined;
  return (
    !queens || queens.source === "recorded" || outcome.wantsInput || !canPrint || !!program?.printsBetweenAnswers()
  );
}

/** `n` is the size of the board, if it is known. The program is handed that size only if it `isHanded`. */
export function queensCheck(report: Report, n: number | undefined, isHanded: boolean): Check {
  const [{ assignment, shown }, isRecorded] = [report, needsRecord(report)];
  /** What the record said about each output that could not be read without it. */
  const unclear = new Map<string, JudgedRun | undefined>();
  let stdin = "";
  const attempt = (variant: Variant, options: RunOptions): Promise<Trial> =>
    isHanded && n
      ? tryAtSize(variant, variant.method, assignment.source, n, { ...options, stdin })
      : tryAsTyped(variant, variant.method, assignment, options);
  return {
    input: n ? sized(n) : shown.input,
    // A search that tries every placement does about eight times the work for each row more.
    maxTicks: Math.min(MAX_TICKS, MIN_TICKS * 8 ** Math.max(0, (n ?? Infinity) - MIN_TELLING_SIZE)),
    async run(variant, { isPlain: _, ...options }) {
      const trial = await attempt(variant, { ...options, isRecorded });
      const { end, printedAfterInput, returned } = trial.outcome;
      if (end.kind === "finished") stdin = trial.stdin ?? "";
      if (isRecorded || end.kind !== "finished") return trial;
      const texts = [printedAfterInput, "", ...returned.filter((it) => it !== "null")];
      const queens = await judgeQueensRun(variant.blank, ["", ...texts], n, false, true);
      if (queens?.grade !== "unclear" || queens.output.kind === "silent") return { ...trial, queens };
      if (!unclear.has(`${texts}`)) unclear.set(`${texts}`, (await attempt(variant, options)).queens);
      return { ...trial, queens: unclear.get(`${texts}`) };
    },
    async score(trial) {
      const { queens, outcome } = trial;
      const isRight =
        queens?.grade === "right" &&
        isEnough(queens, report) &&
        (n ?? queens.n) === queens.n &&
        ["finished", "starved"].includes(outcome.end.kind);
      return isRight ? 1 : scoreOfWrong(trial, queens?.output.kind === "some" ? 0.5 : 0);
    },
  };
}

/** Returns the size that a queens program has as a constant, or `undefined` if it is handed its size. */
export function constantSizeOf({ subject, shown, assignment }: Report): number | undefined {
  return subject.kind === "queens" && !takesSize(shown, subject.method, assignment.source)
    ? shown.queens?.n
    : undefined;
}

/** `size` stands in for the constant size of the program's board. */
function queensChecks(report: Report, size: number | undefined): Check[] {
  const { subject, shown, assignment } = report;
  if (!takesSize(shown, subject.method, assignment.source)) return [queensCheck(report, size, false)];
  const sizes = USUAL_SIZES.filter((it) => it >= MIN_TELLING_SIZE);
  const failing = shown.queens?.n ?? MIN_TELLING_SIZE;
  // A large size is left to the proof, unless the program is known to be right at the usual ones.
  const isNeeded = USUAL_SIZES.includes(failing) || report.passed.length > 1;
  const inOrder = [...(isNeeded ? [failing] : []), ...sizes].toSorted((a, b) => a - b);
  return Array.from(new Set(inOrder), (n) => queensCheck(report, n, true));
}

function expectedCheck({ subject: { method }, assignment, shown }: Report): Check {
  const { input, expected } = assignment;
  return {
    input: shown.input,
    maxTicks: 40 * MIN_TICKS,
    run(variant, options) {
      const entry = entryFor(variant.method ?? method, input);
      return variant.run(input, {
        ...options,
        method: entry && variant.method,
        entry,
        stdin: entry ? "" : input,
        isRecorded: false,
      });
    },
    async score(trial) {
      const { verdict } = await withExpected(
        { ...trial, verdict: trial.outcome.end.kind === "finished" ? "ran" : "crashed" },
        assignment,
      );
      const got = trial.outcome.returned[0] ?? trial.outcome.printed;
      return verdict === "right"
        ? 1
        : scoreOfWrong(trial, await likenessOf({ got, wanted: expected, freedom: "any-order", given: "" }));
    },
  };
}

/** Returns the checks in the order in which to try them. There are none if the page does not know the right answer. */
export async function checksFor(report: Report, reference: Reference, size: number | undefined): Promise<Check[]> {
  const { subject, assignment, shown } = report;
  const checks =
    subject.kind === "example"
      ? await exampleChecks(subject, report, reference)
      : subject.kind === "queens"
        ? queensChecks(report, size)
        : assignment.expected.trim()
          ? [expectedCheck(report)]
          : [];
  const own = shown.outcome.end.kind === "finished" ? TIMES_OWN * shown.outcome.ticks : 0;
  return checks.map((it) => (it.input === shown.input ? { ...it, maxTicks: Math.max(it.maxTicks, own) } : it));
}
