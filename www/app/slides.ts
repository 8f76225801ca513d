// Which steps of the search on screen become slides.
import type { Detail } from "../engine/core";
import { t } from "../locales";
import { readTyped } from "../problems/keys";
import type { Pair } from "../ui/lists";
import { run, settings } from "./state";

/** All of n = 4 with every test, and the first solution of n = 8 in summary. */
export const MAX_SLIDES = 200;
/** How many are offered at first, of a search that is too long. */
const FEW_SLIDES = 20;

export interface Plan {
  /** One for each slide. There are none if the range is refused. */
  steps: number[];
  refusal?: string;
  /** The longest range with the same start that is not too long. */
  fitting?: Pair;
}

/** The start, and the end of each row of the dry run. */
function stepsIn([from, to]: Pair, detail: Detail, most: number): number[] {
  const rows = run.entries(detail, Math.max(0, from - 1), to, most).map(({ frame }) => frame.step);
  return [...(from === 0 ? [0] : []), ...rows].slice(0, most);
}

/** The loop, or the whole search if it fits, or else a few slides from the step on screen. */
export function usualRange(): Pair {
  const [{ loop, detail }, step, last] = [settings.value, run.step.value, run.end.value?.steps];
  if (loop) return loop;
  if (last !== undefined && stepsIn([0, last], detail, MAX_SLIDES + 1).length <= MAX_SLIDES) return [0, last];
  return [step, stepsIn([step, Infinity], detail, FEW_SLIDES).at(-1) ?? step];
}

/** For the two steps as they were typed. */
export function planOf(typed: string[], detail: Detail): Plan {
  const refuse = (refusal: string): Plan => ({ steps: [], refusal });
  const [from = null, to = null] = typed.map(readTyped);
  const last = run.end.value?.steps;
  if (from === null || to === null || from > to || to > (last ?? to)) return refuse(t("slides-bad-range", { last }));
  // With no index, a step that lies far ahead could take years to reach.
  if (from > (last ?? run.furthest.value)) return refuse(t("slides-not-reached", { step: from }));
  const steps = stepsIn([from, to], detail, MAX_SLIDES + 1);
  if (steps.length === 0) return refuse(t("slides-none"));
  if (steps.length <= MAX_SLIDES) return { steps };
  const fitting: Pair = [from, steps[MAX_SLIDES - 1] ?? to];
  return { ...refuse(t("slides-too-many", { most: MAX_SLIDES, detail })), fitting };
}
