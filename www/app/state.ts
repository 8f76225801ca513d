// The settings and the search on screen, and the actions that change them.
import { batch, computed, effect, signal } from "@preact/signals";
import { list, sentences, t } from "../locales";
import { PROBLEMS, type ProblemName } from "../problems";
import type { Pointed, Shown } from "../problems/problem";
import { keysOf, samePair } from "../ui/lists";
import { canPlay, startOf } from "./embed";
import { localeIn, readLink, writeLink } from "./link";
import { preferredLocale, speak } from "./locale";
import { Run } from "./run";
import { DEFAULTS, endedBy, initialOf, kindOf, objection, type Settings, unsuited } from "./settings";

/** Jumps that come faster than the browser takes them are joined. */
const MAX_DEPARTURES = 10;

export const settings = signal<Settings>(DEFAULTS);
export const problem = computed(() => kindOf(settings.value).problemOf(settings.value));
/** It has a search from the first `openLink` on. */
export const run = new Run();
/** The run that the controls move: the search, or a trace while one is on screen. The link keeps to the search. */
export const played = signal(run);
/** In Watch, at the solution that ends a search for the first one: how many calls are to pass its `True` on. */
export const lastClimb = computed(() => {
  const [{ view, stop }, { frame, calls }] = [settings.value, run.scene.value];
  return view === "watch" && stop === "first" && frame.event?.kind === "solution" ? calls.length - 1 : 0;
});
/** How many of them have done so. These returns are no events of the search, so the step stays the same. */
export const climb = signal(0);
export const link = computed(() =>
  writeLink({ settings: settings.value, step: run.wantedStep.value, climb: climb.value }),
);
/** A run's scene as Watch shows it. */
export function shownOf(run: Run, { detail, pruning }: Settings): Shown {
  const scene = run.scene.value;
  const { step, event } = scene.frame;
  const joins = detail === "summary" && (event?.kind === "undo" || event?.kind === "solution");
  const earlier = joins ? run.entries(detail, run.entryEnd(detail, -1), step, 1)[0]?.earlier : undefined;
  return { ...scene, earlier, coverage: pruning ? scene.coverage : undefined };
}
export const shown = computed((): Shown => {
  const climbed = lastClimb.value > 0 ? Math.min(climb.value, lastClimb.value) : undefined;
  return { ...shownOf(run, settings.value), climb: climbed };
});
/** What was wrong with the link, and with the latest action. The next action that succeeds clears both. */
const faults = signal<{ link: string[]; action?: string }>({ link: [] });
export const notices = computed(() => [...faults.value.link, faults.value.action ?? []].flat());
/** The links that jumps have left, until the browser's history has them. */
export const departures = signal<string[]>([]);
export const playing = signal(false);
/** A link is opened anew, by a reload, or by the browser's Back or Forward button. */
export type Arrival = "link" | "reload" | "history";
/** How the settings came from a link. It is nothing once the user has changed them. */
export const arrival = signal<Arrival | undefined>(undefined);
/** The steps of the tree's folded nodes that the user has opened. */
export const opened = signal<number[]>([]);
export const pointed = signal<Pointed | undefined>(undefined);

/** The keys of each problem that was left, for the way back. */
const left = new Map<ProblemName, Partial<Settings>>();

export function notify(message: string): void {
  faults.value = { ...faults.value, action: message };
}

export function dismiss(): void {
  if (notices.value.length > 0) faults.value = { link: [] };
}

