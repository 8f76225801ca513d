// Asks the engine whether a puzzle can be completed, in how many ways, and where it went wrong.
import { CountJob, type Frame, type Square, Timeline } from "../engine/core";
import { MAX_COUNT_N } from "../limits";
import { SLICE_MS } from "./slices";

/** A large empty board would take years to count. */
const PATIENCE_MS = 8000;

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
