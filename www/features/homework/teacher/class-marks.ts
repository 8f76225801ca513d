// The marks of a class, worked out from its files.

import { nextTask, SLICE_MS } from "../../../app/jobs/slices";
import { locale } from "../../../app/locale";
import { commas, percent, sentences, t } from "../../../locales";
import { tries } from "../../practise/entry";
import { type Homework, type HomeworkTask, writeHomework } from "../entry/link";
import { type FileFault, type HandIn, readHandIn } from "../hand-in";
import { normalisedId } from "../ids";
import { type MarkedHandIn, markHandIn, percentOf, shareOf } from "../marking";
import { type Appearance, appearanceOf } from "../variant";
import type { Received } from "./class";

export type LeftOut = { file: Received } & (
  | { why: FileFault | "misfit" }
  | { why: "other-homework"; homework: Homework }
  /** `other` is the name of the file that has the same ID and moves. */
  | { why: "copy"; id: string; other: string }
);

export interface MarkedFile extends MarkedHandIn {
  file: Received;
  saved: Date;
}

/** A student, with the marks of the file that counts. `all` lists their files without copies, highest mark first. */
export interface Student extends MarkedFile {
  all: MarkedFile[];
}

export interface ClassMarks {
  /** The homework that was marked, which may differ from the one on screen. */
  homework: Homework;
  /** The students, sorted by ID. */
  students: Student[];
  leftOut: LeftOut[];
}

/** What a valid hand-in comes to. It does not hold the moves, which take twenty times the room of their text. */
interface Outcome extends Omit<HandIn, "moves"> {
  /** The ID and the moves as text, which is the same for a file and its copy. */
  content: string;
  /** It is undefined if the moves do not fit the boards. */
  marked: MarkedHandIn | undefined;
}

/**
 * Each file is marked once, so that adding or removing one does not mark the others again. `wording` names the language
 * and the appearance, on which the errors' names and the links depend.
 */
const outcomes = new WeakMap<Received, { wording: string; outcome: Outcome | FileFault }>();

function markText(text: string, looks: Appearance): Outcome | FileFault {
  const handIn = readHandIn(text);
  if (typeof handIn === "string") return handIn;
  const { moves, ...rest } = handIn;
  const content = [handIn.id, ...Object.values(moves).map(tries.write)].join("\n");
  return { ...rest, content, marked: markHandIn(handIn, looks) };
}

function outcomeOf(file: Received, looks: Appearance): Outcome | FileFault {
  if (!("text" in file)) return file.fault;
  const [wording, known] = [JSON.stringify([locale.peek(), appearanceOf(looks)]), outcomes.get(file)];
  const outcome = known?.wording === wording ? known.outcome : markText(file.text, looks);
  outcomes.set(file, { wording, outcome });
  return outcome;
}

/**
 * Chooses the homework to mark: `own`, the one on screen, if any file is for it, and otherwise the one that the most
 * files are for.
 */
function homeworkOf(handIns: Outcome[], own: Homework): Homework {
  const counts = new Map<string, number>();
  const countOf = (homework: Homework): number => counts.get(writeHomework(homework)) ?? 0;
  for (const { homework } of handIns) counts.set(writeHomework(homework), countOf(homework) + 1);
  const commonest = handIns.reduce((most, { homework }) => (countOf(homework) > countOf(most) ? homework : most), own);
  return countOf(own) > 0 ? own : commonest;
}

/**
 * Chooses which of a student's files counts: the one that the teacher chose, or else the one with the highest mark.
 * `files` must be sorted newest first, so that the newest wins a tie.
 */
function studentFrom(files: MarkedFile[]): Student[] {
  const all = files.toSorted((a, b) => shareOf(b.tasks) - shareOf(a.tasks));
  const counted = all.find(({ file }) => file.chosen) ?? all[0];
  return counted ? [{ ...counted, all }] : [];
}

/** Marks all the files, and calls `report` with the fraction that is done. It returns undefined if it is cancelled. */
export async function markClass(
  files: Received[],
  own: Homework,
  looks: Appearance,
  cancel: AbortSignal,
  report: (fraction: number) => void,
): Promise<ClassMarks | undefined> {
  const leftOut: LeftOut[] = [];
  const handIns: (Outcome & { file: Received })[] = [];
  let pause = 0;
  for (const [index, file] of files.entries()) {
    if (performance.now() >= pause) {
      report(index / files.length);
      await nextTask();
      if (cancel.aborted) return undefined;
      pause = performance.now() + SLICE_MS;
    }
    const outcome = outcomeOf(file, looks);
    if (typeof outcome === "string") leftOut.push({ file, why: outcome });
    else handIns.push({ ...outcome, file });
  }
  // A chosen file comes first, so that it is never left out as the copy of another.
  handIns.sort((a, b) => Number(!a.file.chosen) - Number(!b.file.chosen) || Number(b.saved) - Number(a.saved));
  const homework = homeworkOf(handIns, own);
  const [byStudent, originals] = [new Map<string, MarkedFile[]>(), new Map<string, Received>()];
  for (const { file, id, saved, content, marked, homework: isFor } of handIns) {
    const original = originals.get(content);
    if (writeHomework(isFor) !== writeHomework(homework))
      leftOut.push({ file, why: "other-homework", homework: isFor });
    else if (original) leftOut.push({ file, why: "copy", id, other: original.name });
    else if (!marked) leftOut.push({ file, why: "misfit" });
    else {
      const theirs = byStudent.get(normalisedId(id)) ?? [];
      theirs.push({ ...marked, file, saved });
      byStudent.set(normalisedId(id), theirs);
      originals.set(content, file);
    }
  }
  const order = new Intl.Collator(undefined, { numeric: true }).compare;
  const students = [...byStudent.values()].flatMap(studentFrom).sort((a, b) => order(a.id, b.id));
  return { homework, students, leftOut: leftOut.sort((a, b) => order(a.file.name, b.file.name)) };
}

/** Returns a warning about a student who handed in several files. It is empty for a student with one file. */
export function flagOf({ file, all }: Student): string {
  if (all.length < 2) return "";
  const ids = [...new Set(all.map(({ id }) => id))];
  const marks = all.map(({ id, tasks }) =>
    t("class-flag.mark", { id: ids.length > 1 ? id : undefined, mark: percent(percentOf(tasks) / 100) }),
  );
  return sentences(
    t("class-flag", { count: all.length, marks: commas(marks), isChosen: file !== all[0]?.file }),
    ids.length > 1 && t("class-flag.merged", { ids: commas(ids.map((id) => t("class-flag.id", { id }))) }),
  );
}

export interface CommonError {
  task: HomeworkTask;
  name: string;
  /** Each student who made the error, with a link to the first board on which they made it. */
  boards: { id: string; link: string }[];
}

/** Returns the kinds of error that the class made, starting with the one that the most students made. */
export function commonErrors(students: MarkedHandIn[]): CommonError[] {
  const found = new Map<string, CommonError>();
  for (const { id, tasks } of students) {
    for (const { task, errors } of tasks) {
      for (const { name, link } of errors) {
        const error = found.get(task + name) ?? { task, name, boards: [] };
        if (error.boards.at(-1)?.id !== id) error.boards.push({ id, link });
        found.set(task + name, error);
      }
    }
  }
  return [...found.values()].sort((a, b) => b.boards.length - a.boards.length);
}
