// The settings and the search on screen, and the actions that change them.
import { batch, computed, effect, signal } from "@preact/signals";
import { t } from "../locales";
import { PROBLEMS, type ProblemName } from "../problems";
import type { Pointed } from "../problems/problem";
import { samePair } from "../ui/lists";
import { readLink, writeLink } from "./link";
import { Run } from "./run";
import { DEFAULTS, endedBy, initialOf, kindOf, objection, type Settings, unsuited } from "./settings";

export const settings = signal<Settings>(DEFAULTS);
export const problem = computed(() => kindOf(settings.value).problemOf(settings.value));
/** It has a search from the first `openLink` on. */
export const run = new Run();
export const link = computed(() => writeLink({ settings: settings.value, step: run.wantedStep.value }));
/** Messages shown over the page until they are dismissed or the settings change. */
export const notices = signal<string[]>([]);
export const playing = signal(false);
/** Whether the settings came from a link, and have not been changed since. */
export const linked = signal(false);
/** The steps of the tree's folded nodes that the user has opened. */
export const opened = signal<number[]>([]);
export const pointed = signal<Pointed | undefined>(undefined);

/** The keys of each problem that was left, for the way back. */
const left = new Map<ProblemName, Partial<Settings>>();

export function notify(message: string): void {
  notices.value = [...notices.value.filter((shown) => shown !== message), message];
}

export function dismiss(): void {
  notices.value = [];
}

export function openNodes(steps: number[]): void {
  opened.value = steps;
}

export function point(at: Pointed | undefined): void {
  if (at?.part !== pointed.peek()?.part || !samePair(at?.at, pointed.peek()?.at)) pointed.value = at;
}

// Touch has no pointer-leave event, and a mouse is often left on the picture, so each step ends pointing.
effect(() => {
  run.step.value;
  point(undefined);
});

function apply(next: Settings, isLinked: boolean): void {
  const { view } = settings.value;
  [settings.value, linked.value] = [next, isLinked];
  if (run.open(kindOf(next).setupOf(next)) || next.view !== view) {
    [playing.value, opened.value, pointed.value] = [false, [], undefined];
  }
}

/** Changes settings, or says why they cannot be changed so. A new search starts at step 0. */
export function change(changes: Partial<Settings>): boolean {
  const next = { ...settings.value, ...endedBy(changes, settings.value), ...changes };
  const why = objection(next);
  batch(() => {
    notices.value = why ? [t("not-changed", { why })] : [];
    if (!why) apply(next, false);
  });
  return !why;
}

export function chooseProblem(name: ProblemName): void {
  const now = settings.value;
  if (name === now.problem) return;
  const [old, next] = [PROBLEMS[now.problem], PROBLEMS[name]];
  const moves = unsuited({ ...now, problem: name });
  const ended = Object.entries({ ...now, ...endedBy(moves, now) });
  left.set(now.problem, Object.fromEntries(ended.filter(([key]) => key in old.keys)));
  const own = { ...initialOf(old.keys), ...initialOf(next.keys), ...next.example, ...left.get(name) };
  change({
    ...own,
    ...moves,
    problem: name,
    stop: now.stop,
    loop: undefined,
    ...(now.tour !== DEFAULTS.tour && NO_TOUR),
  });
}

export const NO_TOUR = { tour: DEFAULTS.tour, panels: DEFAULTS.panels, vote: false };

/** Goes to a step that a user typed or linked to, which the search may not have. */
export function goToStep(step: number): void {
  playing.value = false;
  run.go("step", step, () => {
    notify(t("no-such-step", { step, last: run.end.value?.steps ?? 0 }));
    run.go("end");
  });
}

export function goToSolution(wanted: number): void {
  playing.value = false;
  run.go("solution", wanted, () => notify(t("no-such-solution", { wanted, found: run.end.value?.solutions ?? 0 })));
}

export function openLink(hash: string): void {
  const place = readLink(hash);
  const { loop, mode } = place.settings;
  batch(() => {
    apply(place.settings, true);
    notices.value = place.notices;
    goToStep(place.step || (loop?.[0] ?? 0));
    playing.value = mode === "embed" && loop !== undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  });
}
