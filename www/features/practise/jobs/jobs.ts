// Practise's background jobs: counting a puzzle's completions, and marking a pasted text.

import type { FreeLater } from "../../../app/jobs/job";
import { SLICE_MS } from "../../../app/jobs/slices";
import {
  Completions,
  markPaste,
  type Outlook,
  type Paste,
  type PasteSetup,
  type PuzzleBoard,
  type SetupChanges,
} from "../../../engine/core";
import { type AskedLine, askedLineOf, type Explained, numbered } from "../paste/explanations";

/** Counting stops after this time, because a large empty board would take years. */
const PUZZLE_PATIENCE_MS = 8000;

export function* completions(board: PuzzleBoard, own: FreeLater): Generator<Outlook, Outlook> {
  const [search, giveUp] = [own(new Completions(board)), performance.now() + PUZZLE_PATIENCE_MS];
  while (!search.run(SLICE_MS) && performance.now() < giveUp) yield search.outlook();
  return search.outlook();
}

/** A line can hold half a million moves, and the page shows only the first of them beside it. */
export const MOVES_BESIDE_A_LINE = 40;

/** Leaves out the moves that a line has no room for, apart from one that shows that there are more. */
const withFewMoves = (lines: Paste["lines"]): Paste["lines"] =>
  lines.filter(([line, { kind }], index) => kind !== "move" || lines[index - MOVES_BESIDE_A_LINE - 1]?.[0] !== line);

export type Pasted = { source: string; setup: PasteSetup; explanations: Explained[] };
/**
 * The verdict on a text. `chosen` holds the user's choices that overruled the header's setup for this text, and
 * `askedLine` is there if the verdict is a question. All work that goes through the whole text is done in the job.
 */
export type MarkedPaste = Paste & { chosen: SetupChanges; askedLine: AskedLine | undefined };

export function* mark({ source, setup, explanations }: Pasted): Generator<undefined, MarkedPaste> {
  yield;
  const paste = markPaste(source, setup, numbered(explanations, source));
  const askedLine = paste.content.kind === "question" ? askedLineOf(source, paste.content.asked.line) : undefined;
  return { ...paste, lines: withFewMoves(paste.lines), chosen: setup.chosen, askedLine };
}

export const JOBS = { completions, mark };
