// The settings and the search on screen, and the actions that change them.
import { batch, computed, effect, signal } from "@preact/signals";
import { list, sentences, t } from "../locales";
import { PROBLEMS, type ProblemName } from "../problems";
import type { Pointed, WatchedScene } from "../problems/problem";
import { keysOf, samePair } from "../ui/lists";
import { canPlay, startOf } from "./embed";
import { viewOf } from "./features";
import { localeIn, readLink, writeLink } from "./link";
import { preferredLocale, switchLanguage } from "./locale";
import type { Playable } from "./playable";
import { Run } from "./run";
import {
  DEFAULTS,
  initialOf,
  kindOf,
  objection,
  resetsAfter,
  type Settings,
  takeSameSteps,
  unsuited,
} from "./settings";

/** If more jumps than this are waiting to be written to the history, Back undoes the later ones together. */
const MAX_PENDING_JUMPS = 10;

export const settings = signal<Settings>(DEFAULTS);
export const problem = computed(() => kindOf(settings.value).problemOf(settings.value));
/** The run of the search on screen. It has no search until `openLink` is first called. */
export const run = new Run();
/**
 * The run that the controls move: the search, or a trace or a student's program while one is on screen. The link
 * always holds the search's step.
 */
export const controlledRun = signal<Playable>(run);
/**
 * At the solution that ends a search for the first one, Watch passes the returned `True` up the stack, one call for
 * each press of Step. That is the climb, and this is the number of its presses. It is 0 at any other step.
 */
export const climbLength = computed(() => {
  const [{ view, stop }, { frame, calls }] = [settings.value, run.scene.value];
  return view === "watch" && stop === "first" && frame.event?.kind === "solution" ? calls.length - 1 : 0;
});
/** How many calls have passed the `True` on so far. These returns are not events, so the step stays the same. */
export const climb = signal(0);
export const link = computed(() =>
  writeLink({ settings: settings.value, step: run.wantedStep.value, climb: climb.value }),
);
/** Returns a run's scene as Watch shows it. */
export function watchedSceneOf(run: Run, { detail, pruning }: Settings): WatchedScene {
  const scene = run.scene.value;
  const { step, event } = scene.frame;
  const joins = detail === "summary" && (event?.kind === "undo" || event?.kind === "solution");
  const earlier = joins ? run.entries(detail, run.entryEnd(detail, -1), step, 1)[0]?.earlier : undefined;
  return { ...scene, earlier, coverage: pruning ? scene.coverage : undefined };
}
export const watchedScene = computed((): WatchedScene => {
  const climbed = climbLength.value > 0 ? Math.min(climb.value, climbLength.value) : undefined;
  return { ...watchedSceneOf(run, settings.value), climb: climbed };
});
/** What was wrong with the link, and with the latest action. The next action that succeeds clears both. */
const messages = signal<{ link: string[]; action?: string }>({ link: [] });
export const notices = computed(() => [...messages.value.link, messages.value.action ?? []].flat());
/** The link from before each jump that has not been written to the browser's history yet. */
export const linksBeforeJumps = signal<string[]>([]);
export const playing = signal(false);
/** How a link was opened: as a new link, by a reload, or by the browser's Back or Forward button. */
export type Arrival = "link" | "reload" | "history";
/** How the link of the current settings was opened. It is `undefined` once the user has changed them. */
export const arrival = signal<Arrival | undefined>(undefined);
/** The steps of the tree's folded nodes that the user has opened. */
export const openedNodes = signal<number[]>([]);
export const pointed = signal<Pointed | undefined>(undefined);

/** The settings of each problem that the user has left, which are restored when that problem is chosen again. */
const settingsByProblem = new Map<ProblemName, Partial<Settings>>();

export function notify(message: string): void {
  messages.value = { ...messages.value, action: message };
}

export function dismiss(): void {
  if (notices.value.length > 0) messages.value = { link: [] };
}

/** Does something that the browser's Back button should undo. */
export function jump(action: () => void): void {
  const [from, earlier] = [link.value, linksBeforeJumps.value];
  batch(() => {
    action();
    // `earlier` was read before the action ran, so jumps inside the action add no entries of their own.
    if (link.value !== from || run.longSeek.value)
      linksBeforeJumps.value = [...earlier, from].slice(0, MAX_PENDING_JUMPS);
  });
}

export function openNodes(steps: number[]): void {
  openedNodes.value = steps;
}

export function point(at: Pointed | undefined): void {
  if (at?.part !== pointed.peek()?.part || !samePair(at?.at, pointed.peek()?.at)) pointed.value = at;
}

// Each step clears what is pointed at, because touch has no pointer-leave event and a mouse is
// often left on the picture.
effect(() => {
  run.step.value;
  point(undefined);
});

// The climb is limited to what the step allows, but only after any long seek, so that a link's
// climb is not lost on the way.
effect(() => {
  if (climb.value > 0 && !run.longSeek.value) climb.value = Math.min(climb.value, climbLength.value);
});

