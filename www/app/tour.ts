// Moving between the stages of the lesson.
import { type Stage, stageAt, TOUR } from "./lesson";
import { readLink, writeLink } from "./link";
import { openLink, run, settings } from "./state";

/** The room's settings and the book's labels carry over from one stage to the next. No step's number depends on them. */
export function openStage({ id, link }: Stage, step?: number): void {
  const { theme, mode, bar, base, chess, labels } = settings.value;
  const place = readLink(link);
  const next = { ...place.settings, theme, mode, bar, base, chess, labels, tour: id };
  openLink(writeLink({ settings: next, step: step ?? place.step }));
}

export const startTour = (): void => openStage(TOUR[0]);

/** Whether a clicker's key has no more steps to take in this stage. The arrow keys step on regardless. */
export function leavesStage(stage: Stage, direction: 1 | -1): boolean {
  // A stage without steps may have led to Watch.
  if (stage.until === undefined && settings.value.view !== "watch") return true;
  const { step, done } = run.scene.value.frame;
  return direction === 1 ? done || step >= (stage.until ?? Infinity) : step <= readLink(stage.link).step;
}

export function onClicker(event: KeyboardEvent): void {
  const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
  const [stage, next] = [stageAt(settings.value.tour), stageAt(settings.value.tour, direction)];
  if (!direction || !stage || !next || !leavesStage(stage, direction)) return;
  event.preventDefault();
  // One press back takes back one press too many.
  openStage(next, direction === -1 ? next.until : undefined);
}
