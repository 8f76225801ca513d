// Homework's top-level screen, which shows the form for an ID, the student's tasks or the teacher's screen.
import "./homework.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { change, settings } from "../../app/state";
import { list, sentenceOf, t } from "../../locales";
import { Button, Submit } from "../../ui/button";
import { Sentence } from "../../ui/sentence";
import { type Homework, writeHomework } from "./entry/link";
import { tidy, whyNoId } from "./ids";
import { idFor } from "./state";
import { Tasks } from "./tasks";
import { addFiles } from "./teacher/class";
import { Teacher } from "./teacher/teacher";

/** The text in the ID box. It is kept outside the form, because a change of language replaces the form. */
const typedId = signal("");

function SignIn({ homework }: { homework: Homework }): VNode {
  const [why, setWhy] = useState<string>();
  const start = (): void => {
    const typed = typedId.value;
    setWhy(whyNoId(typed));
    if (!whyNoId(typed)) [idFor(homework).value, typedId.value] = [tidy(typed), ""];
  };
  const tasks = list(homework.tasks.map((task) => t(`activity-${task}`)));
  return (
    <div class="activity column">
      <Sentence parts={sentenceOf("", "homework-intro", { set: homework.set, tasks })} />
      <div class="side column sign-in">
        <form class="row">
          <label>
            {t("homework-id")}{" "}
            <input
              name="id"
              value={typedId.value}
              onInput={(event) => {
                typedId.value = event.currentTarget.value;
              }}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
            />
          </label>
          <Submit label={t("homework-start")} onSubmit={start} />
        </form>
        <p class="refusal" aria-live="polite">
          {why}
        </p>
        <p class="note">{t("homework-how")}</p>
        <p class="note">{t("homework-no-exam")}</p>
        <div class="row">
          <Button onClick={() => change({ teacher: true })}>{t("homework-teacher")}</Button>
        </div>
      </div>
    </div>
  );
}

function Screen(): VNode {
  const { homework, teacher } = settings.value;
  if (!homework) return <Sentence parts={sentenceOf("fail", "homework-damaged")} />;
  if (teacher) return <Teacher homework={homework} />;
  const id = idFor(homework).value;
  return id ? (
    <Tasks key={`${writeHomework(homework)} ${id}`} homework={homework} id={id} />
  ) : (
    <SignIn homework={homework} />
  );
}

export function HomeworkScreen(): VNode {
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    change({ teacher: true });
    void addFiles(files);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same
    <div class="column homework" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Screen />
    </div>
  );
}
