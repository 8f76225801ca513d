// Starting the lesson, moving between its stages, and leaving it.
import { entryNotes } from "../../app/address";
import { layoutOf } from "../../app/layout";
import { type LinkState, readLink, writeLink } from "../../app/link";
import { roomOf } from "../../app/room";
import { DEFAULTS, type Settings, suits, unsuited } from "../../app/settings";
import { jump, link, openLink, settings } from "../../app/state";
import { METHODS } from "../../problems/queens/methods";
import { stepWith } from "./entry/guide";
import { FIRST_LESSON, type LessonStage, lessonOf, stageAt } from "./entry/stages";

/** Records the link to open when the lesson ends. It is kept in the browser's history, so that it survives a reload. */
function returnTo(beforeTour: string): void {
  entryNotes.value = { ...entryNotes.value, beforeTour };
}

const before = (): LinkState => readLink(entryNotes.value.beforeTour ?? "");

/**
 * Returns the settings that stay as they are when a lesson starts, changes stage or ends, such as the language, the
 * colours and the textbook's notation.
 */
function carried(): Partial<Settings> {
  const { program, c, tour } = settings.value;
  // If this stage's problem does not allow the tree labels that were set before the lesson, bring those labels back.
  const isDropped = stageAt(tour) && !suits(settings.value.problem, "labels", before().settings.labels);
  const { labels } = isDropped ? before().settings : settings.value;
  return { ...roomOf(settings.value), program, c, labels };
}

function open(place: Settings, step: number): void {
  const shown = { ...place, ...carried() };
  jump(() => openLink(writeLink({ settings: { ...shown, ...unsuited(shown) }, step })));
}

/**
 * Returns the direction and method that were set before the lesson, for a stage in Watch. The method is left out unless
 * it tests squares one by one. If the stage shows the state panel, the method must also keep the three arrays.
 */
function bookFor(stage: Settings): Partial<Settings> {
  const [{ view }, { panels }] = [stage, layoutOf(stage)];
  const { method, by } = before().settings;
  const { tests, state } = METHODS[method];
  const fits = tests === "square" && (state === "arrays" || !panels.includes("state"));
  return view === "watch" ? { by, ...(fits && { method }) } : {};
}

/** Opens a stage at its first step, or at its last. */
export function openStage({ id, link, until }: LessonStage, atEnd = false): void {
  // If the page was opened on a link to a stage, there is no earlier link to return to. The lesson then ends on the
  // default settings, with the present method and direction.
  const { method, by } = settings.value;
  returnTo(entryNotes.value.beforeTour ?? writeLink({ settings: { ...DEFAULTS, method, by }, step: 0 }));
  const stage = readLink(link);
  const shown = { ...stage.settings, ...(lessonOf(id) === FIRST_LESSON && bookFor(stage.settings)), tour: id };
  open(shown, stepWith(stage.settings, shown.method, (atEnd && until) || stage.step));
}

export function startLesson(first: LessonStage = FIRST_LESSON[0]): void {
  if (!stageAt(settings.value.tour)) returnTo(link.value);
  openStage(first);
}

export function endLesson(): void {
  const { settings, step } = before();
  open(settings, step);
}
