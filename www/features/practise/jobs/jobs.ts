// Practise's background jobs: counting a puzzle's completions, and marking a pasted text.

import type { FreeLater } from "../../../app/jobs/job";
import { SLICE_MS } from "../../../app/jobs/slices";
import {
  Completions,
  type Explanation,
  markPaste,
  type Outlook,
  type Paste,
  type PasteSetup,
  type PuzzleBoard,
  type SetupChanges,
} from "../../../engine/core";

/** Counting stops after this time, because a large empty board would take years. */
const PUZZLE_PATIENCE_MS = 8000;

export function* completions(board: PuzzleBoard, own: FreeLater): Generator<Outlook, Outlook> {
  const [search, giveUp] = [own(new Completions(board)), performance.now() + PUZZLE_PATIENCE_MS];
  while (!search.run(SLICE_MS) && performance.now() < giveUp) yield search.outlook();
  return search.outlook();
}

export type Pasted = { source: string; setup: PasteSetup; explanations: Explanation[] };
/** The verdict on a text. `chosen` holds the user's choices that overruled the header's setup for this text. */
export type MarkedPaste = Paste & { chosen: SetupChanges };

export function* mark({ source, setup, explanations }: Pasted): Generator<undefined, MarkedPaste> {
  yield;
  return { ...markPaste(source, setup, explanations), chosen: setup.chosen };
}

export const JOBS = { completions, mark };
