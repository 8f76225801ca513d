// Judges a method against an example, on the input on screen and on the example's own inputs.
import { functionsOf, type ProgramFunction } from "../../../engine/core";
import { type Example, programOf } from "../examples";
import type { OpenRunner } from "../runners";
import { flawOf, judgeQueensRun } from "./answers";
import { EXTRA_SECONDS, EXTRA_SIZES, failingElsewhere, fails, USUAL_SIZES, withSquareBlamed } from "./sizes";
import type { Assignment } from "./subject";
import { argumentsFor, entryOf, type Judgement, Session, type Trial } from "./trial";

export const sized = (n: number): string => `n = ${n}`;
export const isInPlace = ({ freedom }: Example): boolean => freedom === "any-sudoku";

/** The right answer as JSON, and how much work the example did to find it. */
interface Answer {
  wanted: string;
  ticks: number;
}

/** Gives the right answers, by running the example's own program. */
export class Reference {
  /** The answers for the examples' own inputs, which every later Run needs again. */
  static readonly #known = new Map<string, Answer | undefined>();
  #opened: ReturnType<OpenRunner> | undefined;

  constructor(
    private readonly open: OpenRunner,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns `undefined` if the arguments break the problem's statement, or if the example does not finish with them. */
  async answer(example: Example, given: string): Promise<Answer | undefined> {
    const key = `${example.id} ${given}`;
    if (Reference.#known.has(key)) return Reference.#known.get(key);
    const values: unknown[] = JSON.parse(given);
    if (!example.rules.every((rule, at) => rule(values[at]))) return undefined;
    this.#opened ??= this.open("javascript", programOf(example.id, "javascript"), this.signal, () => {});
    const runner = await this.#opened;
    const sites = String(runner.sites);
    const method = functionsOf(sites).find(({ name }) => name === example.method);
    const entry = method && entryOf(method, given, { isInPlace: isInPlace(example) });
    const { outcome } = await new Session(runner, sites, () => {}).run("", { isRecorded: false, method, entry });
    const [answer] = outcome.returned;
    // A Sudoku that the example leaves unfilled has no solution.
    const usable =
      isInPlace(example) && (!answer || answer.includes(".") || answer.split("],").length !== 9) ? undefined : answer;
    const found = usable === undefined ? undefined : { wanted: usable, ticks: outcome.ticks };
    if (given.length < 1000 && (usable?.length ?? 0) < 100_000) Reference.#known.set(key, found);
    return found;
  }

  end(): void {
    this.#opened?.then((runner) => runner.end()).catch(() => {});
  }
}

/** Reads an input by the names of the example's parameters, and with the types of the example's own input. */
export function argumentsOf(
  { parameters, inputs: [usual = ""] }: Example,
  method: ProgramFunction,
  text: string,
): string {
  const named = { ...method, required: parameters.length, parameters };
  return argumentsFor(named, text, argumentsFor(named, usual));
}

export async function judgeMethod(
  session: Session,
  reference: Reference,
  { example, method }: { example: Example; method: ProgramFunction },
  { source, input, n }: Assignment,
): Promise<Judgement> {
  const [usual = "", ...others] = example.isQueens ? [n, ...USUAL_SIZES, ...EXTRA_SIZES].map(sized) : example.inputs;
  const read = (text: string): string => argumentsOf(example, method, text);

  async function attempt(text: string, given: string, isRecorded: boolean, seconds?: number): Promise<Trial> {
    const entry = entryOf(method, given, { times: 2, isInPlace: isInPlace(example) });
    const [trial, wanted] = await Promise.all([
      session.run(text, { method, entry, isRecorded, seconds }),
      reference.answer(example, given).then((it) => it?.wanted),
    ]);
    const { returned, end } = trial.outcome;
    const flaws =
      wanted === undefined
        ? []
        : await Promise.all(returned.map((got) => flawOf({ got, wanted, freedom: example.freedom, given })));
    const size = example.isQueens && wanted !== undefined ? Number(JSON.parse(given)[0]) : undefined;
    const texts = [source, "", "", returned[0] ?? ""];
    const queens =
      example.isQueens && trial.program
        ? await judgeQueensRun(trial.program, texts, size, true, returned.length > 0)
        : undefined;
    const [flaw, isSecondCall] = [flaws[0] ?? flaws[1], returned.length > 0 && !flaws[0]];
    const hasAnswer = end.kind === "finished" && wanted !== undefined;
    // A program that exits instead of returning has no answer at all.
    const found = hasAnswer && returned.length === 0 ? ({ kind: "nothing" } as const) : flaw;
    const verdict = !hasAnswer ? trial.verdict : found ? "wrong-output" : "right";
    const judged: Trial = { ...trial, verdict, flaw: found, isSecondCall, queens };
    // If the first call gives the right boards, in whatever shape, then its search is not at fault.
    return isSecondCall || queens?.grade === "right" ? judged : withSquareBlamed(judged);
  }

  const text = input.trim() || usual;
  const given = read(text);
  const onScreen = await attempt(text, given, true);
  if (fails(onScreen)) return { shown: onScreen, onScreen, passed: [] };
  const passed = onScreen.verdict === "right" ? [text] : [];
  for (const other of new Set([usual, ...others])) {
    if (read(other) === given) continue;
    const isExtra = example.isQueens && !USUAL_SIZES.map(sized).includes(other);
    if (isExtra && !EXTRA_SIZES.map(sized).includes(other)) continue;
    const trial = await attempt(other, read(other), false, isExtra ? EXTRA_SECONDS : undefined);
    if (isExtra && trial.verdict === "endless") break;
    if (!fails(trial)) passed.push(other);
    else {
      // A program that never ends is recorded for a moment only, so that the user does not wait a second time.
      const again = await attempt(other, read(other), true, trial.verdict === "endless" ? 1 : undefined);
      return failingElsewhere(onScreen, fails(again) ? again : { ...trial, program: again.program }, passed);
    }
  }
  return { shown: onScreen, onScreen, passed };
}
