// Setting a homework, and printing it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../app/errors";
import { newHomework } from "../../../app/homework";
import { readIds } from "../../../app/homework/ids";
import { type Homework, LENGTHS, TASKS } from "../../../app/homework/link";
import { writeLink } from "../../../app/link";
import { DEFAULTS } from "../../../app/settings";
import { change, jump, notify, settings } from "../../../app/state";
import { kept } from "../../../app/storage";
import { homeworkVariant } from "../../../engine/core";
import { printHomework } from "../../../export/homework";
import { list, said, sentences, t } from "../../../locales";
import { text } from "../../../problems/keys";
import { Button } from "../../../ui/button";
import { Options, Toggle } from "../../../ui/menu";
import { Progress } from "../../../ui/progress";
import { Sentence } from "../../../ui/sentence";
import { addressOf, CopyField } from "../../share/copy-field";
import { Results } from "./results";

const classList = kept("class-list", text);

function Setting({ homework }: { homework: Homework }): VNode {
  const { tasks, length, by, set } = homework;
  const { base, chess, labels, locale } = settings.value;
  const link = writeLink({
    settings: { ...DEFAULTS, base, chess, labels, locale, view: "practise", activity: "homework", homework },
    step: 0,
  });
  const edit = (changes: Partial<Homework>): void => {
    if (changes.tasks?.length === 0) notify(t("homework-no-task"));
    else change({ homework: { ...homework, ...changes } });
  };
  return (
    <section>
      <h2>{t("teacher-set")}</h2>
      <fieldset class="choice row">
        <legend class="heading">{t("homework-tasks")}</legend>
        {TASKS.map((task) => (
          <Toggle
            key={task}
            label={t(`activity-${task}`)}
            value={tasks.includes(task)}
            onChange={(isSet) =>
              edit({ tasks: TASKS.filter((other) => (other === task ? isSet : tasks.includes(other))) })
            }
          />
        ))}
      </fieldset>
      <div class="wrap">
        <Options id="length" of={LENGTHS} value={length} onChoose={(length) => edit({ length })} />
        <Options id="by" of={["row", "column"]} value={by} onChoose={(by) => edit({ by })} />
      </div>
      <p class="note">{t("length.measures", { ...homeworkVariant(length, by, set, "") })}</p>
      <CopyField name="homework-link" value={addressOf(link)} rows={2} />
      <div class="row">
        <Button onClick={() => jump(() => change({ teacher: false }))}>{t("teacher-try")}</Button>
        <Button onClick={() => jump(() => change({ homework: newHomework() }))}>{t("teacher-new")}</Button>
      </div>
    </section>
  );
}

function Printing({ homework }: { homework: Homework }): VNode {
  const [job, setJob] = useState<{ stop: AbortController; fraction: number }>();
  const [remark, setRemark] = useState<{ text: string; words: string; isFault: boolean }>();
  const start = async (isKey: boolean): Promise<void> => {
    const [stop, text] = [new AbortController(), classList.value];
    try {
      const { ids, repeats } = readIds(text);
      const words = sentences(
        t("ids-count", { count: ids.length }),
        repeats.length > 0 && t("ids-repeats", { ids: list(repeats) }),
      );
      setRemark({ text, words, isFault: false });
      await printHomework(homework, ids, settings.value, isKey, stop.signal, (fraction) => setJob({ stop, fraction }));
    } catch (error) {
      setRemark({ text, words: messageOf(error), isFault: true });
    }
    setJob(undefined);
  };
  const edit = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void => {
    classList.value = currentTarget.value;
  };
  return (
    <section>
      <h2>{t("teacher-print")}</h2>
      <textarea
        aria-label={t("ids")}
        placeholder={t("ids.placeholder")}
        rows={2}
        spellcheck={false}
        value={classList.value}
        onInput={edit}
      />
      <div class="row">
        <Button onClick={() => job || start(false)}>{t("teacher-sheets")}</Button>
        <Button onClick={() => job || start(true)}>{t("teacher-keys")}</Button>
      </div>
      {job && <Progress label={t("exporting")} fraction={job.fraction} onCancel={() => job.stop.abort()} />}
      <p class={remark?.isFault ? "refusal" : "note"} aria-live="polite">
        {remark?.text === classList.value && remark.words}
      </p>
    </section>
  );
}

export function Teacher({ homework }: { homework: Homework }): VNode {
  return (
    <div class="activity column teacher">
      <Sentence said={{ ...said("", "teacher-intro", { set: homework.set }), rest: t("homework-no-exam") }} />
      <div class="desk">
        <div class="side column answer">
          <Setting homework={homework} />
          <Printing homework={homework} />
        </div>
        <Results homework={homework} />
      </div>
    </div>
  );
}
