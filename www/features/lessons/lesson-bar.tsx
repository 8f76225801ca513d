import "./lesson-bar.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clickerDirection } from "../../app/keyboard";
import { settings } from "../../app/state";
import { gap, t } from "../../locales";
import { notationOf } from "../../problems/queens/notation";
import { Button, Icon, IconButton } from "../../ui/button";
import { ignoreRepeats } from "../../ui/repeats";
import { endLesson, openStage } from "./actions";
import { leavesStage } from "./entry/guide";
import { LAB, lessonOf, numberOf, stageAt } from "./entry/stages";
import { LabLanguages, labLanguage } from "./lab-language";

/**
 * Whether a key belongs to the work on a program. Another stage may replace the program, so the keys that scroll the
 * editor never change the stage. Nor do the arrows that step through the tree, unless a teacher is presenting.
 */
function isForProgram({ key, target }: KeyboardEvent): boolean {
  const { view, mode } = settings.value;
  const isInEditor = target instanceof Element && target.matches("[contenteditable], textarea");
  return view === "code" && (isInEditor || (key.startsWith("Arrow") && mode !== "present"));
}

function onClicker(event: KeyboardEvent): void {
  const direction = clickerDirection(event);
  const next = stageAt(settings.value.tour, direction);
  if (!direction || !next || isForProgram(event) || !leavesStage(direction)) return;
  event.preventDefault();
  // Going back opens the previous stage at its last step, so that one press back undoes an accidental press forward.
  openStage(next, direction === -1);
}

export function LessonBar(): VNode | null {
  useLayoutEffect(() => {
    addEventListener("keydown", onClicker, true);
    return () => removeEventListener("keydown", onClicker, true);
  }, []);
  const [previous, stage, next] = [-1, 0, 1].map((offset) => stageAt(settings.value.tour, offset));
  if (!stage) return null;
  const last = Number.parseInt(numberOf(lessonOf(stage.id).at(-1) ?? stage), 10);
  const notation = { labels: settings.value.labels, by: notationOf(settings.value).lines, language: labLanguage() };
  return (
    <aside class="tour banner row" aria-label={t("tour")}>
      <p aria-live="polite">
        <b>{t("tour-stage", { stage: numberOf(stage), last, title: t(`stage-${stage.id}`, notation) })}</b>
        {gap()}
        {t(`stage-${stage.id}.rest`, notation)}
      </p>
      {stage === LAB[0] && <LabLanguages />}
      <div class="tour-buttons row" {...ignoreRepeats}>
        {previous && <IconButton name="back" label={t("tour-previous")} onClick={() => openStage(previous)} />}
        {next && (
          <Button class={leavesStage(1) ? "primary" : undefined} onClick={() => openStage(next)}>
            {t("tour-next")}
            <Icon name="step" />
          </Button>
        )}
        <IconButton name="close" label={t("tour-end")} onClick={endLesson} />
      </div>
    </aside>
  );
}
