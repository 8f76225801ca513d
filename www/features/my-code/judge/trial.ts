// One run of a program with one input, and the session that performs such runs.
import { nextTask } from "../../../app/jobs/slices";
import {
  type Flaw,
  type JudgedRun,
  type ProbePlan,
  type ProgramFunction,
  type RecordedProgram,
  Recorder,
  readArguments,
} from "../../../engine/core";
import { type Entry, LIMITS, type Outcome, type Request, type Runner } from "../sandbox/protocol";
import { planFor } from "./outline";

export type Verdict =
  "unsupported" | "crashed" | "differs" | "endless" | "wrong-output" | "right" | "unfollowed" | "ran";

export interface Trial {
  /** The input as the user would type it. */
  input: string;
  /** The lines that the program was given to read. */
  stdin?: string;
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
    /** Where the text cannot be read, how many values it has, or which of them is not of its parameter's type. */
    readonly problem: { rest: string } | { count: number } | { parameter: number; type: string },
  ) {
    super("the input does not fit the method");
  }
}

/** Reads the Input box as the arguments of `method`, and returns them as a JSON list. */
export function argumentsFor(method: ProgramFunction, input: string, model = "", names = method.parameters): string {
  const read = readArguments(input, names, model);
  if (read.kind === "unreadable") throw new BadInput(method, { rest: read.rest });
  const count = (JSON.parse(read.json) as unknown[]).length;
  if (count < method.required || count > method.parameters.length) throw new BadInput(method, { count });
  return read.json;
}

export const entryOf = ({ site, owner, name }: ProgramFunction, given: string, more?: Partial<Entry>): Entry => ({
  ...{ site, owner, name, arguments: given, ownerArguments: "[]", times: 1, isInPlace: false },
  ...more,
});

const VERDICT_OF_END = {
  finished: "ran",
  crashed: "crashed",
  faulted: "crashed",
  unreadable: "crashed",
  starved: "crashed",
  unsupported: "unsupported",
  unfit: "unsupported",
  stopped: "endless",
} as const;

export const verdictOfEnd = ({ end }: Pick<Outcome, "end">): Verdict => VERDICT_OF_END[end.kind];

export interface RunOptions
  extends Partial<Pick<Request, "isRecorded" | "entry" | "stdin" | "argv" | "maxTicks" | "switches">> {
  method?: ProgramFunction | undefined;
  seconds?: number | undefined;
  /** Whether the program is built without the probes that recording needs. That is quicker for a long program. */
  isPlain?: boolean;
}

export const NO_PROBES: ProbePlan = { roles: [], names: [], searches: [] };

/** Runs one program. It keeps the records of the runs until `free` is called. */
export class Session {
  readonly #programs: RecordedProgram[] = [];
  readonly #plans = new Map<number | undefined, ProbePlan>();

  constructor(
    private readonly runner: Runner,
    private readonly sites: string,
    private readonly onTrial: (input: string) => void,
    private readonly limits = LIMITS,
  ) {}

  async run(input: string, { method, seconds = this.limits.seconds, ...options }: RunOptions): Promise<Trial> {
    const { isRecorded = true, isPlain, entry, stdin = "", argv = [], maxTicks, switches } = options;
    const plan = isPlain ? NO_PROBES : (this.#plans.get(method?.site) ?? (await planFor(this.sites, method?.site)));
    if (!isPlain) this.#plans.set(method?.site, plan);
    this.onTrial(input);
    const request = { plan, isRecorded, entry, stdin, argv, maxTicks, switches, limits: { ...this.limits, seconds } };
    const { record, ...outcome } = await this.runner.run(request);
    if (method && outcome.end.kind === "unfit") throw new BadInput(method, outcome.end);
    const program = isRecorded ? await this.#read(record, outcome) : undefined;
    return { input, stdin, outcome, plan, program, verdict: verdictOfEnd(outcome) };
  }

  /** Reads a record piece by piece and stage by stage, so that the page can paint meanwhile. It empties `record`, to free its memory. */
  async #read(record: string[], { isCut, end }: Outcome): Promise<RecordedProgram> {
    const recorder = new Recorder(this.sites);
    for (let piece = record.shift(); piece !== undefined; piece = record.shift()) {
      recorder.feed(piece);
      await nextTask();
    }
    const closed = recorder.close(isCut, end.kind !== "finished");
    await nextTask();
    const program = closed.intoProgram();
    this.#programs.push(program);
    await nextTask();
    program.learnLabels();
    await nextTask();
    return program;
  }

  /** Frees every record but `kept`, which then belongs to the caller. */
  free(kept?: RecordedProgram): void {
    for (const program of this.#programs.splice(0)) if (program !== kept) program.free();
  }
}
