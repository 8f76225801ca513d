// The owner of a timeline: where its search stands, where it ends, and any long journey that is under way.
import { batch, computed, signal } from "@preact/signals";
import { type AnySetup, type Counts, type GoalKind, Timeline, type Travel } from "../engine/core";
import { runJob } from "./jobs";
import { nextTask, SLICE_MS } from "./jobs/slices";

interface Journey {
  /** The step that it heads for, if that is known. */
  target: number | undefined;
  reached: number;
  /** How much of the way lies behind, if that can be told. */
  fraction: number | undefined;
}

/** It outlives each of its timelines, so nothing else can be left holding one that has been freed. */
export class Run {
  /** Names the search. It changes whenever the timeline is replaced. */
  readonly key = signal("");
  readonly step = signal(0);
  /** The counts at the last step, once that is known. */
  readonly end = signal<Counts | undefined>(undefined);
  /** The furthest step shown, which stands in for an unknown end. */
  readonly furthest = signal(0);
  /** How much of the index is built, while that goes on. */
  readonly indexing = signal<number | undefined>(undefined);
  readonly journey = signal<Journey | undefined>(undefined);
  readonly wantedStep = computed(() => this.journey.value?.target ?? this.step.value);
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
  #trips = 0;

  /** A run at `step` of a search, or of a `script` in its place. Its caller frees it. */
  static of(setup: AnySetup, step: number, script?: number[]): Run {
    const run = new Run();
    if (script) run.replay(setup, script);
    else run.open(setup, false);
    run.travel("step", step, Infinity);
    return run;
  }

  /** Lends such a run, and frees it afterwards. */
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

  /** Starts another search at step 0. Returns false if this one is open already. */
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
  replay(setup: AnySetup, script: number[]): void {
    batch(() => {
      this.#replace(Timeline.replay(setup, new Uint32Array(script)), `replay ${++this.#trips}`);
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

  /** Heads for a goal, dropping any earlier one. A long way is covered in slices, between paints. */
  go(kind: GoalKind, number = 0, onPastEnd = (): void => this.go("end")): void {
    const trip = ++this.#trips;
    const carryOn = (): void => {
      if (trip !== this.#trips) return;
      const outcome = this.travel(kind, number);
      if (outcome === "past-end") onPastEnd();
      if (outcome !== "paused") return;
      const [reached = 0, covered = 0] = this.#live.progress() ?? [];
      const target = kind === "step" ? number : undefined;
      const hasEnd = this.end.peek() || this.indexing.peek() !== undefined;
      this.journey.value = { target, reached, fraction: target ? reached / target : hasEnd ? covered : undefined };
      void nextTask().then(carryOn);
    };
    carryOn();
  }

  /** One slice of the way to a goal. */
  travel(kind: GoalKind, number: number, milliseconds = SLICE_MS): Travel {
    const outcome = this.#live.travel(kind, number, milliseconds);
    if (outcome !== "paused") this.#settle();
    return outcome;
  }

  /** The whole way to a goal, in slices. It stops short if it is cancelled. */
  async reach(kind: GoalKind, number: number, cancel: AbortSignal): Promise<void> {
    while (this.travel(kind, number) === "paused" && !cancel.aborted) await nextTask();
  }

  /** Runs event by event for part of a slice, as the panels are then redrawn in the same frame. */
  sprint(): void {
    this.#live.play(SLICE_MS / 3);
    this.cancel();
  }

  /** Gives up a journey, and stays at the step on screen. */
  cancel(): void {
    this.#trips++;
    this.#settle();
  }

  #settle(): void {
    batch(() => {
      this.step.value = this.#live.step();
      this.furthest.value = Math.max(this.furthest.peek(), this.step.peek());
      this.end.value = this.end.peek() ?? this.#live.end();
      this.journey.value = undefined;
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