/** Does something that the browser's Back button should undo. */
export function jump(action: () => void): void {
  const [from, earlier] = [link.value, departures.value];
  batch(() => {
    action();
    // A jump that is made of several counts once.
    if (link.value !== from || run.journey.value) departures.value = [...earlier, from].slice(0, MAX_DEPARTURES);
  });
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

// A link's climb waits for the end of the journey to its step.
effect(() => {
  if (climb.value > 0 && !run.journey.value) climb.value = Math.min(climb.value, lastClimb.value);
});

function apply(next: Settings, by?: Arrival): void {
  const { view } = settings.value;
  [settings.value, arrival.value] = [next, by];
  if (run.open(kindOf(next).setupOf(next)) || next.view !== view) {
    [playing.value, opened.value, pointed.value] = [false, [], undefined];
  }
}

/** Whether two searches take the same steps, at least up to the first solution. */
function agree(one: Settings, other: Settings): boolean {
  const [first, second] = [one, other].map((settings) => {
    const { setupOf, stepsOf = setupOf } = kindOf(settings);
    return JSON.stringify(stepsOf({ ...settings, stop: "all" }));
  });
  return first === second;
}

/** Changes settings, or says why they cannot be changed so. A search with other steps starts at step 0. */
export function change(changes: Partial<Settings>): boolean {
  const [now, step] = [settings.value, run.wantedStep.value];
  const next = { ...now, ...endedBy(changes, now), ...changes };
  const why = objection(next);
  if (why) {
    notify(t("not-changed", { why }));
    return false;
  }
  const isNewSearch = JSON.stringify(kindOf(next).setupOf(next)) !== run.key.value;
  const isJump = isNewSearch || next.view !== now.view || next.activity !== now.activity;
  (isJump ? jump : batch)(() => {
    dismiss();
    apply(isNewSearch ? { ...next, loop: undefined } : next);
    if (isNewSearch && agree(now, next)) run.go("step", step);
  });
  return true;
}

/** Makes those of the changes that can be made, and says why not the others. */
export function changeWhatFits(changes: Partial<Settings>): void {
  const [now, whys] = [settings.value, new Set<string>()];
  let fitting: Partial<Settings> = {};
  for (const key of keysOf(changes)) {
    const more = { ...fitting, [key]: changes[key] };
    const why = objection({ ...now, ...endedBy(more, now), ...more });
    if (why) whys.add(why);
    else fitting = more;
  }
  const left = keysOf(changes).filter((key) => !(key in fitting));
  const parts = list(left.map((key) => t("partly-changed.part", { key })));
  if (change(fitting) && left.length > 0) notify(t("partly-changed", { parts, why: sentences(...whys) }));
}

/** Takes up saved work. It is no action of the user's, so messages stay. */
export function adopt(changes: Partial<Settings>): void {
  const next = { ...settings.value, ...changes };
  if (!objection(next)) batch(() => apply(next, arrival.value));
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
    ...(now.tour !== DEFAULTS.tour && { tour: DEFAULTS.tour, vote: false, panels: undefined }),
  });
}

export function chooseLocale(locale: string): void {
  batch(() => {
    preferredLocale.value = locale;
    speak(locale);
    change({ locale });
  });
}

/** The template looks the same for every problem, so choosing one leaves it. */
export function showProblem(name: ProblemName): void {
  jump(() => {
    if (settings.value.view === "template") change({ view: "watch", tour: DEFAULTS.tour });
    chooseProblem(name);
  });
}

/** Goes to a step that a user typed or linked to, which the search may not have. */
function seek(moved: Run, step: number): void {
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
  jump(() => seek(played.value, step));
}

export function goToSolution(wanted: number): void {
  pause();
  const refuse = (): void => notify(t("no-such-solution", { wanted, found: played.value.end.value?.solutions ?? 0 }));
  if (wanted === 0) notify(t("no-solution-zero"));
  else jump(() => played.value.go("solution", wanted, refuse));
}

/** Returns the settings that the link itself holds. */
export function openLink(hash: string, by: Arrival = "link"): Settings {
  return batch(() => {
    speak(localeIn(hash));
    const place = readLink(hash);
    const { loop, mode } = place.settings;
    apply(place.settings, by);
    faults.value = { link: place.notices };
    seek(run, startOf(place));
    climb.value = place.climb ?? 0;
    const repeats = mode === "embed" && loop !== undefined && canPlay(place.settings);
    playing.value = repeats && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    return place.settings;
  });
}
