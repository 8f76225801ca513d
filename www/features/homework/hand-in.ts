// The file that a student hands in. It holds their moves and no score.
import type { Try } from "../../engine/core";
import { tries } from "../practise/entry";
import { type Homework, type HomeworkTask, readHomework, writeHomework } from "./entry/link";
import { normalisedId, tidy, whyNoId } from "./ids";

const FORMAT = "queenstep-hand-in";
const VERSION = 1;
/** The size of the largest file that is read. A real hand-in has a few hundred bytes. */
export const MAX_BYTES = 100_000;

export interface HandIn {
  homework: Homework;
  id: string;
  /** When the file was saved, by the student's clock. Of two files with the same mark, the later one counts. */
  saved: Date;
  /** The list is empty for a task that the homework does not include. */
  moves: Record<HomeworkTask, Try[]>;
}

export type FileFault = "empty" | "foreign" | "newer" | "damaged" | "garbled" | "too-large" | "unreadable";

export function handInFile({ homework, id, saved, moves }: HandIn): File {
  const written = Object.fromEntries(homework.tasks.map((task) => [task, tries.write(moves[task])]));
  const content = { format: FORMAT, version: VERSION, homework: writeHomework(homework), id, saved, moves: written };
  const name = `queenstep-${homework.set}-${normalisedId(id).replace(/[^\p{L}\p{N}]/gu, "_")}.json`;
  return new File([`${JSON.stringify(content, null, 2)}\n`], name, { type: "application/json" });
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export function readHandIn(text: string): HandIn | FileFault {
  const { format, version, id, ...fields } = fieldsOf(text);
  if (format !== FORMAT) return !text.trim() ? "empty" : text.includes(FORMAT) ? "damaged" : "foreign";
  if (version !== VERSION) return typeof version === "number" && version > VERSION ? "newer" : "damaged";
  if (typeof id === "string" && id.includes("\uFFFD")) return "garbled";
  const homework = typeof fields.homework === "string" && readHomework(fields.homework);
  const saved = new Date(typeof fields.saved === "string" ? fields.saved : Number.NaN);
  if (!homework || typeof id !== "string" || whyNoId(id) || Number.isNaN(saved.getTime())) return "damaged";
  const moves: HandIn["moves"] = { "dry-run": [], predict: [], puzzle: [] };
  for (const task of homework.tasks) {
    const written: unknown = Object(fields.moves)[task];
    const read = typeof written === "string" && tries.read(written);
    if (!read) return "damaged";
    moves[task] = read;
  }
  return { homework, id: tidy(id), saved, moves };
}
