// The links that are given to other people: what they leave out, and how large an embed's frame is.
import { canPlay, startOf } from "../../app/embed";
import { features, viewOf } from "../../app/features";
import { layoutOf } from "../../app/layout";
import { type LinkState, writeLink } from "../../app/link";
import { defaultsOf, type Panel, type Settings } from "../../app/settings";
import { run, settings } from "../../app/state";

const withoutTeacher = (): Partial<Settings> => defaultsOf(features.flatMap(({ teacherKeys = [] }) => teacherKeys));
const withoutPresenter = (): Partial<Settings> =>
  defaultsOf(["mode", "bar", ...features.flatMap(({ presenterKeys = [] }) => presenterKeys)]);

/** Returns the page's full address for a link, which must start with `#`. */
export const addressOf = (hash: string): string => location.href.replace(/#.*/, "") + (hash === "#" ? "" : hash);

/** Returns the address to hand out. It opens what is on screen, without the presenter's or the teacher's controls. */
export function sharedAddress(): string {
  const shared = {
    ...settings.value,
    ...withoutTeacher(),
    ...(settings.value.mode === "present" && withoutPresenter()),
  };
  return addressOf(writeLink({ settings: shared, step: run.wantedStep.value }));
}

/**
 * Returns the link for an embed of this screen. It leaves out the lesson's bar, the vote and the teacher's controls. It
 * also drops a loop that the view cannot play, and a step that lies outside the loop.
 */
export function embedOf({ settings: now, step }: LinkState): LinkState {
  const loop = canPlay(now) ? now.loop : undefined;
  const settings: Settings = { ...now, ...withoutTeacher(), ...withoutPresenter(), mode: "embed", vote: false, loop };
  return { settings, step: startOf({ settings, step }) === step ? step : 0 };
}

/** Returns the size in pixels of an embed's frame. An embed scales with its frame, so the shape matters most. */
export function frameOf(settings: Settings): [width: number, height: number] {
  const [{ view }, { panels }] = [settings, layoutOf(settings)];
  if (view !== "watch") return [960, viewOf(settings)?.embedHeight?.(settings) ?? 720];
  const has = (panel: Panel): boolean => panels.includes(panel);
  const hasSecondRow = has("state") || has("counters") || (has("tree") && has("tabs"));
  return [has("tree") || has("tabs") ? 960 : 720, hasSecondRow ? 640 : 540];
}
