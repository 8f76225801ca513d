import "./help.css";
import type { VNode } from "preact";
import { STAGE_NAMES, STAGES } from "../../lesson";
import { DEFAULTS } from "../../settings";
import { change, openLink, settings } from "../../state";
import { text } from "../../text";
import { Icon, IconButton } from "../parts/icon";

const words = text.help;

/** Stages are numbered from 1. The room's own settings carry over from one to the next. */
export function openStage(stage: number): void {
  const name = STAGE_NAMES[stage - 1];
  const { theme, mode } = settings.value;
  if (name) openLink(`${STAGES[name]}&theme=${theme}&mode=${mode}&tour=${stage}`);
}

export function Tour(): VNode | null {
  const stage = settings.value.tour;
  const name = STAGE_NAMES[stage - 1];
  if (!name) return null;
  const [title, task] = words.stages[name];
  return (
    <aside class="tour" aria-label={words.tour}>
      <p aria-live="polite">
        <b>
          {words.stageOf(stage, STAGE_NAMES.length)} {title}.
        </b>{" "}
        {task}
      </p>
      {stage > 1 && <IconButton name="back" label={words.previousStage} onClick={() => openStage(stage - 1)} />}
      {stage < STAGE_NAMES.length && (
        <button type="button" onClick={() => openStage(stage + 1)}>
          {words.nextStage}
          <Icon name="step" />
        </button>
      )}
      <IconButton
        name="close"
        label={words.endTour}
        onClick={() => change({ tour: 0, panels: DEFAULTS.panels, vote: false })}
      />
    </aside>
  );
}
