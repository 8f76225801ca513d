// The part of a search that an export covers. Its size comes from counts that the page already has.
import { type Counts, Timeline, type Tree } from "../engine/core";
import { type Notation, range } from "../notation";
import { type Problem, problemOf, type Settings } from "../settings";
import { notation, run, settings } from "../state";
import { text } from "../text";
import type { Narrowing } from "../text/share";

/** The engine opens no subtree past 1,500 nodes. */
const MAX_NODES = 1000;

/** A snapshot: the page may move on while a file is written. */
export class Excerpt {
  readonly settings: Settings = settings.value;
  readonly problem: Problem = problemOf(this.settings);
  readonly notation: Notation = notation.value;
  readonly counts: Counts;
  /** The step that it stops at, unless it is the whole search. */
  readonly step: number | undefined;
  private readonly ways: Narrowing[];

  /** `canStop` says whether the export could also end at the current step. */
  constructor(whole: boolean, canStop = true) {
    const counts = whole ? run.value.end.value : run.value.scene.value.frame.counts;
    this.ways = whole ? ["smaller"] : ["earlier"];
    if (whole && this.problem.stop === "all") this.ways.unshift("first");
    if (whole && canStop) this.ways.push("step");
    if (!counts) throw new Error(text.share.unknownEnd(this.ways));
    this.counts = counts;
    this.step = whole ? undefined : counts.steps;
  }

  limit(size: number, unit: "node" | "row" | "solution", most: number): void {
    const moves: Narrowing[] = unit === "row" && this.settings.detail === "tests" ? ["moves"] : [];
    if (size > most) throw new Error(text.share.tooLarge(size, unit, most, [...moves, ...this.ways]));
  }

  /** Reads from a timeline of its own, which stands at `step`. */
  read<T>(step: number, reader: (timeline: Timeline) => T): T {
    const timeline = new Timeline(this.problem);
    try {
      timeline.travel("step", step, Number.POSITIVE_INFINITY);
      return reader(timeline);
    } finally {
      timeline.free();
    }
  }

  /** How many rows the dry run has, if that is at most `most`. */
  rowCount(most: number): number {
    const count = this.counts.steps - (this.settings.detail === "moves" ? this.counts.rejected : 0);
    this.limit(count, "row", most);
    return count;
  }

  rows(first: number, count: number): string[][] {
    const kind = this.settings.detail === "moves" ? "move" : "step";
    return this.read(0, (timeline) => timeline.frames(kind, first, count)).map((frame) => text.steps.row(frame, this));
  }

  /** Every node so far, with none folded and no room kept for the future. */
  tree(): Tree {
    const { placed, rejected, steps } = this.counts;
    this.limit(placed + rejected + 1, "node", MAX_NODES);
    const opened = new Float64Array(range(steps + 1));
    const { nodes } = this.read(steps, (timeline) => timeline.tree(MAX_NODES, opened, this.settings.ghosts));
    const past = nodes.filter((node) => !node.future);
    const places = new Map(past.map((node, index) => [node, index]));
    const moved = nodes.map((node) => places.get(node));
    return {
      whole: true,
      nodes: past.map((node) => ({
        ...node,
        parent: node.parent && moved[node.parent],
        live: node.live && this.step !== undefined,
      })),
    };
  }
}
