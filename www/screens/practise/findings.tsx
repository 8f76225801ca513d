// What Check my answer has to say and draw about a text.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { checkAsList, wholeList } from "../../app/answer";
import { withBug } from "../../app/bug";
import { writeLink } from "../../app/link";
import { DEFAULTS } from "../../app/settings";
import { change, settings } from "../../app/state";
import {
  type Account,
  type Clash,
  type Hints,
  inspectBoard,
  type Marking,
  type Position,
  type Review,
  type Square,
  type StatedCount,
} from "../../engine/core";
import { list, type Said, said, sentences, t } from "../../locales";
import { Board } from "../../problems/queens/board/board";
import { clashing } from "../../problems/queens/narration";
import { MAX_CHESS_N, type Notation, notationOf } from "../../problems/queens/notation";
import { wordsFor } from "../../problems/refusal";
import { Button } from "../../ui/button";

const PAGE = 12;

interface Findings {
  said: Said;
  reading?: string;
  assumed?: Hints;
  details?: ComponentChildren;
}

/** The book's notation, but a text that counts from 1 is answered from 1. */
function notationFor(n: number, assumed: Hints): Notation {
  const { by, base, chess } = settings.value;
  return notationOf({ n, by, base: assumed.base || base, chess: chess && n <= MAX_CHESS_N });
}

const readingOf = (account: Account): string =>
  sentences(
    account.written ? t("account", { ...account, written: account.written }) : t("account-empty"),
    ...account.notes.map((note) => t(`note-${note.code}`, note as never)),
  );

interface GalleryProps {
  kind: "invalid" | "repeated" | "missing";
  /** How many there are, which may be more than the engine lists. */
  count: number;
  items: { queens: Square[]; clashes?: Clash[]; caption: string }[];
  notation: Notation;
}

function Gallery({ kind, count, items, notation }: GalleryProps): VNode | null {
  const [shown, setShown] = useState(PAGE);
  if (count === 0) return null;
  const [title, drawn] = [t(`check-${kind}`), items.slice(0, shown)];
  return (
    <section aria-label={title}>
      <h2 class="heading">
        {t("check-gallery", { title, count, shown: drawn.length < count ? drawn.length : undefined })}
      </h2>
      <ul class="drawn wrap">
        {drawn.map(({ queens, clashes, caption }, index) => (
          <li key={index}>
            <Board
              notation={notation}
              queens={queens}
              attacks={clashes?.map((clash) => clash.queens)}
              label={notation.vector(queens)}
            />
            {caption}
          </li>
        ))}
      </ul>
      {shown < items.length && <Button onClick={() => setShown(shown + 2 * PAGE)}>{t("check-more")}</Button>}
    </section>
  );
}

function Mistakes({ mistakes, n, boardCount }: Review): VNode[] {
  return mistakes.map((mistake) => (
    <p key={mistake} class="fault-note">
      {t("check-matches", { boards: boardCount })}{" "}
      <a href={writeLink({ settings: { ...settings.value, queens: [], ...withBug(mistake, n, false) }, step: 0 })}>
        {t(`mistake-${mistake}`)}
      </a>
      {t("check-matches.then", { fault: t(`mistake-${mistake}.fault`) })}
    </p>
  ));
}

function ofList(review: Review): Findings {
  const { n, correct, invalidCount, duplicateCount, missingCount } = review;
  const notation = notationFor(n, review.assumed);
  const invalid = review.invalid.map(({ index, queens, clashes }) => {
    const why = clashing(clashes.slice(0, 1), notation) || t("check-too-few", { queens: queens.length, n });
    return { queens, clashes, caption: t("check-why", { number: index + 1, why }) };
  });
  const repeated = review.duplicates.map(({ index, repeats, queens }) => ({
    queens,
    caption: t("check-repeats", { number: index + 1, first: repeats + 1 }),
  }));
  const missing = review.missing.map((queens) => ({ queens, caption: notation.vector(queens) }));
  const galleries: Omit<GalleryProps, "notation">[] = [
    { kind: "invalid", count: invalidCount, items: invalid },
    { kind: "repeated", count: duplicateCount, items: repeated },
    { kind: "missing", count: missingCount, items: missing },
  ];
  const faults = list(galleries.flatMap(({ kind, count }) => (count ? [t(`check-${kind}.count`, { count })] : [])));
  return {
    said: correct
      ? said("solution", "check-correct", { ...review, otherTotal: review.otherTotal })
      : said("reject", "check-wrong", { ...review, faults }),
    details: (
      <>
        <Mistakes {...review} />
        <div class="galleries wrap">
          {galleries.map((gallery) => (
            <Gallery key={gallery.kind} {...gallery} notation={notation} />
          ))}
        </div>
      </>
    ),
  };
}

function ofBoard({ n, queens, blocked }: Position, assumed: Hints, review?: Review): Findings {
  const notation = notationFor(n, assumed);
  const { clashes, state } = inspectBoard({ n, given: [], blocked, queens });
  const [partial, solved] = [queens.length < n, state === "solved"];
  const wrong = { tone: "reject", lead: t("check-no-solution"), rest: clashing(clashes, notation) };
  return {
    said: partial
      ? said("undo", "check-partial", { queens: queens.length, n })
      : solved
        ? said("solution", "check-solution", { n })
        : wrong,
    details: (
      <>
        <div class="row">
          <Button
            class={partial ? "primary" : undefined}
            onClick={() => change({ activity: "puzzle", n, given: [], queens, blocked })}
          >
            {t("check-as-puzzle")}
          </Button>
          {review && <Button onClick={checkAsList}>{t("check-as-list")}</Button>}
          {review && <Mistakes {...review} />}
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

function ofCount({ n, stated, verdict }: StatedCount): Findings {
  const { base, theme } = settings.value;
  const isWrong = verdict?.claimed !== verdict?.solutions;
  const judged =
    verdict &&
    said(isWrong ? "reject" : "solution", isWrong ? "count-wrong" : "count-right", { ...verdict, n, stated });
  return {
    said: judged ?? said("undo", "count-unchecked"),
    details: (
      <p class="reading">
        <a href={writeLink({ settings: { ...DEFAULTS, base, theme, view: "solutions", n }, step: 0 })}>
          {t("count-link", { n })}
        </a>
        {t("count-link.then", { isWrong })}
      </p>
    ),
  };
}

/** One board is judged by itself, unless the text or the user says that it is the whole list. */
export function findingsOf(marking: Marking): Findings {
  if (marking.kind === "count") return ofCount(marking.count);
  if (marking.kind === "refused")
    return { said: said("reject", "check-refused"), details: <p class="fault-note">{wordsFor(marking.refusal)}</p> };
  if (marking.kind === "board")
    return {
      ...ofBoard(marking.board, marking.assumed),
      assumed: marking.assumed,
      reading: readingOf(marking.account),
    };
  const { review } = marking;
  const { lone, assumed, correct, otherTotal, boardCount } = review;
  const { said: verdict, details } = lone && !wholeList.value ? ofBoard(lone, assumed, review) : ofList(review);
  const total = otherTotal !== undefined && t("check-total", { otherTotal, boardCount });
  const withTotal = {
    ...verdict,
    tone: total && correct ? "undo" : verdict.tone,
    rest: sentences(verdict.rest, total),
  };
  return { said: withTotal, details, assumed, reading: readingOf(review.account) };
}