function apply(next: Settings, by?: Arrival): void {
  const { view } = settings.value;
  [settings.value, arrival.value] = [next, by];
  if (run.open(kindOf(next).setupOf(next)) || next.view !== view) {
    [playing.value, openedNodes.value, pointed.value] = [false, [], undefined];
  }
}

const screenOf = (settings: Settings): string => `${settings.view} ${viewOf(settings)?.screenOf?.(settings)}`;

/** Changes settings, or shows why it cannot and returns false. A search that takes other steps starts at step 0. */
export function change(changes: Partial<Settings>): boolean {
  const [now, step] = [settings.value, run.wantedStep.value];
  const next = { ...now, ...resetsAfter(changes, now), ...changes };
  const why = objection(next);
  if (why) {
    notify(t("not-changed", { why }));
    return false;
  }
  const isNewSearch = JSON.stringify(kindOf(next).setupOf(next)) !== run.key.value;
  // New names alone leave the search as it is, but to the user they are another graph.
  const isJump = isNewSearch || next.names !== now.names || screenOf(next) !== screenOf(now);
  (isJump ? jump : batch)(() => {
    dismiss();
    apply(isNewSearch ? { ...next, loop: undefined } : next);
    if (isNewSearch && takeSameSteps(now, next)) run.go("step", step);
  });
  return true;
}

/** Makes those of the changes that are allowed, and shows why the others are not. */
export function changeWhatFits(changes: Partial<Settings>): void {
  const [now, whys] = [settings.value, new Set<string>()];
  let fitting: Partial<Settings> = {};
  for (const key of keysOf(changes)) {
    const more = { ...fitting, [key]: changes[key] };
    const why = objection({ ...now, ...resetsAfter(more, now), ...more });
    if (why) whys.add(why);
    else fitting = more;
  }
  const left = keysOf(changes).filter((key) => !(key in fitting));
  const parts = list(left.map((key) => t("partly-changed.part", { key })));
  if (change(fitting) && left.length > 0) notify(t("partly-changed", { parts, why: sentences(...whys) }));
}

/** Applies settings that come from saved work. The user has not acted, so the messages on screen are not cleared. */
export function applySaved(changes: Partial<Settings>): void {
  const next = { ...settings.value, ...changes };
  if (!objection(next)) batch(() => apply(next, arrival.value));
}

export function chooseProblem(name: ProblemName): void {
  const now = settings.value;
  if (name === now.problem) return;
  const [old, next] = [PROBLEMS[now.problem], PROBLEMS[name]];
  const resets = unsuited({ ...now, problem: name });
  const leftBehind = Object.entries({ ...now, ...resetsAfter(resets, now) });
  settingsByProblem.set(now.problem, Object.fromEntries(leftBehind.filter(([key]) => key in old.keys)));
  const own = { ...initialOf(old.keys), ...initialOf(next.keys), ...next.example, ...settingsByProblem.get(name) };
  change({
    ...own,
    ...resets,
    problem: name,
    stop: now.stop,
  });
}

export function chooseLocale(locale: string): void {
  batch(() => {
    preferredLocale.value = locale;
    switchLanguage(locale);
    change({ locale });
  });
}

/** Chooses a problem. If the current view looks the same for every problem, it also leaves that view. */
export function showProblem(name: ProblemName): void {
  jump(() => {
    const exit = viewOf(settings.value)?.exit;
    if (exit) change(exit);
    chooseProblem(name);
  });
}

/** Goes to a step that a user typed or linked to, which the search may not have. */
function seek(moved: Playable, step: number): void {
  moved.go("step", step, () => {
    notify(t("no-such-step", { step, last: moved.end.value?.steps ?? 0 }));
    moved.go("end");
  });
}

/** Stops playing and clears old messages, as each way of moving through the search does. */
export function pause(): void {
  playing.value = false;
  dismiss();
}

export function goToStep(step: number): void {
  pause();
  jump(() => seek(controlledRun.value, step));
}

export function goToSolution(wanted: number): void {
  pause();
  const refuse = (): void =>
    notify(t("no-such-solution", { wanted, found: controlledRun.value.end.value?.solutions ?? 0 }));
  if (wanted === 0) notify(t("no-solution-zero"));
  else jump(() => controlledRun.value.go("solution", wanted, refuse));
}

/** Shows the state that a link holds. Returns the link's own settings, before any saved work is added to them. */
export function openLink(hash: string, by: Arrival = "link"): Settings {
  return batch(() => {
    switchLanguage(localeIn(hash));
    const place = readLink(hash);
    const { loop, mode } = place.settings;
    apply(place.settings, by);
    messages.value = { link: place.notices };
    seek(run, startOf(place));
    climb.value = place.climb ?? 0;
    const repeats = mode === "embed" && loop !== undefined && canPlay(place.settings);
    playing.value = repeats && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    return place.settings;
  });
}
