// Which steps of the search or the program on screen become slides.

import { controlledRun, settings } from "../../../app/state";
import type { Detail } from "../../../engine/core";
import { t } from "../../../locales";
import { readTyped } from "../../../problems/keys";
import type { Pair } from "../../../ui/lists";

/** This is enough for all of n = 4 with every test, and for the summary of n = 8 up to its first solution. */
export const MAX_SLIDES = 200;
/** How many slides the dialog offers at first, if the whole search would need too many. */
const FEW_SLIDES = 20;

export interface Plan {
  /** The step of each slide. The list is empty if the range is refused. */
  steps: number[];
  refusal?: string;
  /** If the range is too long, this is the longest range with the same start that fits. */
  fitting?: Pair;
}

/** Returns the last step of each row of the dry run in a range, after step 0 if the range starts there. */
function stepsIn([from, to]: Pair, detail: Detail, most: number): number[] {
  const rows = controlledRun.value.entries(detail, Math.max(0, from - 1), to, most).map(({ frame }) => frame.step);
  return [...(from === 0 ? [0] : []), ...rows].slice(0, most);
}

/**
 * Returns the range that the dialog opens with. That is the loop if one is set, or the whole search if it fits, or else
 * a few slides from the step on screen.
 */
export function usualRange(): Pair {
  const [{ loop, detail }, step, last] = [
    settings.value,
    controlledRun.value.step.value,
    controlledRun.value.end.value?.steps,
  ];
  if (loop) return loop;
  if (last !== undefined && stepsIn([0, last], detail, MAX_SLIDES + 1).length <= MAX_SLIDES) return [0, last];
  return [step, stepsIn([step, Infinity], detail, FEW_SLIDES).at(-1) ?? step];
}

/** Plans the slides for a range, given its first and last step as the user typed them. */
export function planOf(typed: string[], detail: Detail): Plan {
  const refuse = (refusal: string): Plan => ({ steps: [], refusal });
  const [from = null, to = null] = typed.map(readTyped);
  const last = controlledRun.value.end.value?.steps;
  if (from === null || to === null || from > to || to > (last ?? to)) return refuse(t("slides-bad-range", { last }));
  // While the search's end is unknown it has no index, so a step that lies far ahead could take years to reach.
  if (from > (last ?? controlledRun.value.furthest.value)) return refuse(t("slides-not-reached", { step: from }));
  const steps = stepsIn([from, to], detail, MAX_SLIDES + 1);
  if (steps.length === 0) return refuse(t("slides-none"));
  if (steps.length <= MAX_SLIDES) return { steps };
  const fitting: Pair = [from, steps[MAX_SLIDES - 1] ?? to];
  return { ...refuse(t("slides-too-many", { most: MAX_SLIDES, detail })), fitting };
}
