// The long work of the Practise view: completing a puzzle, and judging a pasted answer.
import {
  CountJob,
  type Frame,
  type Hints,
  type Reading,
  type Review,
  readBoards,
  reviewAnswer,
  type Square,
  Timeline,
} from "../engine/core";
import { SLICE_MS } from "./slices";

/** A large empty board would take years to count. */
const PATIENCE_MS = 8000;
const MAX_COUNT_N = 20;

export interface PuzzleBoard {
  n: number;
  given: Square[];
  blocked: Square[];
  /** The student's own, in the order of placing. */
  queens: Square[];
}

/** What is known of a board without a clash. */
export interface Outlook {
  /** The completions: all of them if `exact`, and otherwise those found so far. */
  count: number;
  exact: boolean;
  /** A square of some completion, the first queen that spoilt the board, or that none is to blame. */
  hint?: { kind: "place" | "remove"; square: Square } | { kind: "hopeless" };
}

export function* completions({ n, given, blocked, queens }: PuzzleBoard): Generator<Outlook, Outlook> {
  const giveUp = performance.now() + PATIENCE_MS;
  const outlook: Outlook = { count: 0, exact: false };
  const withQueens = (kept: number) => ({ n, blocked, given: [...given, ...queens.slice(0, kept)] });

  function* search(kept: number, stop: "first" | "all"): Generator<Outlook, Frame> {
    const timeline = new Timeline({ ...withQueens(kept), method: "mrv", stop });
    try {
      for (;;) {
        timeline.play(SLICE_MS);
        const { frame } = timeline.scene();
        if (kept === queens.length) outlook.count = Math.max(outlook.count, frame.counts.solutions);
        if (frame.done || performance.now() > giveUp) return frame;
        yield { ...outlook };
      }
    } finally {
      timeline.free();
    }
  }

  const first = yield* search(queens.length, "first");
  if (!first.done) return outlook;
  if (outlook.count === 0) {
    outlook.exact = true;
    for (const [kept, square] of [...queens.entries()].reverse()) {
      const { done, counts } = yield* search(kept, "first");
      if (!done) return outlook;
      if (counts.solutions > 0) return { ...outlook, hint: { kind: "remove", square } };
    }
    return { ...outlook, hint: { kind: "hopeless" } };
  }

  const square = first.queens[given.length + queens.length];
  if (square) outlook.hint = { kind: "place", square };
  yield { ...outlook };
  if (n > MAX_COUNT_N) {
    const { done } = yield* search(queens.length, "all");
    return { ...outlook, exact: done };
  }
  const job = new CountJob(withQueens(queens.length));
  try {
    for (let part = 0, total = 0; part < job.parts(); part++) {
      if (performance.now() > giveUp) return outlook;
      total += job.countPart(part);
      outlook.count = Math.max(1, total);
      yield { ...outlook };
    }
    return { ...outlook, exact: true };
  } finally {
    job.free();
  }
}

/** A lone board may be too large for a review, which needs every solution. `countFor` is a count's n, if known. */
export type Marking = { review: Review } | { lone: Reading } | { countFor: number | undefined } | { error: string };

const SIZE = /\bn\s*=\s*(3[0-2]|[12]\d|[1-9])\b/gi;
const LONE_NUMBER = /^(?:[a-z ]+[:=\s])?\s*(\d+)$/i;
/** A line of words with at most one number. */
const COUNT_LINE = /^[a-z\s:=>,-]*(\b\d+(,\d{3})*\b[a-z\s.]*)?$/i;
const MAX_COUNT_TEXT = 1000;

function asCount(source: string, hints: Hints, unreadable: boolean): Marking | undefined {
  if (source.length > MAX_COUNT_TEXT) return undefined;
  const sizes = [...source.matchAll(SIZE)];
  const rest = source.replace(SIZE, "").trim();
  const numbers = rest.match(/\d[\d,]*/g)?.length ?? 0;
  const n = Number(sizes.at(-1)?.[1]) || undefined;
  // The engine would take `Output: 0` for a board of one square, and `2680` under `n = 11` for a partial one.
  const digits = LONE_NUMBER.exec(rest)?.[1]?.length;
  const isCount = unreadable
    ? numbers > 0 && numbers <= Math.max(1, sizes.length) && rest.split("\n").every((line) => COUNT_LINE.test(line))
    : digits !== undefined && (digits < 4 || digits < (n ?? 0));
  return isCount ? { countFor: hints.n ?? n } : undefined;
}

export function* mark({ source, hints }: { source: string; hints: Hints }): Generator<undefined, Marking> {
  yield;
  const count = asCount(source, hints, false);
  if (count) return count;
  try {
    return { review: reviewAnswer(source, hints) };
  } catch (error) {
    try {
      const lone = readBoards(source, hints);
      if (lone.boards.length === 1) return { lone };
    } catch (unreadable) {
      return asCount(source, hints, true) ?? { error: (unreadable as Error).message };
    }
    return { error: (error as Error).message };
  }
}
