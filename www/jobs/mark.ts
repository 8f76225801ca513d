// Has the engine judge a pasted text, unless that is only a count.
import { type Hints, type Reading, type Review, readBoards, reviewAnswer } from "../engine/core";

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
