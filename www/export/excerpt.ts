// The part of a search that an export covers. Its size comes from counts that the page already has.
import { Refused } from "../app/errors";
import { Run } from "../app/run";
import { kindOf } from "../app/settings";
import { problem, run, settings } from "../app/state";
import type { Counts, Tree } from "../engine/core";
import { list, t } from "../locales";
import type { Row } from "../panels/dry-run";
import { columnsOf, rowOf } from "../problems/dry-run";
import { say } from "../problems/narration";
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

  /** A size that is not `exact` is the least that it can be. */
  limit(size: number, unit: "node" | "row" | "solution", most: number, exact = true): void {
    const fewer = unit === "row" && this.settings.detail !== "summary" ? [t(`narrow-${this.settings.detail}`)] : [];
    const ways = list([...fewer, ...this.ways], true);
    if (size > most) throw new Refused(t("export-too-large", { size, exact, unit, most, ways }));
  }

  get columns(): string[] {
    return columnsOf(this.problem, this.settings.detail === "summary");
  }

  /** How many rows the dry run has, if that is at most `most`. */
  rowCount(most: number): number {
    const [{ steps, placed, rejected }, { detail }] = [this.counts, this.settings];
    const count =
      detail === "summary"
        ? Run.at(this.setup, 0, (run) => run.summaryEntries(steps))
        : steps - (detail === "moves" ? rejected : 0);
    this.limit(count ?? placed, "row", most, count !== undefined);
    return count ?? placed;
  }

  /** At most `count` rows, from the one that follows `last`. */
  rows(count: number, last?: Row): Row[] {
    const { detail } = this.settings;
    const entries = Run.at(this.setup, 0, (run) => run.entries(detail, last?.step ?? 0, this.counts.steps, count));
    return entries.map((entry) => rowOf(this.problem, detail, entry));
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

export const cellsOf = ({ number, cells }: Row): string[] => [String(number), ...cells];
