import { titleOf } from "../problems/narration";
import type { Problem } from "../problems/problem";

/** What an export is of. */
export interface Subject {
  fileName: string;
  title: string;
}

/** Android and Safari add `.txt` to the name of a file that has no type. */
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
