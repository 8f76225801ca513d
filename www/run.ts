// One search as signals: where it stands, where it ends, and any long journey that is under way.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Counts, type GoalKind, Timeline } from "./engine/core";
import { runJob } from "./jobs";
import { nextTask, SLICE_MS } from "./jobs/slices";
import type { Problem } from "./settings";

export interface Journey {
  /** The step that it heads for, if that is known. */
  target: number | undefined;
  reached: number;
  fraction: number;
}

export class Run {
  readonly timeline: Timeline;
  readonly step = signal(0);
  /** The counts at the last step, once that is known. */
  readonly end = signal<Counts | undefined>(undefined);
  /** The furthest step shown, which stands in for an unknown end. */
  readonly furthest = signal(0);
  /** How much of the index is built, while that goes on. */
  readonly indexing = signal<number | undefined>(undefined);
  readonly journey = signal<Journey | undefined>(undefined);
  readonly wantedStep = computed(() => this.journey.value?.target ?? this.step.value);
  readonly scene = this.derive((timeline) => timeline.scene());
  readonly indexer = new AbortController();
  private trips = 0;

  constructor(readonly problem: Problem) {
    this.timeline = new Timeline(problem);
    if (!this.timeline.measurable()) return;
    if (this.timeline.measure(SLICE_MS)) this.end.value = this.timeline.end();
    else void this.buildIndex();
  }

  /** A value that is read from the engine at most once a step, and only if something shows it. */
  derive<T>(read: (timeline: Timeline, step: number) => T): ReadonlySignal<T> {
    return computed(() => read(this.timeline, this.step.value));
  }

  /** Heads for a goal, dropping any earlier one. A long way is covered in slices, between paints. */
  go(kind: GoalKind, number = 0, onPastEnd = (): void => this.go("end")): void {
    const trip = ++this.trips;
    const travel = (): void => {
      if (trip !== this.trips) return;
      const outcome = this.timeline.travel(kind, number, SLICE_MS);
      if (outcome !== "paused") {
        this.settle();
        if (outcome === "past-end") onPastEnd();
        return;
      }
      const [reached = 0, covered = 0] = this.timeline.progress() ?? [];
      const target = kind === "step" ? number : undefined;
      this.journey.value = { target, reached, fraction: target ? reached / target : covered };
      void nextTask().then(travel);
    };
    travel();
  }

  /** Runs event by event for part of a slice, as every panel is then redrawn in the same frame. */
  sprint(): void {
    this.timeline.play(SLICE_MS / 3);
    this.cancel();
  }

  /** Gives up a journey, and stays at the step on screen. */
  cancel(): void {
    this.trips++;
    this.settle();
  }

  close(): void {
    this.trips++;
    this.indexer.abort();
    // Views of this run stay on screen until the next render.
    setTimeout(() => this.timeline.free(), 200);
  }

  private settle(): void {
    batch(() => {
      this.step.value = this.timeline.step();
      this.furthest.value = Math.max(this.furthest.peek(), this.step.peek());
      this.end.value = this.end.peek() ?? this.timeline.end();
      this.journey.value = undefined;
    });
  }

  private async buildIndex(): Promise<void> {
    const onProgress = (fraction: number | undefined): void => {
      this.indexing.value = fraction;
    };
    onProgress(0);
    const index = await runJob("index", this.problem, onProgress, this.indexer.signal);
    onProgress(undefined);
    if (!index) return;
    this.timeline.importIndex(index.words);
    this.end.value = index.end;
  }
}
