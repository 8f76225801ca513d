// Opens and judges edited copies of one program, and stops doing so when the search is cancelled or out of time.
import { judgeProgram, type Report } from "../judge";
import { Reference } from "../judge/example";
import type { Assignment } from "../judge/subject";
import { BadInput } from "../judge/trial";
import type { OpenRunner } from "../runners";
import type { LIMITS } from "../sandbox/protocol";
import { counterpartOf, Variant } from "./variant";

/** Ending a run by force ends its worker, and Python is slow to start again. So a run gets this long to end by itself. */
const GRACE_MS = 300;

export class Workshop {
  readonly reference: Reference;
  readonly #force = new AbortController();
  readonly #stopIfOver = (): void => this.signal.throwIfAborted();

  constructor(
    readonly report: Report,
    private readonly open: OpenRunner,
    readonly signal: AbortSignal,
    readonly limits: typeof LIMITS,
  ) {
    signal.addEventListener("abort", () => setTimeout(() => this.#force.abort(signal.reason), GRACE_MS));
    this.reference = new Reference(open, this.#force.signal);
  }

  /** Rejects with `Refused` if the source does not compile. */
  async withVariant<T>(source: string, work: (variant: Variant) => Promise<T>, steps = this.limits.steps): Promise<T> {
    this.#stopIfOver();
    const { assignment, subject } = this.report;
    const runner = await this.open(assignment.language, source, this.#force.signal, () => {});
    const variant = new Variant(runner, await counterpartOf(subject.method, runner), this.#stopIfOver, steps);
    return work(variant).finally(() => variant.end());
  }

  /** Returns `undefined` if the input no longer suits the program. */
  judge(assignment: Assignment): Promise<Report | undefined> {
    const progress = { onLoading: (): void => {}, onTrial: this.#stopIfOver };
    return judgeProgram(assignment, this.open, this.#force.signal, progress, this.limits).catch((error: unknown) => {
      if (error instanceof BadInput) return undefined;
      throw error;
    });
  }
}
