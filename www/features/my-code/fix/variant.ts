// An edited copy of the student's program, opened so that it can be run with one input after another.
import { type ProgramFunction, type RecordedProgram, Recorder } from "../../../engine/core";
import { functionsIn } from "../judge/outline";
import { type RunOptions, Session, type Trial } from "../judge/trial";
import { LIMITS, type RunEnd, type Runner } from "../sandbox/protocol";

/** An edit may make a program print without end. No right answer to a small input is longer than this. */
const MAX_OUTPUT = 200_000;

/** The program does not compile. */
export class Refused extends Error {
  readonly lines: number[];

  constructor(end: RunEnd) {
    super("the edited program does not compile");
    this.lines = ("lines" in end && end.lines) || ("line" in end && end.line ? [end.line] : []);
  }
}

/** Returns the function of an edited copy that stands for `called`. */
export async function counterpartOf(
  called: ProgramFunction | undefined,
  { sites }: Runner,
): Promise<ProgramFunction | undefined> {
  if (!called || typeof sites !== "string") return undefined;
  const key = ({ owner, name, parameters }: ProgramFunction): string => `${owner}.${name}(${parameters})`;
  return (await functionsIn(sites)).find((it) => key(it) === key(called));
}

export class Variant extends Session {
  /** The function of this copy that stands for the one that the verdict calls. */
  readonly method: ProgramFunction | undefined;
  /** The record of a run without steps. It can judge a run that was not recorded, by its output alone. */
  readonly blank: RecordedProgram;
  readonly #runner: Runner;

  /** `onRun` is called before each run. A run is recorded for at most `steps` steps. */
  constructor(runner: Runner, method: ProgramFunction | undefined, onRun: () => void, steps: number) {
    const { sites } = runner;
    if (typeof sites !== "string") {
      runner.end();
      throw new Refused(sites);
    }
    super(runner, sites, onRun, { ...LIMITS, output: MAX_OUTPUT, steps });
    this.method = method;
    this.blank = new Recorder(sites).close(false, false).intoProgram();
    this.#runner = runner;
  }

  override async run(input: string, options: RunOptions): Promise<Trial> {
    this.free();
    const trial = await super.run(input, options);
    const { end, ticks } = trial.outcome;
    // C and C++ are compiled at the first run.
    if (end.kind === "unreadable" || (end.kind === "unsupported" && ticks === 0)) throw new Refused(end);
    return trial;
  }

  end(): void {
    this.free();
    this.blank.free();
    this.#runner.end();
  }
}
