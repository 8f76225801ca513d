// The dry run by hand: a student's tries, and where they are saved.
import { computed, effect } from "@preact/signals";
import { Restorable } from "../../../app/restorable";
import { kindOf, type Settings } from "../../../app/settings";
import { applySaved, change, jump, settings } from "../../../app/state";
import { runByHand, type Try } from "../../../engine/core";
import { levelArgs, problemText } from "../../../problems/narration";
import type { Problem } from "../../../problems/problem";
import { METHODS, movesOf } from "../../../problems/queens/methods";
import { handSetupOf, obstacleTo, tries as triesKey } from "../entry/tries";
import { Draft } from "../paste/draft";
import { SavedMoves } from "../saved-moves";
import { linkOfSearch } from "../search-name";

export const typedRun = new Draft("dry-run-text");

/**
 * Returns the problem as a dry run by hand describes it, with wording that is true for moves in any order. Unless the
 * run is free, the wording does not reveal whether a move is right.
 */
export function handProblem(settings: Settings): Problem {
  const plain = kindOf(settings).problemOf({ ...settings, ghosts: false });
  const method = METHODS[settings.method].tests === "board" ? settings.method : "arrays";
  return {
    ...plain,
    args: { ...plain.args, method },
    fileName: `${plain.fileName}-by-hand`,
    results: undefined,
    byHand: true,
    ...(!settings.free && { held: plain.vector }),
  };
}

/**
 * Returns the reason why `wanted` cannot be the next try, or undefined if it can. A pick on an earlier level is
 * refused: the student must backtrack explicitly.
 */
export function whyNot(settings: Settings, wanted: Try): string | undefined {
  const { level } = runByHand(handSetupOf(settings), settings.tries, settings.free);
  const problem = handProblem(settings);
  if (wanted !== "b" && problem.split(wanted)[0] !== level) {
    return problemText(problem, "hand-other-level", levelArgs(problem, level));
  }
  return obstacleTo({ ...settings, tries: [...settings.tries, wanted] })?.why;
}

/**
 * Where the moves for the search on screen are saved. Both goals share the same saved moves, and so do methods that
 * make the same placements and undos.
 */
const saved = computed(() => {
  const { view, activity, free, typed, method } = settings.value;
  if (view !== "practise" || activity !== "dry-run" || typed) return undefined;
  const search = linkOfSearch({ ...settings.value, stop: "all", method: movesOf(method) });
  return new Restorable(`${free ? "free" : "marked"}/${search}`, triesKey);
});

export const savedTries = new SavedMoves<Try[]>({
  saved: () => saved.value,
  shown: () => settings.value.tries,
  show: (tries) => applySaved({ tries }),
  partsOf: (tries) => tries.map((tried, index) => `${index}:${tried}`),
});
effect(() => savedTries.sync());

export const setTries = (tries: Try[]): void => void change({ tries, marked: false });

/** Removes all the moves, in a way that the browser's Back button can undo. */
export const startAgain = (): void => jump(() => setTries([]));
