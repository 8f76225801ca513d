// The teacher's screen, and its section for setting a homework.
import type { VNode } from "preact";
import { writeLink } from "../../../app/link";
import { DEFAULTS } from "../../../app/settings";
import { change, jump, notify, settings } from "../../../app/state";
import { homeworkVariant } from "../../../engine/core";
import { sentenceOf, t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Options, Toggle } from "../../../ui/menu";
import { Sentence } from "../../../ui/sentence";
import { addressOf, CopyField } from "../../share";
import { type Homework, LENGTHS, TASKS } from "../entry/link";
import { newHomework } from "../state";
import { Printing } from "./printing";
import { ClassResults } from "./results";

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

export function Teacher({ homework }: { homework: Homework }): VNode {
  return (
    <div class="activity column teacher">
      <Sentence parts={{ ...sentenceOf("", "teacher-intro", { set: homework.set }), rest: t("homework-no-exam") }} />
      <div class="desk">
        <div class="side column answer">
          <Setting homework={homework} />
          <Printing homework={homework} />
        </div>
        <ClassResults homework={homework} />
      </div>
    </div>
  );
}
