// A run owns a timeline, and reports its current step, its last step and any long seek that is under way.
import { batch, computed, signal } from "@preact/signals";
import { type AnySetup, type Counts, type GoalKind, Timeline, type Travel } from "../engine/core";
import { runJob } from "./jobs/run";
import { nextTask, SLICE_MS } from "./jobs/slices";
import type { Playable } from "./playable";

/** A seek that takes more than one slice of time. */
interface LongSeek {
  /** The step that the seek is heading for, if that is known. */
  target: number | undefined;
  reached: number;
  /** The fraction of the seek that is done, if that can be estimated. */
  fraction: number | undefined;
}

/** Other code holds the run and never its timeline, so that no code can use a timeline that has been freed. */
export class Run implements Playable {
  /** Names the search. It changes whenever the timeline is replaced. */
  readonly key = signal("");
  readonly step = signal(0);
  /** The counts at the last step, once that is known. */
  readonly end = signal<Counts | undefined>(undefined);
  /** The furthest step that has been shown. The slider ends there while the last step is unknown. */
  readonly furthest = signal(0);
  /** The fraction of the index that is built, or `undefined` if no index is being built. */
  readonly indexing = signal<number | undefined>(undefined);
  readonly longSeek = signal<LongSeek | undefined>(undefined);
  readonly wantedStep = computed(() => this.longSeek.value?.target ?? this.step.value);
  readonly scene = computed(() => {
    this.key.value;
    this.step.value;
    return this.#live.scene();
  });
  readonly tree: Timeline["tree"] = (...request) => this.#live.tree(...request);
  readonly placedTree: Timeline["placedTree"] = (wholeUpTo) => this.#live.placedTree(wholeUpTo);
  readonly frames: Timeline["frames"] = (...request) => this.#live.frames(...request);
  readonly entries: Timeline["entries"] = (...request) => this.#live.entries(...request);
  readonly entryEnd: Timeline["entryEnd"] = (...request) => this.#live.entryEnd(...request);
  readonly summaryEntries: Timeline["summaryEntries"] = (step) => this.#live.summaryEntries(step);
  readonly found: Timeline["found"] = (...request) => this.#live.found(...request);
  readonly rejection: Timeline["rejection"] = (...request) => this.#live.rejection(...request);
  readonly judge: Timeline["judge"] = (...guess) => this.#live.judge(...guess);
  #timeline: Timeline | undefined;
  #indexer = new AbortController();
  /** Counts the seeks and cancellations, so that a long seek can tell that a later one has replaced it. */
  #seekCount = 0;

  /** Returns a run at `step` of a search, or of `script` if that is given. The caller must free the run. */
  static of(setup: AnySetup, step: number, script?: number[]): Run {
    const run = new Run();
    if (script) run.replay(setup, Uint32Array.from(script));
    else run.open(setup, false);
    run.travel("step", step, Infinity);
    return run;
  }

  /** Calls `read` with a temporary run that `Run.of` makes, and frees the run afterwards. */
  static at<T>(setup: AnySetup, step: number, read: (run: Run) => T, script?: number[]): T {
    const run = Run.of(setup, step, script);
    try {
      return read(run);
    } finally {
      run.free();
    }
  }

  free(): void {
    this.#live.free();
  }

  get #live(): Timeline {
    if (!this.#timeline) throw new Error("no search is open");
    return this.#timeline;
  }

  /** Starts the search of `setup` at step 0. If that search is already open, it does nothing and returns false. */
  open(setup: AnySetup, findsEnd = true): boolean {
    if (JSON.stringify(setup) === this.key.peek()) return false;
    const timeline = new Timeline(setup);
    batch(() => {
      this.#replace(timeline, JSON.stringify(setup));
      if (findsEnd && timeline.measure(SLICE_MS).state === "paused") void this.#buildIndex(setup);
      this.cancel();
    });
    return true;
  }

  /** Starts at step 0 of a trace, in place of the search. */
  replay(setup: AnySetup, script: Uint32Array): void {
    batch(() => {
      this.#replace(Timeline.replay(setup, script), `replay ${++this.#seekCount}`);
      this.cancel();
    });
  }

  #replace(timeline: Timeline, key: string): void {
    this.#timeline?.free();
    this.#timeline = timeline;
    this.#indexer.abort();
    this.key.value = key;
    [this.end.value, this.indexing.value, this.furthest.value] = [undefined, undefined, 0];
  }

  /**
   * Seeks a goal, and abandons any earlier seek. A long seek runs in slices, so that the
   * browser can paint between them.
   */
  go(kind: GoalKind, number = 0, onPastEnd = (): void => this.go("end")): void {
    const thisSeek = ++this.#seekCount;
    const carryOn = (): void => {
      if (thisSeek !== this.#seekCount) return;
      const outcome = this.travel(kind, number);
      if (outcome === "past-end") onPastEnd();
      if (outcome !== "paused") return;
      const [reached = 0, covered = 0] = this.#live.progress() ?? [];
      const target = kind === "step" ? number : undefined;
      const hasEnd = this.end.peek() || this.indexing.peek() !== undefined;
      this.longSeek.value = { target, reached, fraction: target ? reached / target : hasEnd ? covered : undefined };
      void nextTask().then(carryOn);
    };
    carryOn();
  }

  /** Seeks a goal for at most one slice of time, and returns how that ended. */
  travel(kind: GoalKind, number: number, milliseconds = SLICE_MS): Travel {
    const outcome = this.#live.travel(kind, number, milliseconds);
    if (outcome !== "paused") this.#settle();
    return outcome;
  }

  /** Seeks a goal in slices. It resolves when the seek has ended, or earlier if `cancel` fires. */
  async reach(kind: GoalKind, number: number, cancel: AbortSignal): Promise<void> {
    while (this.travel(kind, number) === "paused" && !cancel.aborted) await nextTask();
  }

  /** Plays as many events as fit in a third of a slice. The rest of the frame is needed to redraw the panels. */
  sprint(): void {
    this.#live.play(SLICE_MS / 3);
    this.cancel();
  }

  /** Gives up any long seek, and stays at the step on screen. */
  cancel(): void {
    this.#seekCount++;
    this.#settle();
  }

  #settle(): void {
    batch(() => {
      this.step.value = this.#live.step();
      this.furthest.value = Math.max(this.furthest.peek(), this.step.peek());
      this.end.value = this.end.peek() ?? this.#live.end();
      this.longSeek.value = undefined;
    });
  }

  async #buildIndex(setup: AnySetup): Promise<void> {
    this.#indexer = new AbortController();
    const replaced = this.#indexer.signal;
    const onProgress = (fraction: number | undefined): void => {
      this.indexing.value = fraction;
    };
    onProgress(0);
    const index = await runJob("index", setup, replaced, onProgress);
    if (!index || replaced.aborted) return;
    onProgress(undefined);
    this.#live.importIndex(index.words);
    this.end.value ??= index.end;
  }
}
