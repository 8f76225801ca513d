// Tells the page how the stage on screen affects it: when the clicker changes stage, and whether `undo` must be shown.
import { computed } from "@preact/signals";
import type { Guide } from "../../../app/features";
import { readLink } from "../../../app/link";
import { isAtEnd } from "../../../app/player";
import { matchingStep } from "../../../app/room";
import type { Settings } from "../../../app/settings";
import { climb, controlledRun, run, settings } from "../../../app/state";
import { stageAt } from "./stages";

/** Converts a `step` of the stage's own method to the step at which `method` has made the same moves. */
export const stepWith = (stage: Settings, method: Settings["method"], step: number): number =>
  method === stage.method ? step : matchingStep(stage, { ...stage, method, mistake: undefined }, step);

/** The first and last step of the stage on screen, in the method on screen. A stage with no `until` has none. */
const steps = computed(() => {
  const { tour, method } = settings.value;
  const { link = "", until } = stageAt(tour) ?? {};
  const stage = readLink(link);
  return until === undefined ? undefined : [stage.step, until].map((step) => stepWith(stage.settings, method, step));
});

/** Whether a press of the clicker in this direction should change the stage, because it has no step left to take. */
export function leavesStage(direction: 1 | -1): boolean {
  const [{ tour, view }, program] = [settings.value, controlledRun.value];
  if (view === "code" && program !== run && stageAt(tour)?.stepsProgram) {
    return direction === 1 ? isAtEnd() : program.step.value === 0;
  }
  // A stage without steps is left at once, unless the user has gone from it to Watch, where the clicker takes steps.
  if (!steps.value && view !== "watch") return true;
  const [[first = 0, last = Infinity] = [], { step, done }] = [steps.value, run.scene.value.frame];
  if (direction === -1) return step <= first && climb.value === 0;
  // A stage that steps up to a first solution is not over until the `True` has been returned through every call.
  return done && first < last ? isAtEnd() : step >= last;
}

export function guideOf({ tour }: Settings): Guide | undefined {
  const stage = stageAt(tour);
  return stage && { showsUndo: !!stage.readsUndo, takesNextPress: () => leavesStage(1) };
}
