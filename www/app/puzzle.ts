// Puzzle: the student's board, its history, and what the engine knows of it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { inspectBoard, type PuzzleBoard, randomPuzzle, type Square } from "../engine/core";
import { type Said, said, t } from "../locales";
import { readTyped } from "../problems/keys";
import { keys } from "../problems/queens/keys";
import { notationOf } from "../problems/queens/notation";
import { has, toggled, without } from "../ui/lists";
import { stageAt } from "./lesson";
import { linkOfSearch } from "./link";
import { locale } from "./locale";
import { DEFAULTS, type Settings } from "./settings";
import { adopt, change, isBehind, linked, notify, playing, reloaded, run, settings } from "./state";
import { type Kept, kept } from "./storage";

const MAX_SEED = 2 ** 32 - 1;

const key = computed(() => {
  const { n, given, blocked, queens } = settings.value;
  return JSON.stringify({ n, given, blocked, queens });
});
export const board = computed((): PuzzleBoard => JSON.parse(key.value));
export const inspection = computed(() => inspectBoard(board.value));
export const tool = signal<"queen" | "block">("queen");
/** A remark, or a wish for a hint. It lasts until the board changes. */
export const aside = signal<Said | "hint" | undefined>(undefined);
/** Every board shown so far, as JSON with its number, so that Undo works after a visit to Watch. */
export const trail = signal<string[]>([]);

const isOpen = computed(() => settings.value.view === "practise" && settings.value.activity === "puzzle");
/** The squares that were blocked here. Those of a link or a published puzzle are the teacher's, and stay. */
const ownBlocks = kept("puzzle/blocked", keys.blocked);
/** Whether the board has queens or blocked squares that are not the student's to remove. */
export const isSet = computed(() => {
  const { given, blocked } = board.value;
  return given.length > 0 || blocked.some((square) => !has(ownBlocks.value, square));
});
const savedOn = ({ n, given, blocked }: Omit<PuzzleBoard, "queens">): Kept<Square[]> =>
  kept(`puzzle/${linkOfSearch({ ...DEFAULTS, n, given, blocked })}`, keys.queens);
/** The lesson needs only the board, which starts the same for every class. */
export const isBare = computed(() => !settings.value.tools || !!stageAt(settings.value.tour));
const saved = computed(() => !isBare.value && savedOn(settings.value));

/** The given queens of a number, if it is one and the size has puzzles. */
const givenOf = (n: number, seed: number | null | undefined): Square[] | undefined =>
  typeof seed === "number" && seed <= MAX_SEED ? randomPuzzle(n, seed) : undefined;

/** Where the board before this one was saved. It is nothing while the puzzle is closed. */
let savedBefore: typeof saved.value = false;

// Coming to the puzzle, or a link without queens, goes on from those that were saved.
effect(() => {
  const [{ queens }, here, before] = [settings.value, isOpen.value && saved.value, savedBefore];
  savedBefore = here;
  untracked(() => {
    if (!here) return;
    if ((linked.value || !before) && isBehind(queens, here.value)) adopt({ queens: here.value });
    // Arriving at an empty board takes no queen off.
    else if (!linked.value && (queens.length > 0 || here === before)) here.value = queens;
  });
});

const entry = computed(() => JSON.stringify({ ...board.value, number: settings.value.number }));
effect(() => {
  const shown = isOpen.value && entry.value;
  locale.value;
  untracked(() => {
    aside.value = undefined;
    if (!shown) return;
    // A link to a board that is new here starts afresh.
    if (linked.value && !trail.value.includes(shown)) {
      trail.value = [];
      if (!reloaded.value) ownBlocks.value = [];
    }
    if (trail.value.at(-1) !== shown) trail.value = [...trail.value, shown];
  });
});

/** The number of the puzzle on the board, if it has one. */
export const shownNumber = computed(() => {
  const { n, given, number } = settings.value;
  return String(givenOf(n, number)) === String(given) ? number : undefined;
});

/** Opens another puzzle, with the queens that were left on it. */
export function openBoard(puzzle: Pick<Settings, "n" | "given" | "blocked" | "number">): boolean {
  ownBlocks.value = [];
  return change({ ...puzzle, queens: savedOn(puzzle).value });
}

export function undo(): void {
  const before = trail.value.at(-2);
  if (!before) return;
  trail.value = trail.value.slice(0, -1);
  change(JSON.parse(before));
}

export function pick(square: Square): void {
  const { given, blocked, queens } = board.value;
  const at = notationOf(settings.value).square(square);
  if (has(given, square)) aside.value = said("", "puzzle-given", { at });
  else if (has(blocked, square) && !has(ownBlocks.value, square))
    aside.value = said("reject", "puzzle-set-block", { at });
  else if (tool.value === "block" && !isBare.value) {
    // A square that was freed stays the student's own, since Undo may block it again.
    ownBlocks.value = [...without(ownBlocks.value, square), square];
    change({ blocked: toggled(blocked, square), queens: without(queens, square) });
  } else if (has(blocked, square)) aside.value = said("reject", "puzzle-blocked", { at });
  else change({ queens: toggled(queens, square) });
}

export function askForHint(): void {
  aside.value = "hint";
}

export function chooseTool(chosen: typeof tool.value): void {
  tool.value = chosen;
}

/** Makes the student's queens given ones, to go on with in Practise or to watch the search from. */
export function fixQueens(view: "watch" | "practise"): void {
  const { given, queens } = board.value;
  if (inspection.value.state === "clash") aside.value = said("reject", "puzzle-mend-first");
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
