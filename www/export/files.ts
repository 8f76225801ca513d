// Each file that the page exports. A refusal is thrown, with the words for the user.
import type { VNode } from "preact";
import { Refused } from "../app/errors";
import { runJob } from "../app/jobs";
import { nextTask } from "../app/jobs/slices";
import { problem, settings } from "../app/state";
import type { AnySetup } from "../engine/core";
import { t } from "../locales";
import type { Row } from "../panels/dry-run";
import { cellsOf, Excerpt, onScreen, searchOnScreen } from "./excerpt";
import { treeLayers } from "./figures";
import { fileOf, type Subject, subjectOf } from "./file";
import { galleryPicture, wholeGallery } from "./gallery";
import { standAlone, toPng, toSvg } from "./image";
import { onShow } from "./on-show";
import { TABLES } from "./tables";

/** Enough for all of n = 8, and for the solutions of n = 12. LaTeX sets about 50 rows a page. */
const MOST = { md: 20_000, csv: 20_000, tex: 2000, solutions: 20_000 };
const ROWS_PER_SLICE = 250;

// Copied as the script starts, before anything is drawn: the page as the server sent it.
const pristine = Array.from(document.childNodes, (node) => node.cloneNode(true));

export function offlineFile(): File {
  const parts = pristine.map((node) =>
    node instanceof Element ? node.outerHTML : new XMLSerializer().serializeToString(node),
  );
  return fileOf(parts.join(""), { fileName: "queenstep" }, ".html");
}

async function image(layers: VNode[], subject: Subject, name: string, format: "svg" | "png"): Promise<File> {
  const picture = await standAlone(layers, subject.title);
  return fileOf(format === "svg" ? toSvg(picture) : await toPng(picture), subject, `-${name}.${format}`);
}

export async function pictureFile(format: "svg" | "png", _: boolean, cancel: AbortSignal): Promise<File> {
  const { picture, ...subject } = settings.value.view === "solutions" ? await galleryPicture(cancel) : onShow();
  return image([picture], subject, problem.value.pictureName, format);
}

export async function treeFile(format: "svg" | "png", whole: boolean): Promise<File> {
  const excerpt = new Excerpt(onScreen(), whole);
  return image(treeLayers(excerpt), subjectOf(excerpt), "tree", format);
}

/** The first row of `cells` holds the names of the columns. */
export const tableFileOf = (format: keyof typeof TABLES, cells: string[][], subject: Subject): File =>
  fileOf(TABLES[format](cells, subject.title), subject, `-dry-run.${format}`);

export async function tableFile(format: keyof typeof TABLES, whole: boolean, cancel: AbortSignal): Promise<File> {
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

function foundBySearch(): [AnySetup, Subject] {
  const excerpt = new Excerpt(searchOnScreen(), true, false);
  excerpt.limit(excerpt.counts.solutions, "solution", MOST.solutions);
  return [excerpt.setup, subjectOf(excerpt)];
}

export async function solutionsFile(
  format: "json" | "grids" | "vectors",
  _: boolean,
  cancel: AbortSignal,
): Promise<File> {
  const { view, chess, base } = settings.value;
  const [setup, subject] = view === "solutions" ? wholeGallery(MOST.solutions) : foundBySearch();
  const notation = format === "vectors" && chess ? "chess" : format;
  const content = await runJob("solutionsText", [setup, { notation, base }], cancel);
  return fileOf(content ?? "", subject, format === "json" ? "-solutions.json" : `-${format}.txt`);
}
