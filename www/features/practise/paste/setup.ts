// The setup that a pasted text is marked for, and the user's replies when the page asks about it.
import { batch, computed } from "@preact/signals";
import { DEFAULTS, type Settings } from "../../../app/settings";
import { change, settings } from "../../../app/state";
import type { Purpose, SetupChanges } from "../../../engine/core";
import { setupOf } from "../../../problems/queens";
import { MAX_CHESS_N } from "../../../problems/queens/notation";
import { keysOf } from "../../../ui/lists";
import type { Pasted } from "../jobs/jobs";
import type { Draft, DraftHints } from "./draft";
import type { Explained } from "./explanations";

const search = computed(() => JSON.stringify(setupOf(settings.value)));
/** The header's search. It is a new object only when that search changes. */
export const pageSetup = computed(() => {
  search.value;
  return setupOf(settings.peek());
});
const base = computed(() => settings.value.base);
const chess = computed(() => settings.value.chess);

/** The setup that a text is marked for, unless the user chooses otherwise. */
export const headerChoices = computed((): SetupChanges => {
  pageSetup.value;
  const { n, by, stop } = settings.peek();
  return { n, by, stop, base: base.value, chess: chess.value, order: "forward", empty: false };
});

const picked = (choices: SetupChanges, keys: (keyof SetupChanges)[]): SetupChanges =>
  Object.fromEntries(keys.map((key) => [key, choices[key]]));

/**
 * Returns the parts of the setup that the user has chosen or confirmed. A confirmed value counts only while the header
 * still has that value. Choosing a base turns chess notation off.
 */
function chosenIn({ asSet = {}, explanations: _, ...hints }: DraftHints): SetupChanges {
  const confirmed = keysOf(asSet).filter((key) => asSet[key] === headerChoices.value[key]);
  const chosen = keysOf(hints).filter((key) => hints[key] !== undefined);
  return { ...picked(asSet, confirmed), ...(hints.base !== undefined && { chess: false }), ...picked(hints, chosen) };
}

export function inputFor(source: string, hints: DraftHints, purpose: Purpose): Pasted {
  const setup = { purpose, header: pageSetup.value, base: base.value, chess: chess.value, chosen: chosenIn(hints) };
  return { source, setup, explanations: hints.explanations ?? [] };
}

/**
 * Returns the input of the job `mark` for the text in a box, or undefined if the text is empty or must not be marked.
 */
export const markingOf = ({ text, hints, refused }: Draft, purpose: Purpose): Pasted | undefined =>
  text.value.trim() && !refused.value ? inputFor(text.value, hints.value, purpose) : undefined;

type MarkedSearch = Pick<Settings, "n" | "by" | "stop" | "base" | "chess" | "method" | "given" | "blocked">;

/** Returns the search and the notation that a text is marked for: the header's, overruled by `chosen`. */
export function searchWith(chosen: SetupChanges): MarkedSearch {
  const header = settings.value;
  const { n = header.n, by = header.by, stop = header.stop, base = header.base, chess = header.chess } = chosen;
  const { given, blocked } = n === header.n ? header : DEFAULTS;
  const { method } = n === header.n && by === header.by ? header : DEFAULTS;
  return { n, by, stop, base, chess: chess && n <= MAX_CHESS_N, method, given, blocked };
}

/**
 * Changes the header to the offered setup. The header has no setting for the order of the loops, so the order is stored
 * as a hint with the text.
 */
export function acceptOffer(draft: Draft, { order, empty, star: _, ...changes }: SetupChanges): void {
  batch(() => {
    const isChanged = change({ ...changes, ...((empty || changes.n) && { given: [], blocked: [] }) });
    if (isChanged && order) draft.setHint("order", order);
  });
}

/** Confirms these parts of the header's setup, so that the text is marked for them. */
export function markAsSet(draft: Draft, keys: (keyof SetupChanges)[]): void {
  draft.setHint("asSet", { ...draft.hints.value.asSet, ...picked(headerChoices.value, keys) });
}

export function addExplanation(draft: Draft, explanation: Explained): void {
  draft.setHint("explanations", [...(draft.hints.value.explanations ?? []), explanation]);
}

export const hasReplies = ({ hints: { value } }: Draft): boolean =>
  !!(value.asSet ?? value.explanations ?? value.order);

export function forgetReplies({ hints }: Draft): void {
  hints.value = { ...hints.value, asSet: undefined, explanations: undefined, order: undefined };
}
