// Puzzle: the student's board, its history, and what the engine knows of it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { inspectBoard, type PuzzleBoard, randomPuzzle, type Square } from "../engine/core";
import { type Said, said, t } from "../locales";
import { readWhole } from "../problems/keys";
import { notationOf } from "../problems/queens/notation";
import { has, toggled, without } from "../ui/lists";
import { change, linked, notify, playing, run, settings } from "./state";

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
/** Every board shown so far, as JSON, so that Undo works after a visit to Watch. */
export const trail = signal<string[]>([]);

const isOpen = computed(() => settings.value.view === "practise" && settings.value.activity === "puzzle");
effect(() => {
  const shown = isOpen.value && key.value;
  untracked(() => {
    aside.value = undefined;
    // A link to a board that is new here starts afresh.
    if (shown && linked.value && !trail.value.includes(shown)) trail.value = [];
    if (shown && trail.value.at(-1) !== shown) trail.value = [...trail.value, shown];
  });
});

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
  else if (tool.value === "block") change({ blocked: toggled(blocked, square), queens: without(queens, square) });
  else if (has(blocked, square)) aside.value = said("reject", "puzzle-blocked", { at });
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
  const [{ n }, seed] = [board.value, readWhole(typed.trim())];
  const isSeed = seed !== null && seed <= MAX_SEED;
  const given = isSeed && randomPuzzle(n, seed);
  if (!given) notify(isSeed ? t("puzzle-none", { n }) : t("puzzle-bad-number", { typed, most: MAX_SEED }));
  return !!given && change({ given, blocked: [] });
}
