// Makes the picture, tree, table and solutions files. An export that cannot be made throws `Refused`, whose message is
// shown to the user.
import type { VNode } from "preact";
import { Refused } from "../../app/errors";
import { offered, type Pictured, type SolutionLimit } from "../../app/exportable";
import { fileOf, type Subject, subjectOf } from "../../app/files";
import { nextTask } from "../../app/jobs/slices";
import { problem, run, settings, watchedScene } from "../../app/state";
import type { AnySetup } from "../../engine/core";
import { list, t } from "../../locales";
import { cellsOf, type Row } from "../../panels/dry-run";
import { problemText } from "../../problems/narration";
import { Excerpt, onScreen, searchOnScreen } from "./excerpt";
import { layersOf, toPng, toSvg } from "./image";
import { runJob } from "./jobs/run";
import { tableOfSteps, treeOfSteps } from "./own-steps";
import { TABLES } from "./tables";
import { labelledTreeOf, treeLayers } from "./tree-figures";

/**
 * The most rows of a table in each format, and the most solutions. 20,000 is enough for the whole dry run of n = 8 and
 * for the solutions of n = 12. LaTeX's limit is lower because it sets only about 50 rows a page.
 */
const MOST = { md: 20_000, csv: 20_000, tex: 2000, solutions: 20_000 };
const ROWS_PER_SLICE = 250;

async function image(layers: VNode[], subject: Subject, name: string, format: "svg" | "png"): Promise<File> {
  const picture = await layersOf(layers, subject.title);
  return fileOf(format === "svg" ? toSvg(picture) : await toPng(picture), subject, `-${name}.${format}`);
}

const limitSolutions: SolutionLimit = (size, most, otherWays) => {
  const ways = list([...otherWays, problemText(problem.value, "smaller")], true);
  if (size === undefined) throw new Refused(t("export-uncounted", { ways }));
  if (size > most) throw new Refused(t("export-too-large", { size, exact: true, unit: "solution", most, ways }));
};

const watchPicture = (): Pictured => ({
  ...subjectOf({ problem: problem.value, step: run.step.value }),
  picture: problem.value.picture({ scene: watchedScene.value }),
});

export async function pictureFile(format: "svg" | "png", _: boolean, cancel: AbortSignal): Promise<File> {
  const { picture, ...subject } =
    (await offered.solutions.value?.picture(limitSolutions, cancel)) ?? offered.picture.value ?? watchPicture();
  return image([picture], subject, offered.steps.value ? "picture" : problem.value.pictureName, format);
}

export async function treeFile(format: "svg" | "png", whole: boolean): Promise<File> {
  const steps = offered.steps.value;
  if (steps) return image(treeLayers(treeOfSteps(steps, whole)), steps, "tree", format);
  const excerpt = new Excerpt(onScreen(), whole);
  return image(treeLayers(labelledTreeOf(excerpt)), subjectOf(excerpt), "tree", format);
}

/** The first row of `cells` holds the names of the columns. */
export const tableFileOf = (format: keyof typeof TABLES, cells: string[][], subject: Subject): File =>
  fileOf(TABLES[format](cells, subject.title), subject, `-dry-run.${format}`);

export async function tableFile(format: keyof typeof TABLES, whole: boolean, cancel: AbortSignal): Promise<File> {
  const steps = offered.steps.value;
  if (steps) return tableFileOf(format, await tableOfSteps(steps, whole, MOST[format], cancel), steps);
  const excerpt = new Excerpt(onScreen(), whole);
  const subject = subjectOf(excerpt);
  const count = excerpt.rowCount(MOST[format]);
  if (count === 0) throw new Refused(t("export-no-steps"));
  const rows: Row[] = [];
  while (rows.length < count && !cancel.aborted) {
    rows.push(...excerpt.rows(ROWS_PER_SLICE, rows.at(-1)));
    await nextTask();
  }
  return tableFileOf(format, [excerpt.columns, ...rows.map(cellsOf)], subject);
}

function solutionsOnScreen(): [AnySetup, Subject] {
  if (offered.solutions.value) {
    const { setup, subject, size } = offered.solutions.value.all();
    limitSolutions(size, MOST.solutions, []);
    return [setup, subject];
  }
  const excerpt = new Excerpt(searchOnScreen(), true, false);
  excerpt.limit(excerpt.counts.solutions, "solution", MOST.solutions);
  return [excerpt.setup, subjectOf(excerpt)];
}

export async function solutionsFile(
  format: "json" | "grids" | "vectors",
  _: boolean,
  cancel: AbortSignal,
): Promise<File> {
  const [{ chess, base }, { vectors }] = [settings.value, problem.value];
  const [setup, subject] = solutionsOnScreen();
  const notation = format === "vectors" && chess && !vectors ? "chess" : format;
  const content = await runJob("solutionsText", [setup, { notation, base }, vectors], cancel);
  return fileOf(content ?? "", subject, format === "json" ? "-solutions.json" : `-${format}.txt`);
}
