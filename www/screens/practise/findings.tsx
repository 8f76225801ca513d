// What Check my answer has to say and draw about a text.

import type { ComponentChildren, VNode } from "preact";
import { answer, checkAsList, wholeList } from "../../app/answer";
import { writeLink } from "../../app/link";
import { DEFAULTS } from "../../app/settings";
import { change, settings } from "../../app/state";
import {
  type Account,
  type Crash,
  type Hints,
  inspectBoard,
  type Marking,
  type Position,
  type Review,
  type Selection,
  type StatedCount,
  type TextError,
} from "../../engine/core";
import { Exportable } from "../../export/on-show";
import { list, type Said, said, sentences, t } from "../../locales";
import { Board } from "../../problems/queens/board/board";
import { clashing } from "../../problems/queens/narration";
import { MAX_CHESS_N, type Notation, notationOf } from "../../problems/queens/notation";
import { wordsFor } from "../../problems/refusal";
import { Button } from "../../ui/button";
import { Diagnosis } from "./diagnosis";
import { Gallery, type GalleryProps } from "./gallery";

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

/** The verdict on boards that are right, but are not all. */
function ofSelection(selection: Selection, review: Review, notation: Notation): Said {
  return selection.kind === "fixed"
    ? said("undo", "check-fixed", { ...review, square: notation.square(selection.queen) })
    : said("solution", "check-sample", { ...review, ...selection, solutions: review.solutionCount });
}

function ofList(review: Review): Findings {
  const { n, correct, invalidCount, duplicateCount, missingCount, selection } = review;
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
  const verdict = correct
    ? said("solution", "check-correct", { ...review, otherTotal: review.otherTotal })
    : said("reject", "check-wrong", { ...review, faults });
  if (selection?.kind === "with-total") return { said: ofSelection(selection, review, notation) };
  return {
    said: selection ? ofSelection(selection, review, notation) : verdict,
    details: (
      <>
        <Diagnosis {...review} />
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
        </div>
        <div class="lone-board">
          <Exportable fileName={`queens-${n}-answer`} title={notation.vector(queens)}>
            <Board
              {...{ notation, queens, blocked, solved }}
              attacks={clashes.map((clash) => clash.queens)}
              label={notation.vector(queens)}
            />
          </Exportable>
        </div>
      </>
    ),
  };
}

function ofCount({ n, stated, verdict }: StatedCount): Findings {
  const { base, theme, locale } = settings.value;
  const isWrong = verdict?.claimed !== verdict?.solutions;
  const judged =
    verdict &&
    said(isWrong ? "reject" : "solution", isWrong ? "count-wrong" : "count-right", { ...verdict, n, stated });
  return {
    said: judged ?? said("undo", "count-unchecked"),
    details: (
      <p class="reading">
        <a href={writeLink({ settings: { ...DEFAULTS, base, theme, locale, view: "solutions", n }, step: 0 })}>
          {t("count-link", { n })}
        </a>
        {t("count-link.then", { isWrong })}
      </p>
    ),
  };
}

/** No size is guessed for a count that fits none. */
function ofUnsized(claimed: number): Findings {
  const { n } = settings.value;
  return {
    said: said("undo", "count-unsized", { claimed }),
    details: (
      <div class="row">
        <Button onClick={() => answer.setHint("n", n)}>{t("count-use-size", { n })}</Button>
      </div>
    ),
  };
}

const errorNote = ({ error }: Crash): VNode | null =>
  error ? (
    <p class="fault-note">
      <samp>{error}</samp>
    </p>
  ) : null;

function ofRefusal(refusal: TextError): Findings {
  if (refusal.code === "text-program") return { said: said("undo", "check-program", refusal) };
  if (refusal.code === "text-crashed")
    return {
      said: said("reject", "check-crashed", { sourceLine: refusal.sourceLine }),
      details: errorNote(refusal),
    };
  return { said: said("reject", "check-refused"), details: <p class="fault-note">{wordsFor(refusal)}</p> };
}

/** A crash outranks the verdict on the boards that came with it. */
function withCrash(found: Findings, crash: Crash | undefined, boards: number): Findings {
  if (!crash) return found;
  const crashed = said("reject", "check-crashed", { sourceLine: crash.sourceLine });
  return {
    ...found,
    said: { ...crashed, rest: sentences(t("check-with-crash", { boards }), found.said.rest) },
    details: (
      <>
        {errorNote(crash)}
        {found.details}
      </>
    ),
  };
}

/** One board is judged by itself, unless the text or the user says that it is the whole list. */
function ofReview(review: Review): Findings {
  const { n, lone, assumed, correct, otherTotal, boardCount, selection, sizeFromPage } = review;
  const { said: verdict, details } = lone && !wholeList.value ? ofBoard(lone, assumed, review) : ofList(review);
  const total =
    otherTotal !== undefined && selection?.kind !== "with-total" && t("check-total", { otherTotal, boardCount });
  const qualified = {
    ...verdict,
    tone: total && correct ? "undo" : verdict.tone,
    rest: sentences(verdict.rest, total, sizeFromPage && t("check-size-from-page", { n })),
  };
  return { said: qualified, details, assumed, reading: readingOf(review.account) };
}

export function findingsOf(marking: Marking): Findings {
  switch (marking.kind) {
    case "review":
      return withCrash(ofReview(marking.review), marking.review.crash, marking.review.boardCount);
    case "board": {
      const { board, assumed, account, crash } = marking;
      return withCrash({ ...ofBoard(board, assumed), assumed, reading: readingOf(account) }, crash, 1);
    }
    case "sample": {
      const { account, solutions } = marking;
      const facts = { n: account.n, boardCount: account.boards, solutions, first: false };
      return { said: said("solution", "check-sample", facts), reading: readingOf(account) };
    }
    case "count":
      return ofCount(marking.count);
    case "unsized":
      return ofUnsized(marking.claimed);
    case "unanswered":
      return { said: said("undo", "check-unanswered", marking) };
    case "refused":
      return ofRefusal(marking.refusal);
  }
}
