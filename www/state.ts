// The page's state, and the named actions that change it. Every panel is a function of these signals.
import { batch, computed, signal } from "@preact/signals";
import { objection, readLink, writeLink } from "./link";
import { notationOf } from "./notation";
import { Run } from "./run";
import { DEFAULTS, endedBy, problemOf, type Settings } from "./settings";
import { text } from "./text";

export const settings = signal<Settings>(DEFAULTS);
export const notation = computed(() => notationOf(settings.value));
/** Messages shown over the page until they are dismissed or the settings change. */
export const notices = signal<string[]>([]);
export const playing = signal(false);
/** Whether the settings came from a link, and have not been changed since. */
export const linked = signal(false);

const problemKey = computed(() => JSON.stringify(problemOf(settings.value)));
let latestRun: Run | undefined;

/** The search of the current problem. Reading it needs the engine to be loaded. */
export const run = computed(() => {
  latestRun?.close();
  latestRun = new Run(JSON.parse(problemKey.value));
  return latestRun;
});

export const link = computed(() => writeLink({ settings: settings.value, step: run.value.wantedStep.value }));

export function notify(message: string): void {
  notices.value = [...notices.value.filter((shown) => shown !== message), message];
}

/** Changes settings, or says why they cannot be changed so. A new problem starts at step 0. */
export function change(changes: Partial<Settings>): boolean {
  const next = { ...settings.value, ...endedBy(changes, settings.value), ...changes };
  const why = objection(next);
  batch(() => {
    notices.value = why ? [text.link.refused(why)] : [];
    if (why) return;
    const [problem, view] = [problemKey.value, settings.value.view];
    settings.value = next;
    linked.value = false;
    if (problemKey.value !== problem || next.view !== view) playing.value = false;
  });
  return !why;
}

/** Goes to a step that a user typed or linked to, which the search may not have. */
export function goToStep(step: number): void {
  const current = run.value;
  playing.value = false;
  current.go("step", step, () => {
    notify(text.link.pastEnd(step, current.end.value?.steps ?? 0));
    current.go("end");
  });
}

export function openLink(hash: string): void {
  const place = readLink(hash);
  batch(() => {
    settings.value = place.settings;
    linked.value = true;
    notices.value = place.problems;
    const { loop, mode } = place.settings;
    goToStep(place.step || (loop?.[0] ?? 0));
    playing.value = mode === "embed" && loop !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  });
}
