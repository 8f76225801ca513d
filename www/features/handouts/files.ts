// Makes the picture, tree, table and solutions files. An export that cannot be made throws `Refused`, whose message is
// shown to the user.
import type { VNode } from "preact";
import { Refused } from "../../app/errors";
import { offered, type SolutionLimit } from "../../app/exportable";
import { fileOf, type Subject, subjectOf } from "../../app/files";
import { inSlices } from "../../app/jobs/in-slices";
import { nextTask } from "../../app/jobs/slices";
import { notify, problem, run, settings, watchedScene } from "../../app/state";
import type { AnySetup } from "../../engine/core";
import { list, t } from "../../locales";
import { cellsOf } from "../../panels/dry-run";
import { problemText } from "../../problems/narration";
import { Excerpt, onScreen, searchOnScreen, showsNoSolution } from "./excerpt";
import { runJob } from "./jobs/run";
import { tableOfSteps, treeOfSteps } from "./own-steps";
import { TABLES } from "./tables";
import { type LabelledTree, labelledTreeOf, treeLayers } from "./tree-figures";

/**
 * The most rows of a table in each format, and the most solutions. 20,000 is enough for the whole dry run of n = 8 and
 * for the solutions of n = 12. LaTeX's limit is lower because it sets only about 50 rows a page.
 */
const MOST = { md: 20_000, csv: 20_000, tex: 2000, solutions: 20_000 };
const BLOB_LENGTH = 100_000;

async function image(
  layers: VNode[],
  subject: Subject & { caption?: string | undefined },
  name: string,
  format: "svg" | "png",
): Promise<File> {
  // The outlines of the typeface are not loaded until a picture is exported.
  const { layersOf, toPng, toSvg } = await import("./image");
  const picture = await layersOf(layers, subject.title, subject.caption);
  return fileOf(await (format === "svg" ? toSvg : toPng)(picture), subject, `-${name}.${format}`);
}

const limitSolutions: SolutionLimit = (size, most, otherWays) => {
  const ways = list([...otherWays, problemText(problem.value, "smaller")], true);
  if (size === undefined) throw new Refused(t("export-uncounted", { ways }));
  if (size > most) throw new Refused(t("export-too-large", { size, exact: true, unit: "solution", most, ways }));
};

/** The last picture of a search that has no solution is as empty as its first, so a caption tells them apart. */
const watchPicture = () => ({
  ...subjectOf({ problem: problem.value, step: run.step.value }),
  picture: problem.value.picture({ scene: watchedScene.value }),
  caption: showsNoSolution(run.scene.value.frame, settings.value) ? t("export-no-solution") : undefined,
});

export async function pictureFile(format: "svg" | "png", _: boolean, cancel: AbortSignal): Promise<File> {
  const { picture, ...subject } =
    (await offered.solutions.value?.picture(limitSolutions, cancel)) ?? offered.picture.value ?? watchPicture();
  return image([picture].flat(), subject, offered.steps.value ? "picture" : problem.value.pictureName, format);
}

async function treeImage(tree: LabelledTree, subject: Subject, format: "svg" | "png"): Promise<File> {
  await nextTask();
  return image(treeLayers(tree), subject, "tree", format);
}

export async function treeFile(format: "svg" | "png", whole: boolean): Promise<File> {
  const steps = offered.steps.value;
  if (steps) return treeImage(treeOfSteps(steps, whole), steps, format);
  const excerpt = new Excerpt(onScreen(), whole);
  return treeImage(labelledTreeOf(excerpt), subjectOf(excerpt), format);
}

/** Packs texts into blobs as they come, because encoding many megabytes at once would make the page unresponsive. */
function* blobsOf(texts: Iterable<string>): Generator<Blob> {
  let pending = "";
  for (const text of texts) {
    pending += text;
    if (pending.length < BLOB_LENGTH) continue;
    yield new Blob([pending]);
    pending = "";
  }
  yield new Blob([pending]);
}

/** The first row of `cells` holds the names of the columns. */
export async function tableFileOf(
  format: keyof typeof TABLES,
  cells: string[][],
  subject: Subject,
  cancel?: AbortSignal,
): Promise<File> {
  const blobs = await inSlices(blobsOf(TABLES[format](cells, subject.title)), cancel);
  return fileOf(new Blob(blobs), subject, `-dry-run.${format}`);
}

export async function tableFile(format: keyof typeof TABLES, whole: boolean, cancel: AbortSignal): Promise<File> {
  const steps = offered.steps.value;
  if (steps)
    return tableFileOf(format, await inSlices(tableOfSteps(steps, whole, MOST[format]), cancel), steps, cancel);
  const excerpt = new Excerpt(onScreen(), whole);
  const [subject, { columns }] = [subjectOf(excerpt), excerpt];
  const count = excerpt.rowCount(MOST[format]);
  if (count === 0) throw new Refused(t("export-no-steps"));
  const rows = await inSlices(excerpt.eachRow(count), cancel);
  return tableFileOf(format, [columns, ...rows.map(cellsOf)], subject, cancel);
}

function solutionsOnScreen(): [AnySetup, Subject, size: number | undefined] {
  if (offered.solutions.value) {
    const { setup, subject, size } = offered.solutions.value.all();
    limitSolutions(size, MOST.solutions, []);
    return [setup, subject, size];
  }
  const excerpt = new Excerpt(searchOnScreen(), true, false);
  excerpt.limit(excerpt.counts.solutions, "solution", MOST.solutions);
  return [excerpt.setup, subjectOf(excerpt), excerpt.counts.solutions];
}

export async function solutionsFile(
  format: "json" | "grids" | "vectors",
  _: boolean,
  cancel: AbortSignal,
): Promise<File> {
  const [{ chess, base }, { vectors }] = [settings.value, problem.value];
  const [setup, subject, size] = solutionsOnScreen();
  const notation = format === "vectors" && chess && !vectors ? "chess" : format;
  const content = await runJob("solutionsText", [setup, { notation, base }, vectors], cancel);
  // JSON has no place for a remark, so the page says it too.
  if (size === 0) notify(t("export-no-solution.file"));
  return fileOf(
    content || `${t("export-no-solution")}\n`,
    subject,
    format === "json" ? "-solutions.json" : `-${format}.txt`,
  );
}
