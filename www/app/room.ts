// The settings that belong to the room and to its book. The browser's Back and the lessons leave them as they are.
import { signal } from "@preact/signals";
import { setupOf } from "../problems/queens";
import { METHODS, movesOf } from "../problems/queens/methods";
import type { Place } from "./link";
import { Run } from "./run";
import { DEFAULTS, objection, type Settings } from "./settings";

/** The method of the book that was chosen last. A method that was chosen by itself is a jump, which Back undoes. */
export const bookMethod = signal<Settings["method"] | undefined>(undefined);

export function roomOf({ theme, locale, mode, bar, lang, speed, base, chess, labels }: Settings): Partial<Settings> {
  return { theme, locale, mode, bar, lang, speed, base, chess, labels };
}

/** Returns the step at which `method` has made the same moves as the search of `from` has made at `step`. */
export function stepIn(from: Settings, method: Settings["method"], step: number): number {
  if (method === from.method || (METHODS[method].everySquare && METHODS[from.method].everySquare)) return step;
  const { counts, event } = Run.at(setupOf(from), step, (own) => own.scene.value.frame);
  // A rejection stands for the step before the next move.
  const ahead = Number(event?.kind === "reject");
  const moves = counts.steps - counts.rejected + ahead;
  const [move] = Run.at(setupOf({ ...from, method, mistake: undefined }), 0, (other) => other.frames("move", moves, 1));
  return move ? move.step - ahead : step;
}

/** Finding a later step with no index would hold the page up. */
const MAX_CONVERTED_STEP = 100_000;

/** The book's direction and method. A stage of a lesson and a student's work keep their own. */
function searchOfBook({ settings: earlier, step }: Place, now: Settings): Partial<Settings> {
  const isPlain = ({ problem, view, tour }: Settings): boolean =>
    problem === "queens" && view !== "practise" && tour === DEFAULTS.tour;
  if (!isPlain(earlier) || now.problem !== "queens" || now.tour !== DEFAULTS.tour) return {};
  const { by, method } = now;
  const converts = movesOf(earlier.method) === movesOf(method) && step <= MAX_CONVERTED_STEP;
  // On a board with given queens or blocked squares, the other direction is a search with other steps.
  const isEmpty = earlier.given.length + earlier.blocked.length === 0;
  return { ...(isEmpty && { by }), ...(method === bookMethod.value && converts && { method }) };
}

/** Returns a place from the browser's history with the room's present settings, as far as they suit it. */
export function inRoom(earlier: Place, now: Settings): Place {
  let { settings } = earlier;
  for (const [name, value] of Object.entries({ ...roomOf(now), ...searchOfBook(earlier, now) })) {
    const changed = { ...settings, [name]: value };
    if (!objection(changed)) settings = changed;
  }
  return { ...earlier, settings, step: stepIn(earlier.settings, settings.method, earlier.step) };
}
