import "./help.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { STAGE_NAMES, stageAt } from "../../lesson";
import { readLink } from "../../link";
import { DEFAULTS } from "../../settings";
import { change, openLink, run, settings } from "../../state";
import { text } from "../../text";
import { Icon, IconButton } from "../parts/icon";

const words = text.help;

/** The room's own settings carry over from one stage to the next. */
export function openStage(number: number): void {
  const stage = stageAt(number);
  const { theme, mode, bar } = settings.value;
  if (stage) openLink(`${stage.link}&theme=${theme}&mode=${mode}&bar=${Number(bar)}&tour=${number}`);
}

/** Whether a clicker's key has no more steps to take in this stage. The arrow keys step on regardless. */
function leavesStage(direction: 1 | -1): boolean {
  const stage = stageAt(settings.value.tour);
  if (stage?.until === undefined) return true;
  const { step, done } = run.value.scene.value.frame;
  return direction === 1 ? done || step >= stage.until : step <= readLink(stage.link).step;
}

function onClicker(event: KeyboardEvent): void {
  const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
  const { tour } = settings.value;
  if (!direction || !tour || !stageAt(tour + direction) || !leavesStage(direction)) return;
  event.preventDefault();
  openStage(tour + direction);
}

export function Tour(): VNode | null {
  useLayoutEffect(() => {
    addEventListener("keydown", onClicker, true);
    return () => removeEventListener("keydown", onClicker, true);
  }, []);
  const number = settings.value.tour;
  const stage = stageAt(number);
  if (!stage) return null;
  const [title, task] = words.stages[stage.name];
  return (
    <aside class="tour" aria-label={words.tour}>
      <p aria-live="polite">
        <b>
          {words.stageOf(number, STAGE_NAMES.length)} {title}.
        </b>{" "}
        {task}
      </p>
      {number > 1 && <IconButton name="back" label={words.previousStage} onClick={() => openStage(number - 1)} />}
      {number < STAGE_NAMES.length && (
        <button type="button" class={leavesStage(1) ? "primary" : undefined} onClick={() => openStage(number + 1)}>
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
