// Each file that Share offers. A refusal is thrown, with the words for the user.
import type { VNode } from "preact";
import { runJob } from "../jobs";
import { nextTask } from "../jobs/slices";
import { run, settings } from "../state";
import { text } from "../text";
import { Excerpt } from "./excerpt";
import { currentBoard, treeLayers } from "./figures";
import { standAlone, toPng, toSvg } from "./image";
import { TABLES } from "./tables";

/** Enough for all of n = 8, and for the solutions of n = 12. LaTeX sets about 50 rows a page. */
const MOST = { md: 20_000, csv: 20_000, tex: 2000, solutions: 20_000 };
const ROWS_PER_SLICE = 250;

// Read as the script starts, before anything is drawn: the page as the server sent it.
const pristine = [...document.childNodes]
  .map((node) => (node instanceof Element ? node.outerHTML : new XMLSerializer().serializeToString(node)))
  .join("");

export const offlineFile = (): File => new File([pristine], "queenstep.html");

function file(content: BlobPart, n: number, step: number | undefined, ending: string): File {
  return new File([content], `queens-${n}${step === undefined ? "" : `-step-${step}`}-${ending}`);
}

async function image(layers: VNode[], title: string, format: "svg" | "png"): Promise<BlobPart> {
  const picture = await standAlone(layers, title);
  return format === "svg" ? toSvg(picture) : toPng(picture);
}

export async function boardFile(format: "svg" | "png"): Promise<File> {
  const [problem, step] = [run.value.problem, run.value.step.value];
  const content = await image([currentBoard()], text.share.heading(settings.value, step), format);
  return file(content, problem.n, step, `board.${format}`);
}

export async function treeFile(format: "svg" | "png", whole: boolean): Promise<File> {
  const excerpt = new Excerpt(whole);
  const { problem, step } = excerpt;
  const content = await image(treeLayers(excerpt), text.share.heading(excerpt.settings, step), format);
  return file(content, problem.n, step, `tree.${format}`);
}

export async function tableFile(format: keyof typeof TABLES, whole: boolean, cancel: AbortSignal): Promise<File> {
  const excerpt = new Excerpt(whole);
  const { problem, step } = excerpt;
  const count = excerpt.rowCount(MOST[format]);
  if (count === 0) throw new Error(text.share.noSteps);
  const rows = [text.steps.columns];
  while (rows.length <= count && !cancel.aborted) {
    rows.push(...excerpt.rows(rows.length, Math.min(ROWS_PER_SLICE, count + 1 - rows.length)));
    await nextTask();
  }
  return file(TABLES[format](rows, text.share.heading(excerpt.settings, step)), problem.n, step, `dry-run.${format}`);
}

export async function solutionsFile(
  format: "json" | "grids" | "vectors",
  _: boolean,
  cancel: AbortSignal,
): Promise<File> {
  const excerpt = new Excerpt(true, false);
  const { problem, settings, counts } = excerpt;
  excerpt.limit(counts.solutions, "solution", MOST.solutions);
  const notation = format === "vectors" && settings.chess ? "chess" : format;
  const content = await runJob("solutionsText", [problem, { notation, base: settings.base }], () => {}, cancel);
  return file(content ?? "", problem.n, undefined, format === "json" ? "solutions.json" : `${format}.txt`);
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari may ask the user before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
