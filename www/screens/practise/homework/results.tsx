// The class's files, their marks and their commonest errors.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../../../app/exports";
import {
  addFiles,
  type ClassMarks,
  commonErrors,
  type LeftOut,
  markClass,
  pile,
  reading,
} from "../../../app/homework/class";
import { MAX_BYTES } from "../../../app/homework/hand-in";
import { type Homework, writeHomework } from "../../../app/homework/link";
import { percentOf } from "../../../app/homework/marking";
import { change, jump, settings } from "../../../app/state";
import { useTask } from "../../../app/task";
import { gradebookFile } from "../../../export/homework";
import { gap, list, percent, t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";

const MAX_ERRORS = 6;
const MAX_BOARDS = 5;
/** More, such as all of last week's files, would push the marks off the screen, so their list starts folded. */
const MAX_LEFT_OUT = 12;

const nameOf = ({ set, length, by, tasks }: Homework): string =>
  t("class-homework", {
    set,
    by,
    length: t(`length-${length}`),
    tasks: list(tasks.map((task) => t(`activity-${task}`))),
  });

const open = (homework: Homework): void => jump(() => change({ homework }));

function Unmarked({ file }: { file: LeftOut }): VNode {
  const other = "homework" in file && file.homework;
  return (
    <li>
      <b>{file.name}</b>{" "}
      {t(`file-${file.why}`, { id: "", other: "", ...file, most: MAX_BYTES, homework: other && nameOf(other) })}{" "}
      {other && <Button onClick={() => open(other)}>{t("class-mark-other")}</Button>}
    </li>
  );
}

function Marks({ marks: { homework, students, leftOut }, own }: { marks: ClassMarks; own: Homework }): VNode {
  const errors = commonErrors(students).slice(0, MAX_ERRORS);
  return (
    <>
      <p class="reading" aria-live="polite">
        {t("class-marked", { count: students.length, leftOut: leftOut.length, homework: nameOf(homework) })}
        {gap()}
        {writeHomework(homework) !== writeHomework(own) && (
          <>
            <b>{t("class-not-own")}</b> <Button onClick={() => open(homework)}>{t("class-not-own.open")}</Button>
          </>
        )}
      </p>
      {leftOut.length > 0 && (
        <details class="fault-note" open={leftOut.length <= MAX_LEFT_OUT}>
          <summary>{t("class-left-out")}</summary>
          <ul aria-label={t("class-left-out")}>
            {leftOut.map((file, index) => (
              <Unmarked key={index} file={file} />
            ))}
          </ul>
        </details>
      )}
      {errors.length > 0 && <h3 class="heading">{t("class-errors")}</h3>}
      <ol class="common-errors">
        {errors.map(({ task, name, boards }) => (
          <li key={task + name}>
            <a href={boards[0]?.link}>{t("class-error", { task: t(`activity-${task}`), name })}</a>
            {gap()}
            <span class="note">{t("class-error.count", { count: boards.length })}</span>
            {gap()}
            {boards.slice(0, MAX_BOARDS).map(({ id, link }) => (
              <a key={id} class="student" href={link}>
                {id}
              </a>
            ))}
            {boards.length > MAX_BOARDS && "…"}
          </li>
        ))}
      </ol>
      {students.length > 0 && (
        <Table
          columns={[t("class-id"), ...homework.tasks.map((task) => t(`activity-${task}`)), t("class-total")]}
          aria-label={t("class-marks")}
        >
          {students.map(({ id, tasks }) => (
            <tr key={id}>
              <th scope="row">{id}</th>
              {tasks.map((mark) => (
                <td key={mark.task} class={mark.right < mark.total ? "fail" : "solution"}>
                  <a href={mark.link}>{t("class-mark", { ...mark })}</a>
                </td>
              ))}
              <td>{percent(percentOf(tasks) / 100)}</td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}

export function Results({ homework }: { homework: Homework }): VNode {
  const [files, { base, chess }] = [pile.value, settings.value];
  const key = useMemo(() => ({}), [files, writeHomework(homework), base, chess]);
  const work = useTask<ClassMarks | number>(key, files.length > 0, (cancel, report) =>
    markClass(files, homework, settings.value, cancel, report),
  );
  const marks = typeof work.value === "object" && work.value;
  const choose = ({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void => {
    void addFiles([...(chooser.files ?? [])]);
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  };
  const clear = (): void => {
    pile.value = [];
  };
  const read = reading.value;
  return (
    <section class="side column results">
      <h2>{t("teacher-mark")}</h2>
      <div class="row">
        <label class="button">
          {t("class-choose")}
          <input type="file" multiple class="unseen" onChange={choose} />
        </label>
        {marks && marks.students.length > 0 && (
          <Button class="primary" onClick={() => download(gradebookFile(marks))}>
            {t("class-save")}
          </Button>
        )}
        {files.length > 0 && work.state === "idle" && <Button onClick={work.start}>{t("class-again")}</Button>}
        {files.length > 0 && <Button onClick={clear}>{t("class-clear")}</Button>}
      </div>
      {read && (
        <Progress label={t("class-reading")} fraction={read.done / read.total} onCancel={() => read.job.abort()} />
      )}
      {work.state === "running" && (
        <Progress
          label={t("class-marking", { count: files.length })}
          fraction={Number(work.value ?? 0)}
          onCancel={work.cancel}
        />
      )}
      {files.length === 0 && <p class="drop-here">{t("class-drop")}</p>}
      {marks && <Marks marks={marks} own={homework} />}
    </section>
  );
}
