// The part of a search that an export covers. Its size is worked out from the search's counts, so an export that is too
// large can be refused before any of it is made.
import { Refused } from "../../app/errors";
import { type OwnMoves, offered } from "../../app/exportable";
import { Run } from "../../app/run";
import { kindOf, type Settings } from "../../app/settings";
import { problem, run, settings } from "../../app/state";
import type { AnyEvent, AnyFacts, AnySetup, Counts, Detail, Entry, Tree } from "../../engine/core";
import { list, t } from "../../locales";
import type { Row } from "../../panels/dry-run";
import { columnsOf, rowsOf } from "../../problems/dry-run";
import { type AnySnapshot, problemText } from "../../problems/narration";
import type { Problem } from "../../problems/problem";
import { range } from "../../ui/lists";

/** The most nodes of an exported tree. It must stay below 1,500, past which the engine opens no more subtrees. */
export const MAX_NODES = 1000;
const ENTRIES_AT_ONCE = 200;

/** What is exported: the search of `settings`, or else the moves in `script`, which a student made by hand. */
export type Source = Pick<OwnMoves, "settings" | "problem"> & Partial<OwnMoves>;

export const searchOnScreen = (): Source => ({ settings: settings.value, problem: problem.value });
export const onScreen = (): Source => offered.moves.value ?? searchOnScreen();

/** Whether a search has ended without a solution. A program with a deliberate bug may have missed some. */
export const showsNoSolution = ({ done, counts }: AnySnapshot, { mistake }: Settings): boolean =>
  done && counts.solutions === 0 && !mistake;

/** An excerpt keeps its own settings and counts, because the user may change the page while a file is being written. */
export class Excerpt {
  readonly settings: Settings;
  readonly problem: Problem;
  readonly setup: AnySetup;
  readonly counts: Counts;
  /** The step at which the excerpt ends. It is `undefined` for a whole search or script. */
  readonly step: number | undefined;
  readonly #script: number[] | undefined;
  /** The ways to make the export smaller, which a refusal suggests to the user. */
  private readonly ways: string[];

  /**
   * If `whole` is false, the excerpt ends at the step on screen. Only the search on screen can be cut in that way.
   * `canStop` says whether a refusal may suggest that cut.
   */
  constructor(source: Source, whole: boolean, canStop = true) {
    [this.settings, this.problem, this.#script] = [source.settings, source.problem, source.script];
    this.setup = kindOf(this.settings).setupOf(this.settings);
    const isWatched = !source.script && source.settings === settings.value;
    const own = (other: Run): Counts | undefined => other.travel("end", 0, Infinity) && other.end.value;
    const counts = !isWatched ? this.at(0, own) : whole ? run.end.value : run.scene.value.frame.counts;
    this.ways = [whole ? problemText(this.problem, "smaller") : t("narrow-earlier")];
    if (whole && isWatched && this.settings.stop === "all") this.ways.unshift(t("narrow-first"));
    if (whole && isWatched && canStop) this.ways.push(t("narrow-step"));
    if (!counts) throw new Refused(t("export-unknown-end", { ways: list(this.ways, true) }));
    this.counts = counts;
    this.step = whole || !isWatched ? undefined : counts.steps;
  }

  /** Calls `read` with a temporary run of this search or script, which stands at `step`. */
  at<T>(step: number, read: (run: Run) => T): T {
    return Run.at(this.setup, step, read, this.#script);
  }

  get #detail(): Detail {
    return this.#script && this.settings.detail === "tests" ? "tries" : this.settings.detail;
  }

  /** Throws a refusal if `size` is more than `most`. If `exact` is false, `size` is only a lower bound. */
  limit(size: number, unit: "node" | "row" | "solution", most: number, exact = true): void {
    const fewer = unit === "row" && this.settings.detail !== "summary" ? [t(`narrow-${this.settings.detail}`)] : [];
    const ways = list([...fewer, ...this.ways], true);
    if (size > most) throw new Refused(t("export-too-large", { size, exact, unit, most, ways }));
  }

  get columns(): string[] {
    return columnsOf(this.problem, this.#detail === "summary" || this.#detail === "tries");
  }

  /** Returns how many rows the dry run has. Throws a refusal if that is more than `most`. */
  rowCount(most: number): number {
    const { steps, placed, rejected } = this.counts;
    const count = {
      tests: () => steps,
      moves: () => steps - rejected,
      summary: () => this.at(0, (run) => run.summaryEntries(steps)),
      tries: () => this.entries(steps).length,
    }[this.#detail]();
    this.limit(count ?? placed, "row", most, count !== undefined);
    return count ?? placed;
  }

  /** Returns the facts of at most `count` rows, starting after the step `after`. */
  entries(count: number, after = 0): Entry<AnyEvent, AnyFacts>[] {
    return this.at(0, (run) => run.entries(this.#detail, after, this.counts.steps, count));
  }

  /** Yields at most `count` rows, and words each only when it is asked for. */
  *eachRow(count: number): Generator<Row> {
    let last: Row | undefined;
    for (let left = count; left > 0; left -= ENTRIES_AT_ONCE) {
      for (const entry of this.entries(Math.min(left, ENTRIES_AT_ONCE), last?.step)) {
        [last] = rowsOf(this.problem, this.#detail, [entry], last?.number) as [Row];
        yield last;
      }
    }
  }

  /** Returns the tree up to the excerpt's last step, with no subtree folded and without the nodes of later steps. */
  tree(): Tree {
    const { placed, rejected, steps } = this.counts;
    this.limit(placed + rejected + 1, "node", MAX_NODES);
    const opened = new Float64Array(range(steps + 1));
    const { nodes } = this.at(steps, (run) => run.tree(MAX_NODES, opened, !this.#script && this.settings.ghosts));
    return withoutFuture(nodes, this.step !== undefined || !!this.#script);
  }
}

/** Returns the tree of those nodes that have been reached. `showsPath` keeps the live path marked. */
export function withoutFuture(nodes: Tree["nodes"], showsPath: boolean): Tree {
  const past = nodes.filter((node) => !node.future);
  const places = new Map(past.map((node, index) => [node, index]));
  const moved = nodes.map((node) => places.get(node));
  return {
    whole: true,
    nodes: past.map((node) => ({ ...node, parent: node.parent && moved[node.parent], live: node.live && showsPath })),
  };
}
