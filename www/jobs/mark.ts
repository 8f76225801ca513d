// Has the engine judge a pasted text, unless that is only a count.
import { count, type Hints, type Reading, type Review, readBoards, reviewAnswer } from "../engine/core";
import { range } from "../notation";

/** A text that is only a count. */
export interface Count {
  /** From the text or its hint. If there is none, a size that has this many solutions, or else the page's. */
  n: number;
  stated: boolean;
  /** Only for one number, and a size that is quick to count. */
  verdict?: { claimed: number; solutions: number };
}

interface Question {
  source: string;
  hints: Hints;
  /** The size in the page's header. */
  n: number;
}

/** A lone board may be too large for a review, which needs every solution. */
export type Marking = { review: Review } | { lone: Reading } | { count: Count } | { error: string };

const SIZE = /\bn\s*=\s*(3[0-2]|[12]\d|[1-9])\b/gi;
const LONE_NUMBER = /^(?:[a-z ]+[:=\s])?\s*(\d+)$/i;
/** A line of words with at most one number. */
const COUNT_LINE = /^[a-z\s:=>,-]*(\b\d+(,\d{3})*\b[a-z\s.]*)?$/i;
const MAX_COUNT_TEXT = 1000;
const MAX_QUICK_N = 15;

function judgeCount(claimed: number | undefined, stated: number | undefined, pageN: number): Count {
  const sizes = [pageN, ...range(MAX_QUICK_N).map((index) => index + 1)].filter((n) => n <= MAX_QUICK_N);
  const n = stated ?? (claimed ? sizes.find((n) => count({ n }) === claimed) : undefined) ?? pageN;
  const verdict = claimed !== undefined && n <= MAX_QUICK_N ? { claimed, solutions: count({ n }) } : undefined;
  return { n, stated: stated !== undefined, verdict };
}

function asCount({ source, hints, n: pageN }: Question, unreadable: boolean): Marking | undefined {
  if (source.length > MAX_COUNT_TEXT) return undefined;
  const sizes = [...source.matchAll(SIZE)];
  const rest = source.replace(SIZE, "").trim();
  const numbers = rest.match(/\d[\d,]*/g) ?? [];
  const n = Number(sizes.at(-1)?.[1]) || undefined;
  // The engine would take `Output: 0` for a board of one square, and `2680` under `n = 11` for a partial one.
  const digits = LONE_NUMBER.exec(rest)?.[1]?.length;
  const isCount = unreadable
    ? numbers.length > 0 &&
      numbers.length <= Math.max(1, sizes.length) &&
      rest.split("\n").every((line) => COUNT_LINE.test(line))
    : digits !== undefined && (digits < 4 || digits < (n ?? 0));
  const claimed = numbers.length === 1 ? Number(numbers[0]?.replaceAll(",", "")) : undefined;
  return isCount ? { count: judgeCount(claimed, hints.n ?? n, pageN) } : undefined;
}

/** What the engine says of `[]` and `[[], []]`. */
const LACKS_SIZE = /give \w+ size as the hint n/;

export function* mark(question: Question): Generator<undefined, Marking> {
  yield;
  const { source, hints, n } = question;
  const tally = asCount(question, false);
  if (tally) return tally;
  try {
    return { review: reviewAnswer(source, hints) };
  } catch (error) {
    const { message } = error as Error;
    if (hints.n === undefined && LACKS_SIZE.test(message)) return yield* mark({ ...question, hints: { ...hints, n } });
    try {
      const lone = readBoards(source, hints);
      if (lone.boards.length === 1) return { lone };
    } catch (unreadable) {
      return asCount(question, true) ?? { error: (unreadable as Error).message };
    }
    return { error: message };
  }
}
