// The room's settings are those that suit the classroom and its textbook, such as the colours, the language and the
// notation. The browser's Back and the lessons leave them as they are.
import { signal } from "@preact/signals";
import { guideOf, viewOf } from "./features";
import type { LinkState } from "./link";
import { Run } from "./run";
import { kindOf, objection, type Settings, takeSameSteps } from "./settings";

/** The settings of the textbook that was chosen last. */
export const chosenBook = signal<Partial<Settings> | undefined>(undefined);

export function roomOf({ theme, locale, mode, bar, lang, speed, base, chess, labels }: Settings): Partial<Settings> {
  return { theme, locale, mode, bar, lang, speed, base, chess, labels };
}

/** Returns the step at which the search of `to` has made the same moves as the search of `from` has made at `step`. */
export function matchingStep(from: Settings, to: Settings, step: number): number {
  if (takeSameSteps(from, to)) return step;
  const { setupOf } = kindOf(from);
  const { counts, event } = Run.at(setupOf(from), step, (own) => own.scene.value.frame);
  // The other search may not make this rejection, so we choose the step just before its next move.
  const ahead = Number(event?.kind === "reject");
  const moves = counts.steps - counts.rejected + ahead;
  const [move] = Run.at(setupOf(to), 0, (other) => other.frames("move", moves, 1));
  return move ? move.step - ahead : step;
}

/** Later steps are not matched, because finding one without an index would freeze the page. */
const MAX_MATCHED_STEP = 100_000;

/** Makes each of the changes that the settings allow, and drops the others. */
function withWhatFits(settings: Settings, changes: Partial<Settings> = {}): Settings {
  let fitting = settings;
  for (const [name, value] of Object.entries(changes)) {
    const changed = { ...fitting, [name]: value };
    if (!objection(changed)) fitting = changed;
  }
  return fitting;
}

/** Returns the state of an entry in the browser's history, with those of the room's present settings that suit it. */
export function withRoomSettings(earlier: LinkState, now: Settings): LinkState {
  const before = withWhatFits(earlier.settings, roomOf(now));
  // A stage of a lesson and a student's work depend on their exact search, so theirs is restored unchanged.
  const keepsSearch = before.problem !== now.problem || viewOf(before)?.holdsWork || guideOf(before) || guideOf(now);
  const kept = keepsSearch ? undefined : kindOf(now).keptByBack?.(before, now, chosenBook.value);
  const after = earlier.step <= MAX_MATCHED_STEP ? withWhatFits(before, kept?.sameMoves) : before;
  return {
    ...earlier,
    settings: withWhatFits(after, kept?.sameSteps),
    step: matchingStep(before, after, earlier.step),
  };
}
