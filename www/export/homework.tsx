// What a teacher takes away from a homework: sheets and keys on paper, and the marks as a file.
import type { VNode } from "preact";
import type { ClassMarks } from "../app/homework/class";
import type { Homework, Task } from "../app/homework/link";
import { percentOf } from "../app/homework/marking";
import { type Looks, variantOf } from "../app/homework/variant";
import { nextTask } from "../app/jobs/slices";
import type { Settings } from "../app/settings";
import { said, t } from "../locales";
import { queens } from "../problems/queens";
import { Board } from "../problems/queens/board/board";
import { notationOf } from "../problems/queens/notation";
import { Excerpt } from "./excerpt";
import { treeStrips } from "./figures";
import { fileOf } from "./file";
import { dropPages, printPages } from "./pages";
import { addSheet, blankRows, Opening, STRIP_WIDTH, TwoUp } from "./paper";
import { toCsv } from "./tables";

/** A few more than the longest homework has moves. Every sheet has them all, so they are no hint. */
const BLANK_ROWS = 36;

export function gradebookFile({ homework, students }: ClassMarks): File {
  const columns = [...homework.tasks.map((task) => t(`activity-${task}`)), t("class-total")];
  const rows = students.map(({ id, tasks }) => [id, ...tasks.map((task) => percentOf([task])), percentOf(tasks)]);
  const header = [t("class-id"), ...columns.map((column) => t("class-percent", { column }))];
  return fileOf(toCsv([header, ...rows]), { fileName: `queenstep-${homework.set}` }, "-marks.csv");
}

function TaskSheet({ task, board, isKey }: { task: Task; board: Settings; isKey: boolean }): VNode {
  // A key's State is the board as a vector, which is short enough for half a page.
  const settings = { ...board, method: "slope", stop: "first", detail: "moves" } as const;
  const excerpt = new Excerpt({ settings, problem: queens.problemOf(settings) }, true);
  const { n, given, blocked } = settings;
  const [notation, isPuzzle] = [notationOf(settings), task === "puzzle"];
  const solution = isKey && excerpt.at(excerpt.counts.steps, (run) => run.scene.value.frame.chosen);
  const [number = "", cell = "", , action = "", state = ""] = [t("column-number"), ...excerpt.columns.slice(1)];
  const columns = [number, cell, action, task === "dry-run" ? state : t("sheet-why")];
  const filled = (): string[][] =>
    excerpt
      .rows(excerpt.counts.steps)
      .filter(({ kind }) => kind !== "solution")
      .map(({ cells: [at = "", why = "", act = "", held = ""] }, row) => [
        String(row + 1),
        at,
        act,
        task === "dry-run" ? held : why,
      ]);
  return (
    <section class={`task task-${task}`}>
      <Opening
        picture={<Board {...{ notation, given, blocked }} queens={solution || given} label={t("queens-picture")} />}
        said={said("", `sheet-${task}`, { n, by: notation.lines })}
      />
      {task === "dry-run" && treeStrips(excerpt, isKey ? Number.MAX_VALUE : STRIP_WIDTH, !isKey)[0]}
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
  looks: Looks,
  isKey: boolean,
  cancel: AbortSignal,
  report: (fraction: number) => void,
): Promise<undefined> {
  dropPages();
  for (const [index, id] of ids.entries()) {
    const boards = variantOf(homework, id, looks);
    // The dry run fills a page, and the other two share one. Each page has the ID, in case they are parted.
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
