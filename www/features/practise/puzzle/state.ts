// Puzzle: the student's board, its history, and what the engine knows of it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { onClear } from "../../../app/clear";
import { guideOf } from "../../../app/features";
import { locale } from "../../../app/locale";
import { joined, Restorable } from "../../../app/restorable";
import { DEFAULTS, type Settings } from "../../../app/settings";
import { applySaved, arrival, change, notify, playing, run, settings } from "../../../app/state";
import { stored } from "../../../app/storage";
import { inspectBoard, type PuzzleBoard, randomPuzzle, type Square } from "../../../engine/core";
import { type SentenceParts, sentenceOf, t } from "../../../locales";
import { readTyped, record } from "../../../problems/keys";
import { keys } from "../../../problems/queens/keys";
import { notationOf } from "../../../problems/queens/notation";
import { has, toggled, without } from "../../../ui/lists";
import { SavedMoves } from "../saved-moves";
import { linkOfSearch } from "../search-name";

const MAX_SEED = 2 ** 32 - 1;

const key = computed(() => {
  const { n, given, blocked, queens } = settings.value;
  return JSON.stringify({ n, given, blocked, queens });
});
export const board = computed((): PuzzleBoard => JSON.parse(key.value));
export const inspection = computed(() => inspectBoard(board.value));
export const tool = signal<"queen" | "block">("queen");
/**
 * A sentence to show instead of the verdict, or "hint" if the student has asked for a hint. It is cleared when the
 * board changes.
 */
export const remarkOrHint = signal<SentenceParts | "hint" | undefined>(undefined);
/**
 * Every board shown so far, as JSON that includes the puzzle's number. Undo uses this list, which is kept outside the
 * component so that it survives a visit to Watch.
 */
export const boardHistory = signal<string[]>([]);
onClear(() => (boardHistory.value = []));

const isOpen = computed(() => settings.value.view === "practise" && settings.value.activity === "puzzle");
/**
 * The squares that the student blocked in this tab. Squares that a link or a published puzzle blocks cannot be freed.
 */
const ownBlocks = stored("tab/blocked", keys.blocked, "tab");
const setBlocks = computed(() => board.value.blocked.filter((square) => !has(ownBlocks.value, square)));
/** Whether the board has queens or blocked squares that are not the student's to remove. */
export const isSet = computed(() => board.value.given.length + setBlocks.value.length > 0);
/**
 * Whether only the board is shown, as in a lesson. Its queens are then not saved, so that it starts the same for every
 * class.
 */
export const isBare = computed(() => !settings.value.tools || !!guideOf(settings.value));

/** What a student adds to a puzzle. */
const WORK = record({ queens: keys.queens, blocked: keys.blocked });
type Work = typeof WORK.initial;

/**
 * Returns where the work on a puzzle is saved. The name leaves out what the student added, so that the puzzle's
 * original link finds the work again.
 */
function savedOn({ n, given, blocked }: Omit<PuzzleBoard, "queens">): Restorable<Work> {
  const name = `puzzle/${linkOfSearch({ ...DEFAULTS, n, given, blocked })}`;
  const [queens, blocks] = [stored(name, keys.queens), stored(`${name}/blocked`, keys.blocked)];
  return new Restorable(name, WORK, joined({ queens, blocked: blocks }));
}

const saved = computed(() =>
  isOpen.value && !isBare.value ? savedOn({ ...board.value, blocked: setBlocks.value }) : undefined,
);

export const savedWork = new SavedMoves<Work>({
  saved: () => saved.value,
  shown: () => ({
    queens: board.value.queens,
    blocked: board.value.blocked.filter((square) => has(ownBlocks.value, square)),
  }),
  show({ queens, blocked }) {
    const all = [...setBlocks.value, ...blocked];
    // Squares that were blocked here earlier stay the student's own, since Undo may block them again.
    ownBlocks.value = [...ownBlocks.value.filter((square) => !has(blocked, square)), ...blocked];
    applySaved({ queens, blocked: all });
  },
  partsOf: ({ queens, blocked }) =>
    [...queens.map((at) => `queen ${at}`), ...blocked.map((at) => `block ${at}`)].sort(),
});

