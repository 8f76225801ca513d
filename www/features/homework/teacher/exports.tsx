// Prints a homework's sheets and answer keys, and writes the class's marks as a CSV file.
import "./sheets.css";
import type { VNode } from "preact";
import { fileOf } from "../../../app/files";
import { nextTask } from "../../../app/jobs/slices";
import type { Settings } from "../../../app/settings";
import { sentenceOf, sentences, t } from "../../../locales";
import { briefRowOf } from "../../../problems/dry-run";
import { queens } from "../../../problems/queens";
import { Board } from "../../../problems/queens/board/board";
import { notationOf } from "../../../problems/queens/notation";
import {
  addSheet,
  blankRows,
  dropPages,
  Excerpt,
  Opening,
  printPages,
  TREE_PART_WIDTH,
  TwoUp,
  toCsv,
  treeParts,
} from "../../handouts";
import type { Homework, HomeworkTask } from "../entry/link";
import { percentOf } from "../marking";
import { type Appearance, variantOf } from "../variant";
import { type ClassMarks, flagOf, type Student } from "./class-marks";

/**
 * The number of empty rows on a sheet, which is a few more than the longest homework has moves. It is the same on every
 * sheet, so that it does not reveal the length of the search.
 */
const BLANK_ROWS = 36;

/** Even in quotes, a spreadsheet may turn such a cell into a number or a date: 007, 1E5, 3-4 or MAR1. */
const LIKE_A_NUMBER = /^(?=.*\d)([^\p{L}]|e|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)+$/iu;
/** Matches the numbers that a spreadsheet leaves unchanged: those with no leading zero and at most 11 digits. */
const PLAIN_NUMBER = /^[1-9]\d{0,10}$/;

/**
 * Returns the Note cell of a student's row. An ID that a spreadsheet may turn into a number or a date is repeated there
 * inside a sentence, which the spreadsheet leaves alone.
 */
function noteOn(student: Student): string {
  const { id } = student;
  return sentences(flagOf(student), LIKE_A_NUMBER.test(id) && !PLAIN_NUMBER.test(id) && t("class-note.id", { id }));
}

export function gradebookFile({ homework, students }: ClassMarks): File {
  const columns = [...homework.tasks.map((task) => t(`activity-${task}`)), t("class-total")];
  // The column of notes is there only if a row needs one.
  const hasNotes = students.some(noteOn);
  const rows = students.map((student) => {
    const { id, tasks } = student;
    return [id, ...tasks.map((task) => percentOf([task])), percentOf(tasks), ...(hasNotes ? [noteOn(student)] : [])];
  });
  const percents = columns.map((column) => t("class-percent", { column }));
  const header = [t("class-id"), ...percents, ...(hasNotes ? [t("class-note")] : [])];
  return fileOf(toCsv([header, ...rows]), { fileName: `queenstep-${homework.set}` }, "-marks.csv");
}

function TaskSheet({ task, board, isKey }: { task: HomeworkTask; board: Settings; isKey: boolean }): VNode {
  const settings = { ...board, stop: "first", detail: "moves" } as const;
  const excerpt = new Excerpt({ settings, problem: queens.problemOf(settings) }, true);
  const { n, given, blocked, chess } = settings;
  const [notation, isPuzzle] = [notationOf(settings), task === "puzzle"];
  const solution = isKey && excerpt.at(excerpt.counts.steps, (run) => run.scene.value.frame.chosen);
  const [number = "", cell = "", , action = "", state = ""] = [t("column-number"), ...excerpt.columns.slice(1)];
  const columns = [number, cell, action, task === "dry-run" ? state : t("sheet-why")];
  // The answers are short enough to be written by hand in half the width of a page.
  const filled = (): string[][] =>
    excerpt
      .entries(excerpt.counts.steps)
      .filter(({ frame }) => frame.event?.kind !== "solution")
      .map((entry, row) => {
        const [at = "", move = "", why = ""] = briefRowOf(excerpt.problem, settings.detail, entry).cells;
        return [String(row + 1), at, move, task === "dry-run" ? excerpt.problem.vector(entry.frame.chosen) : why];
      });
  return (
    <section class={`task task-${task}`}>
      <Opening
        picture={<Board {...{ notation, given, blocked }} queens={solution || given} label={t("queens-picture")} />}
        parts={sentenceOf("", `sheet-${task}`, { n, chess, by: notation.lines })}
      />
      {task === "dry-run" &&
        treeParts(excerpt, { widest: isKey ? Number.MAX_VALUE : TREE_PART_WIDTH, blank: !isKey })[0]}
      {!isPuzzle && (
        <TwoUp
          columns={columns}
          rows={isKey ? filled() : blankRows(columns, BLANK_ROWS)}
          look={isKey ? "filled" : "blank"}
        />
      )}
    </section>
  );
}

export async function printHomework(
  homework: Homework,
  ids: string[],
  looks: Appearance,
  isKey: boolean,
  cancel: AbortSignal,
  report: (fraction: number) => void,
): Promise<undefined> {
  dropPages();
  for (const [index, id] of ids.entries()) {
    const boards = variantOf(homework, id, looks);
    // The dry run fills a page, and the other two tasks share one. Each page shows the ID, in case the pages get
    // separated.
    const pages = [
      homework.tasks.filter((task) => task === "dry-run"),
      homework.tasks.filter((task) => task !== "dry-run"),
    ];
    for (const tasks of pages.filter(({ length }) => length > 0)) {
      addSheet(
        <>
          <h1>{t("sheet-homework", { set: homework.set, id, isKey })}</h1>
          {tasks.map((task) => (
            <TaskSheet key={task} task={task} board={boards[task]} isKey={isKey} />
          ))}
        </>,
      );
    }
    report(index / ids.length);
    await nextTask();
    if (cancel.aborted) return void dropPages();
  }
  printPages(t("sheet-homeworks", { set: homework.set, isKey }));
}
