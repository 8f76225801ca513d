// The section where the teacher pastes a class list, says how to read it, and prints a sheet or a key for each ID.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../app/errors";
import { notify, settings } from "../../../app/state";
import { commas, list, sentences, t } from "../../../locales";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { Toggle } from "../../../ui/menu";
import { Progress } from "../../../ui/progress";
import type { Homework } from "../entry/link";
import { tidy } from "../ids";
import { classList, editClassList } from "./class";
import { type ClassList, type Ids, type IdsIn, idsOf, parseClassList } from "./class-list";
import { printHomework } from "./exports";

const SAMPLES = 3;
const MAX_SAMPLE_LENGTH = 40;

/** The teacher's choices about how to read a list. They apply only while the list starts with `firstLine`. */
interface ListChoices {
  firstLine: string | undefined;
  reading?: IdsIn;
  hasHeading?: boolean;
}

function sampleOf(cells: string[]): string {
  const filled = cells.map(tidy).filter(Boolean);
  const start = commas(filled.slice(0, SAMPLES));
  const isCut = filled.length > SAMPLES || start.length > MAX_SAMPLE_LENGTH;
  return isCut ? `${start.slice(0, MAX_SAMPLE_LENGTH)}…` : start;
}

/** Reads the class list. `found` is missing if the teacher has yet to choose a column, or if there is a `refusal`. */
function read(text: string, answers: ListChoices): { table?: ClassList; found?: Ids; refusal?: string } {
  let table: ClassList | undefined;
  try {
    table = parseClassList(text);
    const reading = table.readings.length > 1 ? table.readings.find((one) => one === answers.reading) : 0;
    return { table, found: reading === undefined ? undefined : idsOf(table, reading, answers.hasHeading) };
  } catch (error) {
    return { table, refusal: messageOf(error) };
  }
}

const describe = ({ ids, repeats, heading }: Ids): string =>
  sentences(
    t("ids-count", { count: ids.length }),
    repeats.length > 0 && t("ids-repeats", { ids: list([...new Set(repeats)]) }),
    heading && t("ids-heading.left-out", { heading: sampleOf([heading]) }),
    t("ids-first", { ids: sampleOf(ids) }),
  );

export function Printing({ homework }: { homework: Homework }): VNode {
  const text = classList.value;
  const firstLine = text.trimStart().split("\n", 1)[0];
  const [job, setJob] = useState<{ stop: AbortController; fraction: number }>();
  const [given, setAnswers] = useState<ListChoices>({ firstLine });
  const answers = given.firstLine === firstLine ? given : { firstLine };
  const { table, found, refusal } = useMemo(() => read(text, answers), [text, given]);
  const [pressedOn, setPressedOn] = useState<string>();
  const wasPressed = pressedOn === text;
  const start = async (isKey: boolean): Promise<void> => {
    setPressedOn(text);
    if (job || !found) return;
    const stop = new AbortController();
    const report = (fraction: number): void => setJob({ stop, fraction });
    await printHomework(homework, found.ids, settings.value, isKey, stop.signal, report).catch((error) =>
      notify(messageOf(error)),
    );
    setJob(undefined);
  };
  // An empty box, or a column that has not been chosen, is reported only after a Print button has been pressed.
  const fault = wasPressed ? !found && (refusal ?? t("ids-column.first")) : !!text.trim() && refusal;
  return (
    <section>
      <h2>{t("teacher-print")}</h2>
      <textarea
        aria-label={t("ids")}
        placeholder={t("ids.placeholder")}
        rows={2}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => editClassList(currentTarget.value)}
      />
      {table && table.readings.length > 1 && (
        <fieldset class="choice row id-columns">
          <legend class="heading">{t("ids-column")}</legend>
          {table.readings.map((reading) => (
            <Button
              key={reading}
              aria-pressed={reading === answers.reading}
              onClick={() => setAnswers({ ...answers, reading })}
            >
              {typeof reading === "number"
                ? sampleOf(table.rows.map((row) => row[reading] ?? ""))
                : t(`ids-column.${reading}`)}
            </Button>
          ))}
        </fieldset>
      )}
      {(found || answers.hasHeading !== undefined) && (
        <Toggle
          label={t("ids-heading")}
          value={answers.hasHeading ?? !!found?.heading}
          onChange={(hasHeading) => setAnswers({ ...answers, hasHeading })}
        />
      )}
      <div class="row">
        <Button onClick={() => start(false)}>{t("teacher-sheets")}</Button>
        <Button onClick={() => start(true)}>{t("teacher-keys")}</Button>
        <BringBack
          what="list"
          count={classList.versions.countOthers()}
          onClick={() => classList.versions.bringBack()}
        />
      </div>
      {job && <Progress label={t("exporting")} fraction={job.fraction} onCancel={() => job.stop.abort()} />}
      <p class={fault ? "refusal" : "note"} aria-live="polite">
        {fault || (found && describe(found))}
      </p>
    </section>
  );
}