/**
 * Returns the given queens of the puzzle with this number, or undefined if the number is invalid or the size has no
 * puzzles.
 */
const givenOf = (n: number, seed: number | null | undefined): Square[] | undefined =>
  typeof seed === "number" && seed <= MAX_SEED ? randomPuzzle(n, seed) : undefined;

const entry = computed(() => JSON.stringify({ ...board.value, number: settings.value.number }));
effect(() => {
  isOpen.value && entry.value;
  locale.value;
  remarkOrHint.value = undefined;
});

// These three steps share one effect because they must run in order: forget the history when a new link is opened, save
// or restore the work, and then add the resulting board to the history.
effect(() => {
  const isNewLink = isOpen.value && arrival.value && !boardHistory.peek().includes(entry.value);
  untracked(() => {
    if (isNewLink) boardHistory.value = [];
    if (isNewLink && arrival.value === "link") ownBlocks.value = [];
  });
  savedWork.sync();
  if (isOpen.value && boardHistory.peek().at(-1) !== entry.value)
    boardHistory.value = [...boardHistory.peek(), entry.value];
});

/** The number of the puzzle on the board, if it has one. */
export const shownNumber = computed(() => {
  const { n, given, number } = settings.value;
  return String(givenOf(n, number)) === String(given) ? number : undefined;
});

/** Opens another puzzle, with the work that was saved for it. Returns whether it could be opened. */
export function openBoard(puzzle: Pick<Settings, "n" | "given" | "blocked" | "number">): boolean {
  const { queens, blocked } = savedOn(puzzle).value;
  return batch(() => {
    const isOpened = change({ ...puzzle, queens, blocked: [...puzzle.blocked, ...blocked] });
    if (isOpened) ownBlocks.value = blocked;
    return isOpened;
  });
}

export function undo(): void {
  const before = boardHistory.value.at(-2);
  if (!before) return;
  batch(() => {
    boardHistory.value = boardHistory.value.slice(0, -1);
    change(JSON.parse(before));
  });
}

export function pick(square: Square): void {
  const { given, blocked, queens } = board.value;
  const at = notationOf(settings.value).square(square);
  if (has(given, square)) remarkOrHint.value = sentenceOf("", "puzzle-given", { at });
  else if (has(blocked, square) && !has(ownBlocks.value, square))
    remarkOrHint.value = sentenceOf("reject", "puzzle-set-block", { at });
  else if (tool.value === "block" && !isBare.value) {
    // A square that was freed stays the student's own, since Undo may block it again.
    ownBlocks.value = [...without(ownBlocks.value, square), square];
    change({ blocked: toggled(blocked, square), queens: without(queens, square) });
  } else if (has(blocked, square)) remarkOrHint.value = sentenceOf("reject", "puzzle-blocked", { at });
  else change({ queens: toggled(queens, square) });
}

export function askForHint(): void {
  remarkOrHint.value = "hint";
}

export function chooseTool(chosen: typeof tool.value): void {
  tool.value = chosen;
}

/** Turns the student's queens into given queens. If `view` is "watch", it then plays the search from that board. */
export function makeQueensGiven(view: "watch" | "practise"): void {
  const { given, queens } = board.value;
  if (inspection.value.state === "clash") remarkOrHint.value = sentenceOf("reject", "puzzle-mend-first");
  else if (change({ given: [...given, ...queens], view }) && view === "watch") {
    run.go("step", 0);
    playing.value = true;
  }
}

/** Returns whether the typed number opened a puzzle. */
export function openPuzzle(typed: string): boolean {
  const [{ n }, seed] = [board.value, readTyped(typed)];
  const [isSeed, given] = [seed !== null && seed <= MAX_SEED, givenOf(n, seed)];
  if (!given) notify(isSeed ? t("puzzle-none", { n }) : t("puzzle-bad-number", { typed, most: MAX_SEED }));
  return !!given && openBoard({ n, given, blocked: [], number: seed ?? undefined });
}
