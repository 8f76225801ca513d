// The tree and the table of a student's program, for a file.
import { Refused } from "../../app/errors";
import type { OwnSteps } from "../../app/exportable";
import { settings } from "../../app/state";
import { t } from "../../locales";
import { range } from "../../ui/lists";
import { MAX_NODES, withoutFuture } from "./excerpt";
import type { LabelledTree } from "./tree-figures";

const lastStepOf = ({ run }: OwnSteps, whole: boolean): number =>
  whole ? (run.end.value?.steps ?? 0) : run.step.value;

const tooLarge = (unit: "node" | "row", most: number): Refused =>
  new Refused(t("export-too-large", { size: most, exact: false, unit, most, ways: t("narrow-input") }));

export function treeOfSteps(steps: OwnSteps, whole: boolean): LabelledTree {
  const tree = steps.tree(lastStepOf(steps, whole), MAX_NODES);
  if (!tree.whole) throw tooLarge("node", MAX_NODES);
  const levels = range(steps.treeStyle.levels.count).map((depth) => t("export-level", { depth: depth + 1 }));
  return { tree: withoutFuture(tree.nodes, !whole), style: steps.treeStyle, levels };
}

/** Yields the rows of the table. The first holds the names of the columns. */
export function* tableOfSteps(steps: OwnSteps, whole: boolean, most: number): Generator<string[]> {
  const entries = steps.run.entries(settings.value.detail, 0, lastStepOf(steps, whole), most + 1);
  if (entries.length === 0) throw new Refused(t("export-no-steps"));
  if (entries.length > most) throw tooLarge("row", most);
  yield steps.columns;
  for (const { frame } of entries) yield steps.row(frame.step);
}
