// One run of a program with one input, and the session that performs such runs.
import {
  type Flaw,
  type JudgedRun,
  type ProbePlan,
  type ProgramFunction,
  planProbes,
  type RecordedProgram,
  Recorder,
  readArguments,
} from "../../../engine/core";
import { type Entry, LIMITS, type Outcome, type Request, type Runner } from "../sandbox/protocol";

export type Verdict =
  "unsupported" | "crashed" | "differs" | "endless" | "wrong-output" | "right" | "unfollowed" | "ran";

export interface Trial {
  /** The input as the user would type it. */
  input: string;
  outcome: Outcome;
  /** The recursive functions that were followed. */
  plan: ProbePlan;
  /** The record of the run, unless only its answer was wanted. */
  program?: RecordedProgram | undefined;
  verdict: Verdict;
  /** What is wrong with the answer, and whether only the second call gave that answer. */
  flaw?: Flaw | undefined;
  isSecondCall?: boolean;
  queens?: JudgedRun | undefined;
}

/** The verdict on a program, and the trials that it rests on. */
export interface Judgement {
  /** The trial that the verdict is about, which is the one that is drawn. */
  shown: Trial;
  /** The trial with the input on screen. */
  onScreen: Trial;
  /** The inputs for which the answer was right. */
  passed: string[];
  /** Another input, whose wrong answer shows that the difference in `shown` is a fault. */
  failsAt?: string;
}

/** The text in the Input box cannot be used. */
export class BadInput extends Error {
  constructor(
    readonly method: ProgramFunction,
    /** Where the text cannot be read, or else how many values it has. */
    readonly problem: { rest: string } | { count: number },
  ) {
    super("the input does not fit the method");
  }
}

/** Reads the Input box as the arguments of `method`, and returns them as a JSON list. */
export function argumentsFor(method: ProgramFunction, input: string, model = "", names = method.parameters): string {
  const read = readArguments(input, names, model);
  if (read.kind === "unreadable") throw new BadInput(method, read);
  const count = (JSON.parse(read.json) as unknown[]).length;
  if (count < method.required || count > method.parameters.length) throw new BadInput(method, { count });
  return read.json;
}

export const entryOf = ({ owner, name }: ProgramFunction, given: string, more?: Partial<Entry>): Entry => ({
  ...{ owner, name, arguments: given, ownerArguments: "[]", times: 1, isInPlace: false },
  ...more,
});

const VERDICT_OF_END = {
  finished: "ran",
  crashed: "crashed",
  unreadable: "crashed",
  starved: "crashed",
  unsupported: "unsupported",
  stopped: "endless",
} as const;

export const verdictOfEnd = ({ end }: Pick<Outcome, "end">): Verdict => VERDICT_OF_END[end.kind];

export interface RunOptions extends Partial<Pick<Request, "isRecorded" | "entry" | "stdin" | "argv">> {
  method?: ProgramFunction | undefined;
  seconds?: number | undefined;
}

/** Runs one program. It keeps the records of the runs until `free` is called. */
export class Session {
  readonly #programs: RecordedProgram[] = [];

  constructor(
    private readonly runner: Runner,
    private readonly sites: string,
    private readonly onTrial: (input: string) => void,
    private readonly limits = LIMITS,
  ) {}

  async run(input: string, { method, seconds = this.limits.seconds, ...options }: RunOptions): Promise<Trial> {
    const { isRecorded = true, entry, stdin = "", argv = [] } = options;
    const plan = planProbes(this.sites, method?.site);
    const recorder = isRecorded ? new Recorder(this.sites) : undefined;
    this.onTrial(input);
    try {
      const request = { plan, isRecorded, entry, stdin, argv, limits: { ...this.limits, seconds } };
      const outcome = await this.runner.run(request, (lines) => recorder?.feed(lines));
      const program = recorder?.finish(outcome.isCut, outcome.end.kind !== "finished");
      if (program) this.#programs.push(program);
      return { input, outcome, plan, program, verdict: verdictOfEnd(outcome) };
    } catch (error) {
      recorder?.free();
      throw error;
    }
  }

  /** Frees every record but `kept`, which then belongs to the caller. */
  free(kept?: RecordedProgram): void {
    for (const program of this.#programs.splice(0)) if (program !== kept) program.free();
  }
}
