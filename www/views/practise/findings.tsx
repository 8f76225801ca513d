// What Check my answer has to say and draw about a text.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { clashesOf, type Hints, type Position, type Review, type Square } from "../../engine/core";
import type { Count, Marking } from "../../jobs/mark";
import { MAX_CHESS_N } from "../../limits";
import { writeLink } from "../../link";
import { type Notation, notationOf } from "../../notation";
import { DEFAULTS } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import type { Said } from "../../text/practise";
import { Board } from "../board/board";
import { withBug } from "./bug";
import { Button } from "./parts";

const words = text.check;
const PAGE = 12;

interface Findings {
  said: Said;
  reading?: string;
  assumed?: Hints;
  details?: ComponentChildren;
}

/** The book's notation, but a text that counts from 1 is answered from 1. */
const notationFor = (n: number, assumed: Hints): Notation =>
  notationOf({
    ...settings.value,
    n,
    base: assumed.base || settings.value.base,
    chess: settings.value.chess && n <= MAX_CHESS_N,
  });

interface GalleryProps<T> {
  title: string;
  /** How many there are, which may be more than the engine lists. */
  count: number;
  items: T[];
  notation: Notation;
  describe: (item: T) => string;
}

function Gallery<T extends { queens: Square[] }>({ count, items, notation, ...props }: GalleryProps<T>): VNode | null {
  const [shown, setShown] = useState(PAGE);
  if (count === 0) return null;
  return (
    <section aria-label={props.title}>
      <h2 class="heading">{words.gallery(props.title, Math.min(shown, items.length), count)}</h2>
      <ul class="drawn">
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>
            <Board
              notation={notation}
              queens={item.queens}
              attacks={clashesOf(item.queens).map((clash) => clash.queens)}
              label={notation.vector(item.queens)}
            />
            {props.describe(item)}
          </li>
        ))}
      </ul>
      {shown < items.length && <Button onClick={() => setShown(shown + 2 * PAGE)}>{words.more}</Button>}
    </section>
  );
}

function Mistakes({ mistakes, n, boardCount }: Review): VNode[] {
  return mistakes.map((mistake) => (
    <p key={mistake} class="fault-note">
      {words.matches(boardCount === 0)}{" "}
      <a href={writeLink({ settings: { ...settings.value, queens: [], ...withBug(mistake, n, false) }, step: 0 })}>
        {text.bug.names[mistake]}
      </a>
      . {text.bug.faults[mistake]}
    </p>
  ));
}

function ofList(review: Review): Pick<Findings, "said" | "details"> {
  const notation = notationFor(review.n, review.assumed);
  return {
    said: words.withTotal(words.list(review), review),
    details: (
      <>
        <Mistakes {...review} />
        <div class="galleries">
          <Gallery
            title={words.invalid}
            count={review.invalidCount}
            items={review.invalid}
            notation={notation}
            describe={({ index, queens, clashes }) => words.why(index, queens.length, clashes, notation)}
          />
          <Gallery
            title={words.repeated}
            count={review.duplicateCount}
            items={review.duplicates}
            notation={notation}
            describe={({ index, repeats }) => words.repeats(index, repeats)}
          />
          <Gallery
            title={words.missing}
            count={review.missingCount}
            items={review.missing.map((queens) => ({ queens }))}
            notation={notation}
            describe={({ queens }) => notation.vector(queens)}
          />
        </div>
      </>
    ),
  };
}

function ofBoard(
  { n, queens, blocked }: Position,
  assumed: Hints,
  extra?: ComponentChildren,
): Pick<Findings, "said" | "details"> {
  const notation = notationFor(n, assumed);
  const clashes = clashesOf(queens);
  const partial = queens.length < n;
  const solved = !partial && clashes.length === 0;
  return {
    said: partial ? words.partial(queens.length, n) : solved ? words.solution(n) : words.noSolution(clashes, notation),
    details: (
      <>
        <div class="row">
          <Button primary={partial} onClick={() => change({ activity: "puzzle", n, given: [], queens, blocked })}>
            {words.asPuzzle}
          </Button>
          {extra}
        </div>
        <div class="lone-board">
          <Board
            {...{ notation, queens, blocked, solved }}
            attacks={clashes.map((clash) => clash.queens)}
            label={notation.vector(queens)}
          />
        </div>
      </>
    ),
  };
}

function ofCount(count: Count): Findings {
  const { n } = count;
  const link = writeLink({
    settings: { ...DEFAULTS, base: settings.value.base, theme: settings.value.theme, view: "solutions", n },
    step: 0,
  });
  return {
    said: words.count(count),
    details: (
      <p class="reading">
        <a href={link}>{words.countLink(n)}</a>.{" "}
        {count.verdict?.claimed !== count.verdict?.solutions && words.countAdvice}
      </p>
    ),
  };
}

/** One board is judged by itself, unless the text or the user says that it is the `wholeList`. */
export function findingsOf(marking: Marking, wholeList: boolean, onWholeList: () => void): Findings {
  if ("count" in marking) return ofCount(marking.count);
  if ("error" in marking)
    return { said: words.notRead, details: <p class="fault-note">{words.error(marking.error)}</p> };
  if ("lone" in marking)
    return { ...marking.lone, ...ofBoard(marking.lone.boards[0] as Position, marking.lone.assumed) };
  const { review } = marking;
  if (!review.lone || wholeList) return { ...review, ...ofList(review) };
  const extra = (
    <>
      <Button onClick={onWholeList}>{words.asList}</Button>
      <Mistakes {...review} />
    </>
  );
  const { said, details } = ofBoard(review.lone, review.assumed, extra);
  return { ...review, said: words.withTotal(said, review), details };
}
