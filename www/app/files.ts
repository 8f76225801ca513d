// Names the files that the page exports, and downloads them.
import { titleOf } from "../problems/narration";
import type { Problem } from "../problems/problem";

/** The file name and the title of something that is exported. */
export interface Subject {
  fileName: string;
  title: string;
}

/** Every file is given a type, because Android and Safari add `.txt` to the name of a file that has none. */
const TYPES = {
  csv: "text/csv",
  gif: "image/gif",
  html: "text/html",
  json: "application/json",
  md: "text/markdown",
  png: "image/png",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  txt: "text/plain",
  zip: "application/zip",
};

type Extension = keyof typeof TYPES;

export function fileOf(
  content: BlobPart,
  { fileName }: Pick<Subject, "fileName">,
  ending: `${string}.${Extension}`,
): File {
  return new File([content], fileName + ending, { type: TYPES[ending.split(".").at(-1) as Extension] });
}

export function subjectOf({ problem, step }: { problem: Problem; step?: number | undefined }): Subject {
  return { fileName: problem.fileName + (step === undefined ? "" : `-step-${step}`), title: titleOf(problem, step) };
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari may ask the user before it reads the file, so the URL must stay valid for a while.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
