import "./help.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stageAt, TOUR } from "../../app/lesson";
import { change, NO_TOUR, settings } from "../../app/state";
import { leavesStage, onClicker, openStage } from "../../app/tour";
import { t } from "../../locales";
import { Button, Icon, IconButton } from "../../ui/button";

export function Tour(): VNode | null {
  useLayoutEffect(() => {
    addEventListener("keydown", onClicker, true);
    return () => removeEventListener("keydown", onClicker, true);
  }, []);
  const [previous, stage, next] = [-1, 0, 1].map((offset) => stageAt(settings.value.tour, offset));
  if (!stage) return null;
  return (
    <aside class="tour row" aria-label={t("tour")}>
      <p aria-live="polite">
        <b>{t("tour-stage", { stage: stage.id, last: TOUR.at(-1)?.id, title: t(`stage-${stage.id}`) })}</b>{" "}
        {t(`stage-${stage.id}.rest`)}
      </p>
      {previous && <IconButton name="back" label={t("tour-previous")} onClick={() => openStage(previous)} />}
      {next && (
        <Button class={leavesStage(stage, 1) ? "primary" : undefined} onClick={() => openStage(next)}>
          {t("tour-next")}
          <Icon name="step" />
        </Button>
      )}
      <IconButton name="close" label={t("tour-end")} onClick={() => change(NO_TOUR)} />
    </aside>
  );
}
