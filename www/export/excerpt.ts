// The part of a search that an export covers. Its size comes from counts that the page already has.
import { Refused } from "../app/errors";
import { type HandRun, handRun } from "../app/hand";
import { Run } from "../app/run";
import { kindOf, type Settings } from "../app/settings";
import { problem, run, settings } from "../app/state";
import type { AnySetup, Counts, Detail, Tree } from "../engine/core";
import { list, t } from "../locales";
import type { Row } from "../panels/dry-run";
import { columnsOf, rowsOf } from "../problems/dry-run";
import { say } from "../problems/narration";
import type { Problem } from "../problems/problem";
import { range } from "../ui/lists";

/** The engine opens no subtree past 1,500 nodes. */
const MAX_NODES = 1000;

/** A search, or a `script` of moves that were made by hand in its place. */
export type Source = Pick<HandRun, "settings" | "problem"> & Partial<HandRun>;

export const searchOnScreen = (): Source => ({ settings: settings.value, problem: problem.value });
export const onScreen = (): Source => handRun.value ?? searchOnScreen();

/** A snapshot: the page may move on while a file is written. */
export class Excerpt {
  readonly settings: Settings;
  readonly problem: Problem;
  readonly setup: AnySetup;
  readonly counts: Counts;
  /** The step that it stops at, unless it is the whole search. */
  readonly step: number | undefined;
  readonly #script: number[] | undefined;
  /** The ways to make it smaller. */
  private readonly ways: string[];

  /** Only the search on screen can be cut at a step. `canStop` says whether this export could be. */
  constructor(source: Source, whole: boolean, canStop = true) {
    [this.settings, this.problem, this.#script] = [source.settings, source.problem, source.script];
    this.setup = kindOf(this.settings).setupOf(this.settings);
    const isWatched = !source.script && source.settings === settings.value;
    const own = (other: Run): Counts | undefined => other.travel("end", 0, Infinity) && other.end.value;
    const counts = !isWatched ? this.at(0, own) : whole ? run.end.value : run.scene.value.frame.counts;
    this.ways = [whole ? say(this.problem, "smaller") : t("narrow-earlier")];
    if (whole && isWatched && this.settings.stop === "all") this.ways.unshift(t("narrow-first"));
    if (whole && isWatched && canStop) this.ways.push(t("narrow-step"));
    if (!counts) throw new Refused(t("export-unknown-end", { ways: list(this.ways, true) }));
    this.counts = counts;
    this.step = whole || !isWatched ? undefined : counts.steps;
  }

  at<T>(step: number, read: (run: Run) => T): T {
    return Run.at(this.setup, step, read, this.#script);
  }

  get #detail(): Detail {
    return this.#script && this.settings.detail === "tests" ? "tries" : this.settings.detail;
  }

  /** A size that is not `exact` is the least that it can be. */
  limit(size: number, unit: "node" | "row" | "solution", most: number, exact = true): void {
    const fewer = unit === "row" && this.settings.detail !== "summary" ? [t(`narrow-${this.settings.detail}`)] : [];
    const ways = list([...fewer, ...this.ways], true);
    if (size > most) throw new Refused(t("export-too-large", { size, exact, unit, most, ways }));
  }

  get columns(): string[] {
    return columnsOf(this.problem, this.#detail === "summary" || this.#detail === "tries");
  }

  /** How many rows the dry run has, if that is at most `most`. */
  rowCount(most: number): number {
    const { steps, placed, rejected } = this.counts;
    const count = {
      tests: () => steps,
      moves: () => steps - rejected,
      summary: () => this.at(0, (run) => run.summaryEntries(steps)),
      tries: () => this.rows(steps).length,
    }[this.#detail]();
    this.limit(count ?? placed, "row", most, count !== undefined);
    return count ?? placed;
  }

  /** At most `count` rows, from the one that follows `last`. */
  rows(count: number, last?: Row): Row[] {
    const entries = this.at(0, (run) => run.entries(this.#detail, last?.step ?? 0, this.counts.steps, count));
    return rowsOf(this.problem, this.#detail, entries, last?.number);
  }

  /** Every node so far, with none folded and no room kept for the future. */
  tree(): Tree {
    const { placed, rejected, steps } = this.counts;
    this.limit(placed + rejected + 1, "node", MAX_NODES);
    const opened = new Float64Array(range(steps + 1));
    const { nodes } = this.at(steps, (run) => run.tree(MAX_NODES, opened, !this.#script && this.settings.ghosts));
    const past = nodes.filter((node) => !node.future);
    const places = new Map(past.map((node, index) => [node, index]));
    const moved = nodes.map((node) => places.get(node));
    return {
      whole: true,
      nodes: past.map((node) => ({
        ...node,
        parent: node.parent && moved[node.parent],
        live: node.live && (this.step !== undefined || !!this.#script),
      })),
    };
  }
}

export const cellsOf = ({ number, cells }: Row): string[] => [String(number), ...cells];
