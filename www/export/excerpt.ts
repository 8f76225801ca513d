// The part of a search that an export covers. Its size comes from counts that the page already has.
import { Refused } from "../app/errors";
import { rowsIn } from "../app/player";
import { Run } from "../app/run";
import { kindOf } from "../app/settings";
import { problem, run, settings } from "../app/state";
import type { Counts, Tree } from "../engine/core";
import { list, t } from "../locales";
import { rowOf, say } from "../problems/narration";
import { range } from "../ui/lists";

/** The engine opens no subtree past 1,500 nodes. */
const MAX_NODES = 1000;

/** A snapshot: the page may move on while a file is written. */
export class Excerpt {
  readonly settings = settings.value;
  readonly problem = problem.value;
  readonly setup = kindOf(this.settings).setupOf(this.settings);
  readonly counts: Counts;
  /** The step that it stops at, unless it is the whole search. */
  readonly step: number | undefined;
  /** The ways to make it smaller. */
  private readonly ways: string[];

  /** `canStop` says whether the export could also end at the current step. */
  constructor(whole: boolean, canStop = true) {
    const counts = whole ? run.end.value : run.scene.value.frame.counts;
    this.ways = [whole ? say(this.problem, "smaller") : t("narrow-earlier")];
    if (whole && this.settings.stop === "all") this.ways.unshift(t("narrow-first"));
    if (whole && canStop) this.ways.push(t("narrow-step"));
    if (!counts) throw new Refused(t("export-unknown-end", { ways: list(this.ways, true) }));
    this.counts = counts;
    this.step = whole ? undefined : counts.steps;
  }

  limit(size: number, unit: "node" | "row" | "solution", most: number): void {
    const moves = unit === "row" && this.settings.detail === "tests" ? [t("narrow-moves")] : [];
    if (size > most)
      throw new Refused(t("export-too-large", { size, unit, most, ways: list([...moves, ...this.ways], true) }));
  }

  /** How many rows the dry run has, if that is at most `most`. */
  rowCount(most: number): number {
    const [, count] = rowsIn(this.counts, this.settings.detail);
    this.limit(count, "row", most);
    return count;
  }

  rows(first: number, count: number): string[][] {
    const [goal] = rowsIn(this.counts, this.settings.detail);
    const frames = Run.at(this.setup, 0, (run) => run.frames(goal, first, count));
    return frames.map((frame) => [String(frame.step), ...rowOf(this.problem, frame).cells]);
  }

  /** Every node so far, with none folded and no room kept for the future. */
  tree(): Tree {
    const { placed, rejected, steps } = this.counts;
    this.limit(placed + rejected + 1, "node", MAX_NODES);
    const opened = new Float64Array(range(steps + 1));
    const { nodes } = Run.at(this.setup, steps, (run) => run.tree(MAX_NODES, opened, this.settings.ghosts));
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
