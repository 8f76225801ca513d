// Starting the lesson, moving between its stages, and leaving it.
import { computed, signal } from "@preact/signals";
import { METHODS } from "../problems/queens/methods";
import { layoutOf } from "./layout";
import { lessonOf, type Stage, stageAt, TOUR } from "./lesson";
import { type Place, readLink, writeLink } from "./link";
import { isAtEnd } from "./player";
import { roomOf, stepIn } from "./room";
import { DEFAULTS, type Settings, suits, unsuited } from "./settings";
import { climb, jump, link, openLink, run, settings } from "./state";

/** The link from which the lesson was started. */
export const beforeTour = signal<string | undefined>(undefined);

const before = (): Place => readLink(beforeTour.value ?? "");

/** The room's settings and the book's labels go into the lesson, through it, and out again. */
function carried(): Partial<Settings> {
  const { program, tour } = settings.value;
  // A stage on another problem may have had to drop the book's labels.
  const isDropped = stageAt(tour) && !suits(settings.value.problem, "labels", before().settings.labels);
  const { labels } = isDropped ? before().settings : settings.value;
  return { ...roomOf(settings.value), program, labels };
}

function open(place: Settings, step: number): void {
  const shown = { ...place, ...carried() };
  jump(() => openLink(writeLink({ settings: { ...shown, ...unsuited(shown) }, step })));
}

/** The teacher's direction and method, if that tests squares one by one and keeps any state that the stage explains. */
function bookFor(stage: Settings): Partial<Settings> {
  const [{ view }, { panels }] = [stage, layoutOf(stage)];
  const { method, by } = before().settings;
  const { tests, state } = METHODS[method];
  const fits = tests === "square" && (state === "arrays" || !panels.includes("state"));
  return view === "watch" ? { by, ...(fits && { method }) } : {};
}

/** Opens a stage at its first step, or at its last. */
export function openStage({ id, link, until }: Stage, atEnd = false): void {
  // A link that leads into the lesson has no earlier one.
  const { method, by } = settings.value;
  beforeTour.value ??= writeLink({ settings: { ...DEFAULTS, method, by }, step: 0 });
  const stage = readLink(link);
  const shown = { ...stage.settings, ...(lessonOf(id) === TOUR && bookFor(stage.settings)), tour: id };
  open(shown, stepIn(stage.settings, shown.method, (atEnd && until) || stage.step));
}

export function startTour(first: Stage = TOUR[0]): void {
  if (!stageAt(settings.value.tour)) beforeTour.value = link.value;
  openStage(first);
}

export function endTour(): void {
  const { settings, step } = before();
  open(settings, step);
}

const steps = computed(() => {
  const { tour, method } = settings.value;
  const { link = "", until } = stageAt(tour) ?? {};
  const stage = readLink(link);
  return until === undefined ? undefined : [stage.step, until].map((step) => stepIn(stage.settings, method, step));
});

/** Whether a clicker's key has no more steps to take in this stage. */
export function leavesStage(direction: 1 | -1): boolean {
  // A stage without steps may have led to Watch.
  if (!steps.value && settings.value.view !== "watch") return true;
  const [[first = 0, last = Infinity] = [], { step, done }] = [steps.value, run.scene.value.frame];
  if (direction === -1) return step <= first && climb.value === 0;
  // A stage that steps up to a first solution also follows its `True` back through the calls.
  return done && first < last ? isAtEnd() : step >= last;
}
