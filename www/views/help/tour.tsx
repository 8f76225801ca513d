import "./help.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type NamedStage, stageAt, TOUR } from "../../lesson";
import { readLink, writeLink } from "../../link";
import { DEFAULTS } from "../../settings";
import { change, openLink, run, settings } from "../../state";
import { text } from "../../text";
import { Icon, IconButton } from "../parts/icon";

const words = text.help;

/** The room's settings and the book's labels carry over from one stage to the next. No step's number depends on them. */
function openStage({ id, link }: NamedStage, step?: number): void {
  const { theme, mode, bar, base, chess, labels } = settings.value;
  const place = readLink(link);
  const next = { ...place.settings, theme, mode, bar, base, chess, labels, tour: id };
  openLink(writeLink({ settings: next, step: step ?? place.step }));
}

export const startTour = (): void => openStage(TOUR[0]);

/** Whether a clicker's key has no more steps to take in this stage. The arrow keys step on regardless. */
function leavesStage(stage: NamedStage, direction: 1 | -1): boolean {
  // A stage without steps may have led to Watch.
  if (stage.until === undefined && settings.value.view !== "watch") return true;
  const { step, done } = run.value.scene.value.frame;
  return direction === 1 ? done || step >= (stage.until ?? Infinity) : step <= readLink(stage.link).step;
}

function onClicker(event: KeyboardEvent): void {
  const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
  const [stage, next] = [stageAt(settings.value.tour), stageAt(settings.value.tour, direction)];
  if (!direction || !stage || !next || !leavesStage(stage, direction)) return;
  event.preventDefault();
  // One press back takes back one press too many.
  openStage(next, direction === -1 ? next.until : undefined);
}

export function Tour(): VNode | null {
  useLayoutEffect(() => {
    addEventListener("keydown", onClicker, true);
    return () => removeEventListener("keydown", onClicker, true);
  }, []);
  const [previous, stage, next] = [-1, 0, 1].map((offset) => stageAt(settings.value.tour, offset));
  if (!stage) return null;
  const [title, task] = words.stages[stage.name];
  return (
    <aside class="tour" aria-label={words.tour}>
      <p aria-live="polite">
        <b>
          {words.stageOf(stage.id, TOUR.at(-1)?.id)} {title}.
        </b>{" "}
        {task}
      </p>
      {previous && <IconButton name="back" label={words.previousStage} onClick={() => openStage(previous)} />}
      {next && (
        <button type="button" class={leavesStage(stage, 1) ? "primary" : undefined} onClick={() => openStage(next)}>
          {words.nextStage}
          <Icon name="step" />
        </button>
      )}
      <IconButton
        name="close"
        label={words.endTour}
        onClick={() => change({ tour: DEFAULTS.tour, panels: DEFAULTS.panels, vote: false })}
      />
    </aside>
  );
}
