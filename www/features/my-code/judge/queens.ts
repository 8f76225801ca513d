// Judges a program for N-Queens that is not one of LeetCode's two methods.
import { nextReplies, type ProgramFunction } from "../../../engine/core";
import type { Entry } from "../sandbox/protocol";
import { judgeQueensRun } from "./answers";
import {
  EXTRA_SECONDS,
  EXTRA_SIZES,
  failingElsewhere,
  fails,
  MIN_TELLING_SIZE,
  USUAL_SIZES,
  withSquareBlamed,
} from "./sizes";
import type { Assignment } from "./subject";
import { argumentsFor, entryOf, type Judgement, type RunOptions, type Session, type Trial } from "./trial";

const READS_COMMAND_LINE = /argv|argparse|\bargs\[0]/;
const NOT_A_SIZE = /^(r|c|i|k|idx|index|level|depth|.*(row|col|board|grid).*)$/i;

/** Returns the call that hands a size to `method`, if the size is all that it and its class need. */
function entryWithSize(method: ProgramFunction, n: number): Entry | undefined {
  const { ownerParameters, parameters, required, name } = method;
  const own = /^(__init__|constructor)$/.test(name)
    ? []
    : parameters.slice(0, Math.max(required, 1 - ownerParameters.length));
  const needed = [...ownerParameters, ...own];
  if (needed.length !== 1 || needed.some((it) => NOT_A_SIZE.test(it) && !/size/i.test(it))) return undefined;
  return own.length > 0 ? entryOf(method, `[${n}]`) : entryOf(method, "[]", { ownerArguments: `[${n}]` });
}

/** Returns the size that the user has typed as the program's input, if that is all that they have typed. */
export const typedSize = (input: string): number | undefined =>
  Number(/^\s*(?:\w+\s*=\s*)?(\d{1,2})\s*$/.exec(input.normalize("NFKC"))?.[1]) || undefined;

/** Judges one run as N-Queens. `given` is the size that the program was offered. */
export async function judgedAsQueens(
  trial: Trial,
  source: string,
  given: number | undefined,
  isCalled: boolean,
): Promise<Trial> {
  const { end, prompts, printedAfterInput, printedAfterSearch, returned, calls } = trial.outcome;
  // A program that offers another go finds no more input, after it has done its work.
  const hasFinished = end.kind === "finished" || (end.kind === "starved" && calls.length > 0);
  const tookSize = isCalled || prompts.length > 0 || READS_COMMAND_LINE.test(source);
  const texts = [
    source,
    printedAfterInput,
    calls.length > 0 ? printedAfterSearch : "",
    ...returned.filter((it) => it !== "null"),
  ];
  const queens =
    trial.program && (await judgeQueensRun(trial.program, texts, tookSize ? given : undefined, false, hasFinished));
  const isRight = queens?.grade === "right" && trial.plan.searches.length > 0;
  const verdict = !hasFinished
    ? trial.verdict
    : queens?.grade === "wrong"
      ? "wrong-output"
      : isRight
        ? "right"
        : "unfollowed";
  return withSquareBlamed({ ...trial, verdict, queens });
}

/**
 * Runs a program at the size `n`. A script gets that size on its command line, and as its answer when it asks.
 * `options.stdin` holds replies that it is known to ask for.
 */
export async function tryAtSize(
  session: Session,
  method: ProgramFunction | undefined,
  source: string,
  n: number,
  options: RunOptions = {},
): Promise<Trial> {
  const entry = method && entryWithSize(method, n);
  for (let typed = options.stdin?.split("\n").slice(0, -1) ?? []; ; ) {
    const stdin = typed.map((line) => `${line}\n`).join("");
    const trial = await session.run(`n = ${n}`, { ...options, method: entry && method, entry, stdin, argv: [`${n}`] });
    const { wantsInput, prompts, calls } = trial.outcome;
    const next =
      wantsInput && calls.length === 0 ? nextReplies(typed, prompts.slice(0, typed.length + 1), n) : undefined;
    if (!next) return judgedAsQueens(trial, source, n, !!entry);
    typed = next;
  }
}

/**
 * Whether a program has turned a tiny size down before any search. That includes a crash while it sets up its board,
 * as when it puts a given queen on a square that so small a board lacks.
 */
function hasDeclined({ outcome: { end, calls }, plan }: Trial): boolean {
  const isRefusal = ["starved", "crashed", "faulted"].includes(end.kind);
  return calls.length === 0 && (isRefusal || (end.kind === "finished" && plan.searches.length > 0));
}

const sizeAskedFor = ({ input, n }: Assignment): number | undefined => (input.trim() ? typedSize(input) : n);

/** Runs a program with what is in the Input box, or else at the size on screen. */
export async function tryAsTyped(
  session: Session,
  method: ProgramFunction | undefined,
  assignment: Assignment,
  options: RunOptions = {},
): Promise<Trial> {
  const [{ source, input }, n] = [assignment, sizeAskedFor(assignment)];
  if (n !== undefined) return tryAtSize(session, method, source, n, options);
  const entry = method && entryOf(method, argumentsFor(method, input));
  return judgedAsQueens(
    await session.run(input, { ...options, method, entry, stdin: entry ? "" : input }),
    source,
    undefined,
    false,
  );
}

/** Whether a program has used the size that a trial offered it, so that it can be tried at others. */
export function takesSize(
  { input, outcome, queens }: Trial,
  method: ProgramFunction | undefined,
  source: string,
): boolean {
  const isCalled = !!method && !!entryWithSize(method, 0);
  const isHanded = isCalled || outcome.prompts.length > 0 || READS_COMMAND_LINE.test(source);
  return isHanded && !!queens && queens.n === typedSize(input);
}

export async function judgeQueens(
  session: Session,
  method: ProgramFunction | undefined,
  assignment: Assignment,
): Promise<Judgement> {
  const [{ source }, n] = [assignment, sizeAskedFor(assignment)];
  const onScreen = await tryAsTyped(session, method, assignment);
  const { queens } = onScreen;
  const passed = queens?.grade === "right" ? [`n = ${queens.n}`] : [];
  if (fails(onScreen) || !queens || !takesSize(onScreen, method, source)) return { shown: onScreen, onScreen, passed };

  for (const size of [...USUAL_SIZES, ...EXTRA_SIZES].filter((size) => size !== n)) {
    // A search that cannot be followed may be random or exhaustive. It may be slow, or never end at a size that has no
    // solution, and still be right.
    const mayBeSlow = EXTRA_SIZES.includes(size) || !queens.isFollowed;
    const trial = await tryAtSize(session, method, source, size, { seconds: mayBeSlow ? EXTRA_SECONDS : undefined });
    if (
      trial.outcome.end.kind === "stopped" &&
      (mayBeSlow || trial.outcome.end.limit === "output") &&
      trial.verdict !== "differs"
    )
      break;
    if (size < MIN_TELLING_SIZE && hasDeclined(trial)) continue;
    if (fails(trial)) return failingElsewhere(onScreen, trial, passed);
    if (trial.queens?.grade === "right" && trial.queens.n === size) passed.push(trial.input);
  }
  return { shown: onScreen, onScreen, passed };
}
