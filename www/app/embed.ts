// Decides whether a link can play a loop, and at which step such a link opens.
import { viewOf } from "./features";
import type { LinkState } from "./link";
import type { Settings } from "./settings";

/** Whether a link holds all that is needed to play this view. */
export const canPlay = (settings: Settings): boolean =>
  settings.view === "watch" || !!viewOf(settings)?.canPlay?.(settings);

/**
 * Returns the step at which a link opens. A link with a loop and no step opens at the start of the loop, and so does an
 * embed whose step lies outside the loop. Any other link keeps its step, so that a reload restores it.
 */
export function startOf({ settings, step }: LinkState): number {
  const { loop, mode } = settings;
  if (!loop || !canPlay(settings)) return step;
  return step === 0 || (mode === "embed" && (step < loop[0] || step > loop[1])) ? loop[0] : step;
}
