// What an embed keeps of the screen, where it starts, and how large its frame is.
import { layoutOf } from "./layout";
import type { Place } from "./link";
import { DEFAULTS, type Panel, type Settings } from "./settings";

/** Whether a link is enough to play this view. A student's own trace is never in one. */
export const canPlay = ({ view, activity, mistake }: Settings): boolean =>
  view === "watch" || (view === "practise" && activity === "bug" && mistake !== undefined);

/** The step at which a link opens. Only an embed is held to its loop: the page's own link keeps any step for a reload. */
export function startOf({ settings, step }: Place): number {
  const { loop, mode } = settings;
  if (!loop || !canPlay(settings)) return step;
  return step === 0 || (mode === "embed" && (step < loop[0] || step > loop[1])) ? loop[0] : step;
}

/** Without the lesson's bar, the vote and the teacher's controls, and without what its view does not use. */
export function embedOf({ settings: now, step }: Place): Place {
  const { tour, vote, bar, teacher } = DEFAULTS;
  const loop = canPlay(now) ? now.loop : undefined;
  const settings: Settings = { ...now, mode: "embed", tour, vote, bar, teacher, loop };
  return { settings, step: startOf({ settings, step }) === step ? step : 0 };
}

/** In pixels. An embed scales with its frame, so what matters most is the shape. */
export function frameOf(settings: Settings): [width: number, height: number] {
  const [{ view, part }, { panels }] = [settings, layoutOf(settings)];
  if (view === "compare" && part !== "methods") return [960, part === "bars" ? 480 : 960];
  if (view !== "watch") return [960, 720];
  const has = (panel: Panel): boolean => panels.includes(panel);
  const hasSecondRow = has("state") || has("counters") || (has("tree") && has("tabs"));
  return [has("tree") || has("tabs") ? 960 : 720, hasSecondRow ? 640 : 540];
}
