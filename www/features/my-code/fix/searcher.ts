// Runs the candidates that the crate in /fix chooses, tells it how each has done, and has the best of them proved.

import { analyse } from "../analyser";
import type { RunnableLanguage } from "../entry/languages";
import type { Setting } from "../sandbox/protocol";
import type { Check } from "./checks";
import { type Proof, prove } from "./proof";
import type { Batch, Candidate, Edit, Edited, Gain } from "./tasks";
import { Refused, type Variant } from "./variant";
import type { Workshop } from "./workshop";

/** Enough to record every step for eight queens. A longer record is that of an edit that never ends. */
const MAX_STEPS = 30_000;
/** After a pair has passed every check, this many more are tried, in case one of them gives the usual search. */
const RIVALS = 60;
/** The search ends once it has proved this many fixes, even if none of them gives the usual search. */
const MAX_FIXES = 3;
/** These edits shift a result by a little, so one of them often gives a wanted number by chance. */
const TUNINGS = ["off-by-one", "arithmetic", "variable"];
/** Edits that pass and need this many times the work of another are proved last. */
const WASTEFUL = 1.1;
/**
 * The share of Run's time limit that a check gets, which is more if it allows much work. It matters only if single ticks
 * are slow, as when each copies a list that keeps growing. JavaScript has no limit on its memory, so it must be stopped
 * before it can fill that.
 */
const shareOfTime = (language: RunnableLanguage, { maxTicks }: Check): number =>
  Math.max(language === "python" ? 0.2 : 0.03, Math.min(0.3, maxTicks / 5e6));

export interface Fix extends Proof, Edited {}

type Survivor = { edits: number[]; ticks: number };

export class Searcher {
  tried = 0;
  readonly fixes: Fix[] = [];
  /** The score of the program as it is, on the scale of `#screen`. */
  #baseline = 0;
  /** The candidates that have passed every check, and wait for their proof. */
  readonly passed = new Set<Survivor>();
  /** The gains that the crate has not been told yet. */
  readonly #gains: Gain[] = [];

  constructor(
    private readonly workshop: Workshop,
    private readonly checks: Check[],
    private readonly onTried: (count: number) => void,
  ) {}

  /** Whether all that an edit must give is one short answer, such as a number, which the user has typed. */
  get #isEasilyMet(): boolean {
    return /^\S{1,8}$/.test(this.workshop.report.assignment.expected.trim());
  }

  /** Runs one candidate until a check fails. Its score is the number of checks passed, and a part for the one that failed. */
  async #screen(variant: Variant, switches: Setting[]): Promise<{ score: number; ticks: number }> {
    const { report, limits } = this.workshop;
    let [score, ticks] = [0, 0];
    for (const [at, check] of this.checks.entries()) {
      // Few candidates get past the first check, so the later ones can afford to be patient.
      const maxTicks = check.maxTicks * (at === 0 ? 1 : 10);
      const trial = await check.run(variant, {
        switches,
        maxTicks,
        seconds: shareOfTime(report.assignment.language, check) * limits.seconds,
        isPlain: true,
      });
      [score, ticks] = [at + (await check.score(trial)), ticks + trial.outcome.ticks];
      if (score < at + 1) break;
    }
    return { score, ticks };
  }

  /** Takes candidates off the front of `waiting` until some have passed every check, and returns those. */
  async #survivors(variant: Variant, waiting: Candidate[]): Promise<Survivor[]> {
    const survivors: Survivor[] = [];
    for (let rivals = 0; waiting[0] && rivals < RIVALS; rivals += Number(survivors[0]?.edits.length === 2)) {
      const [edits, switches] = waiting[0];
      const { score, ticks } = await this.#screen(variant, switches);
      waiting.shift();
      if (edits.length === 0) {
        this.#baseline = score;
        continue;
      }
      this.onTried(++this.tried);
      // Without reports there are no pairs. Among so many, some would give a short answer by chance.
      if (edits.length === 1 && !this.#isEasilyMet) this.#gains.push([edits[0] ?? 0, score - this.#baseline]);
      if (score !== this.checks.length) continue;
      const survivor = { edits, ticks };
      survivors.push(survivor);
      this.passed.add(survivor);
    }
    return survivors;
  }

  /** Orders the candidates that have passed, with the one that is most likely the true fix first. */
  async #ranked(): Promise<(Edited & { survivor: Survivor })[]> {
    const costOf = ({ cost, mistake }: Edit): number => cost + (this.#isEasilyMet && TUNINGS.includes(mistake) ? 5 : 0);
    const described = Array.from(this.passed, async (survivor) => {
      const { edits, source } = await analyse("describeEdits", survivor.edits);
      edits.sort((a, b) => a.line - b.line);
      const cost = edits.reduce((sum, it) => sum + costOf(it), 0);
      return { survivor, edits, source, ticks: survivor.ticks, cost, lines: edits.map((it) => it.line).join() };
    });
    const all = await Promise.all(described);
    // Only edits of one line are compared by their work. An edit elsewhere may save work by turning harmless code off.
    const isWasteful = (own: (typeof all)[number]): number =>
      Number(!this.#isEasilyMet && all.some((it) => it.lines === own.lines && own.ticks > WASTEFUL * it.ticks));
    return all.sort((a, b) => a.cost - b.cost).toSorted((a, b) => isWasteful(a) - isWasteful(b));
  }

  /** Proves the candidates that have passed, the likeliest first. Returns whether the search can end. */
  async provePassed(workshop = this.workshop): Promise<boolean> {
    for (const { survivor, edits, source } of await this.#ranked()) {
      const screened = this.checks.map((it) => it.input);
      const proof = await prove(workshop, source, screened, (from, to) =>
        analyse("resizedSource", { edits: survivor.edits, from, to }),
      );
      this.passed.delete(survivor);
      // That a program no longer crashes shows a misspelling, and does not show which other name was meant.
      const isGuess = proof?.basis === "runs" && edits.some((it) => ["unknown-name", "method"].includes(it.mistake));
      // A script may print anything, and among so many pairs some print the right number without searching rightly.
      const isChance = edits.length > 1 && proof?.isUsual === false && this.workshop.report.subject.kind === "queens";
      if (isGuess || isChance) continue;
      if (proof) this.fixes.push({ edits, source, ...proof });
      if (proof?.isUsual || this.fixes.length >= MAX_FIXES) break;
    }
    return this.fixes.length > 0;
  }

  /** Runs candidates of a batch until some have passed, or none is left. */
  async #runSome({ source, candidates }: Batch): Promise<Survivor[]> {
    try {
      return await this.workshop.withVariant(source, (variant) => this.#survivors(variant, candidates), MAX_STEPS);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      await analyse("refuseBatch", error.lines);
      candidates.length = 0;
      return [];
    }
  }

  #nextBatch(): Promise<Batch | undefined> {
    return analyse("nextBatch", this.#gains.splice(0));
  }

  async run(): Promise<void> {
    for (let batch = await this.#nextBatch(); batch; batch = await this.#nextBatch()) {
      while (batch.candidates.length > 0) {
        const [edit, second] = (await this.#runSome(batch))[0]?.edits ?? [];
        const isSingle = edit !== undefined && second === undefined && this.checks.length > 0;
        for (let left = isSingle ? await analyse("bringRivalsForward", edit) : 0; left > 0; left--) {
          const rivals = await this.#nextBatch();
          while (rivals?.candidates.length) await this.#runSome(rivals);
        }
        // Many edits give one short answer, so all are tried before the likeliest is chosen.
        if (!this.#isEasilyMet && (await this.provePassed())) return;
      }
    }
    await this.provePassed();
  }
}
