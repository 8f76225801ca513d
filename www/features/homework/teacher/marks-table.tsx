// The table with a row of marks for each student. If a student has several files, they are listed under the row so that
// the teacher can choose which one counts.
import { Fragment, type VNode } from "preact";
import { locale } from "../../../app/locale";
import { percent, t } from "../../../locales";
import { Button, IconButton } from "../../../ui/button";
import { Table } from "../../../ui/table";
import { normalisedId } from "../ids";
import { percentOf } from "../marking";
import { chooseFile, type Received, removeFiles } from "./class";
import { type ClassMarks, flagOf, type Student } from "./class-marks";
import { Pages } from "./pages";

export const RemoveFile = ({ file }: { file: Received }): VNode => (
  <IconButton name="close" label={t("class-remove", { name: file.name })} onClick={() => removeFiles([file])} />
);

function Files({ student }: { student: Student }): VNode {
  const files = student.all.map(({ file }) => file);
  return (
    <>
      <p>{flagOf(student)}</p>
      <Pages items={student.all} nameOf={({ file }) => file.name}>
        {(page) => (
          <ul>
            {page.map(({ file, id, saved, tasks }, index) => (
              <li key={index} class="row">
                <span>
                  {t("class-file", {
                    name: file.name,
                    id,
                    mark: percent(percentOf(tasks) / 100),
                    saved: saved.toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" }),
                  })}
                </span>
                <Button aria-pressed={file === student.file} onClick={() => chooseFile(file, files)}>
                  {t("class-file.count", { counts: file === student.file })}
                </Button>
                <RemoveFile file={file} />
              </li>
            ))}
          </ul>
        )}
      </Pages>
    </>
  );
}

function PageOfMarks({ homework, students }: Pick<ClassMarks, "homework" | "students">): VNode {
  const tasks = homework.tasks.map((task) => t(`activity-${task}`));
  const columns = [t("class-id"), ...tasks, t("class-total"), t("class-files")];
  return (
    <Table columns={columns} aria-label={t("class-marks")}>
      {students.map((student) => {
        const { id, tasks, all, file } = student;
        return (
          <Fragment key={normalisedId(id)}>
            <tr class={all.length > 1 ? "flagged" : undefined}>
              <th scope="row">{id}</th>
              {tasks.map((mark) => (
                <td key={mark.task} class={mark.right < mark.total ? "fail" : "solution"}>
                  <a href={mark.link}>{t("class-mark", { ...mark })}</a>
                </td>
              ))}
              <td>{percent(percentOf(tasks) / 100)}</td>
              <td>
                {all.length > 1 ? <b>{t("class-files.count", { count: all.length })}</b> : <RemoveFile file={file} />}
              </td>
            </tr>
            {all.length > 1 && (
              <tr class="flagged files">
                <td colSpan={columns.length}>
                  <Files student={student} />
                </td>
              </tr>
            )}
          </Fragment>
        );
      })}
    </Table>
  );
}

function noteOn(students: Student[]): string | undefined {
  const count = students.filter(({ all }) => all.length > 1).length;
  return count > 0 ? t("class-page.flagged", { count }) : undefined;
}

export const MarksTable = ({ homework, students }: ClassMarks): VNode => (
  <Pages items={students} nameOf={({ id }) => id} linesOf={({ all }) => all.length} noteOn={noteOn}>
    {(page) => <PageOfMarks homework={homework} students={page} />}
  </Pages>
);
