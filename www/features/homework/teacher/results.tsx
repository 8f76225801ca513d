// The class's files, their marks and their commonest errors.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { download } from "../../../app/files";
import { change, jump, settings } from "../../../app/state";
import { useTask } from "../../../app/task";
import { commas, gap, list, t } from "../../../locales";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { Progress } from "../../../ui/progress";
import { type Homework, writeHomework } from "../entry/link";
import { MAX_BYTES } from "../hand-in";
import { addFiles, bringBackFiles, classFiles, readingProgress, removedCount, removeFiles } from "./class";
import { type ClassMarks, commonErrors, type LeftOut, markClass } from "./class-marks";
import { Computer } from "./computer";
import { gradebookFile } from "./exports";
import { MarksTable, RemoveFile } from "./marks-table";
import { Pages } from "./pages";

const MAX_ERRORS = 6;
const MAX_BOARDS = 5;
/** If more files than this are left out, their list starts folded so that it does not push the marks off the screen. */
const MAX_LEFT_OUT = 12;

const partsOf = ({ set, length, by, tasks }: Homework) => ({
  set,
  length: t(`length-${length}`),
  by,
  tasks: list(tasks.map((task) => t(`activity-${task}`))),
});

const nameOf = (homework: Homework): string => t("class-homework", partsOf(homework));

/** Describes each part in which `own` differs from `other`. Two homeworks can differ although they share a number. */
function differencesOf(own: Homework, other: Homework): string[] {
  const [parts, others] = [partsOf(own), partsOf(other)];
  return keysOf(parts)
    .filter((part) => parts[part] !== others[part])
    .map((part) => t(`class-differs.${part}`, parts));
}

const open = (homework: Homework): void => jump(() => change({ homework }));

function Unmarked({ left }: { left: LeftOut }): VNode {
  const other = "homework" in left && left.homework;
  return (
    <li>
      <b>{left.file.name}</b>{" "}
      {t(`file-${left.why}`, { id: "", other: "", ...left, most: MAX_BYTES, homework: other && nameOf(other) })}{" "}
      {other && <Button onClick={() => open(other)}>{t("class-mark-other")}</Button>} <RemoveFile file={left.file} />
    </li>
  );
}

function MarkedClass({ marks, own }: { marks: ClassMarks; own: Homework }): VNode {
  const { homework, students, leftOut } = marks;
  const flagged = students.filter(({ all }) => all.length > 1).length;
  const errors = commonErrors(students).slice(0, MAX_ERRORS);
  const differences = commas(differencesOf(own, homework));
  return (
    <>
      <p class="reading" aria-live="polite">
        {t("class-marked", { count: students.length, leftOut: leftOut.length, homework: nameOf(homework) })}
        {gap()}
        {flagged > 0 && <b>{t("class-flagged", { count: flagged })}</b>}
        {gap()}
        {differences && (
          <>
            <b>{t("class-not-own", { differences })}</b>{" "}
            <Button onClick={() => open(homework)}>{t("class-not-own.open")}</Button>
          </>
        )}
      </p>
      {leftOut.length > 0 && (
        <details class="fault-note" open={leftOut.length <= MAX_LEFT_OUT}>
          <summary>{t("class-left-out")}</summary>
          <Pages items={leftOut} nameOf={({ file }) => file.name}>
            {(page) => (
              <ul aria-label={t("class-left-out")}>
                {page.map((left, index) => (
                  <Unmarked key={index} left={left} />
                ))}
              </ul>
            )}
          </Pages>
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
      {students.length > 0 && <MarksTable {...marks} />}
    </>
  );
}

export function ClassResults({ homework }: { homework: Homework }): VNode {
  const [files, { base, chess }] = [classFiles.value, settings.value];
  const key = useMemo(() => ({}), [files, writeHomework(homework), base, chess]);
  const work = useTask<ClassMarks | number>(key, files.length > 0, (cancel, report) =>
    markClass(files, homework, settings.value, cancel, report),
  );
  const marks = typeof work.value === "object" && work.value;
  // The old table stays while the files are marked again, so that a choice in it keeps the focus and the scroll position.
  const shown = useRef<ClassMarks | false>(false);
  if (work.state !== "running") shown.current = marks;
  // Each report of progress draws this component again, and must not draw the table too.
  const results = useMemo(
    () => shown.current && <MarkedClass marks={shown.current} own={homework} />,
    [shown.current, homework],
  );
  const choose = ({ currentTarget: chooser }: { currentTarget: HTMLInputElement }): void => {
    void addFiles([...(chooser.files ?? [])]);
    // Clearing the input lets the user choose the same file again after correcting it.
    chooser.value = "";
  };
  const read = readingProgress.value;
  return (
    <section class="side column results">
      <h2>{t("teacher-mark")}</h2>
      <div class="row">
        <label class="button">
          {t("class-choose")}
          <input type="file" multiple class="unseen" onChange={choose} />
        </label>
        {shown.current && shown.current.students.length > 0 && (
          <Button class="primary" aria-disabled={!marks} onClick={() => marks && download(gradebookFile(marks))}>
            {t("class-save")}
          </Button>
        )}
        {files.length > 0 && work.state === "idle" && <Button onClick={work.start}>{t("class-again")}</Button>}
        {files.length > 0 && <Button onClick={() => removeFiles(files)}>{t("class-clear")}</Button>}
        <BringBack what="files" count={removedCount.value} onClick={bringBackFiles} />
      </div>
      <Computer />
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
      {results}
    </section>
  );
}
