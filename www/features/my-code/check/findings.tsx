// Turns the engine's marking of a text into the sentences and boards that Check my answer shows.

import "./check.css";
import type { ComponentChildren, VNode } from "preact";
import { Exportable } from "../../../app/exportable";
import { writeLink } from "../../../app/link";
import { DEFAULTS } from "../../../app/settings";
import { change, settings } from "../../../app/state";
import {
  type Account,
  type Crash,
  type Hints,
  inspectBoard,
  type Marking,
  type Position,
  type Review,
  type Square,
  type StatedCount,
  type TextError,
} from "../../../engine/core";
import { list, type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { Board } from "../../../problems/queens/board/board";
import { clashing } from "../../../problems/queens/narration";
import { type BoardNotation, MAX_CHESS_N, notationOf } from "../../../problems/queens/notation";
import { refusalText } from "../../../problems/refusal";
import { Button } from "../../../ui/button";
import type { Assumed, MarkedPaste } from "../../practise";
import { crashIn, markAsSet, searchWith } from "../../practise";
import { BoardList, type BoardListProps } from "./board-list";
import { DiagnosisNote } from "./diagnosis";
import { outputDraft } from "./state";

export interface Findings {
  parts: SentenceParts;
  reading?: string;
  assumed?: Assumed;
  details?: ComponentChildren;
}

/** Returns the notation for the findings. It is the page's own, except that it counts from 1 if the text does. */
function notationFor(n: number, assumed: Hints): BoardNotation {
  const { by, base, chess } = settings.value;
  return notationOf({ n, by, base: assumed.base || base, chess: chess && n <= MAX_CHESS_N });
}

const accountOf = (account: Account): string =>
  sentences(
    account.written ? t("account", { ...account, written: account.written }) : t("account-empty"),
    ...account.notes.map((note) => t(`note-${note.code}`, note as never)),
  );

/**
 * A button that marks the text as the whole output for the goal on screen. It appears only while the text has no mark,
 * and never for a Python run, which has no `paste`.
 */
const AsWholeOutput = ({ paste }: { paste: MarkedPaste | undefined }): VNode | false =>
  paste?.verdict === "unread" && <Button onClick={() => markAsSet(outputDraft, ["stop"])}>{t("check-as-list")}</Button>;

/**
 * Returns the findings for a list of exactly those solutions that have a queen on one square. The list is right if that
 * queen was given.
 */
function ofFixed(review: Review, queen: Square, paste: MarkedPaste | undefined): Findings {
  const { n, assumed } = review;
  const facts = { ...review, square: notationFor(n, assumed).square(queen), isGiven: paste?.verdict === "right" };
  const details = paste?.verdict === "unread" && (
    <div class="row">
      <Button class="primary" onClick={() => change({ n, given: [queen], blocked: [] })}>
        {t("check-fixed.give", facts)}
      </Button>
      <AsWholeOutput paste={paste} />
    </div>
  );
  return { parts: sentenceOf(facts.isGiven ? "solution" : "undo", "check-fixed", facts), details };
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
  const galleries: Omit<BoardListProps, "notation">[] = [
    { kind: "invalid", count: invalidCount, items: invalid },
    { kind: "repeated", count: duplicateCount, items: repeated },
    { kind: "missing", count: missingCount, items: missing },
  ];
  const faults = list(galleries.flatMap(({ kind, count }) => (count ? [t(`check-${kind}.count`, { count })] : [])));
  const verdict = correct
    ? sentenceOf("solution", "check-correct", { ...review, otherTotal: review.otherTotal })
    : sentenceOf("reject", "check-wrong", { ...review, faults });
  return {
    parts: verdict,
    details: (
      <>
        <DiagnosisNote {...review} />
        <div class="galleries wrap">
          {galleries.map((gallery) => (
            <BoardList key={gallery.kind} {...gallery} notation={notation} />
          ))}
        </div>
      </>
    ),
  };
}

function ofBoard({ n, queens, blocked }: Position, assumed: Hints, paste?: MarkedPaste): Findings {
  const notation = notationFor(n, assumed);
  const { clashes, state } = inspectBoard({ n, given: [], blocked, queens });
  const [partial, solved] = [queens.length < n && clashes.length === 0, state === "solved"];
  const wrong = { tone: "reject", lead: t("check-no-solution"), rest: clashing(clashes, notation) };
  return {
    parts: partial
      ? sentenceOf("undo", "check-partial", { queens: queens.length, n })
      : solved
        ? sentenceOf("solution", "check-solution", { n })
        : wrong,
    details: (
      <>
        <div class="row">
          <Button
            class={partial ? "primary" : undefined}
            onClick={() =>
              change({ view: "practise", box: "program", activity: "puzzle", n, given: [], queens, blocked })
            }
          >
            {t("check-as-puzzle")}
          </Button>
          {partial && <AsWholeOutput paste={paste} />}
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

function ofCount({ n, verdict }: StatedCount): Findings {
  const { base, theme, locale } = settings.value;
  const isWrong = verdict?.claimed !== verdict?.solutions;
  const judged =
    verdict && sentenceOf(isWrong ? "reject" : "solution", isWrong ? "count-wrong" : "count-right", { ...verdict, n });
  return {
    parts: judged ?? sentenceOf("undo", "count-unchecked"),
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

export const ofCrash = (crash: Crash): Findings => ({
  parts: crashIn(crash),
  details: crash.error && (
    <p class="fault-note">
      <samp>{crash.error}</samp>
    </p>
  ),
});

function ofRefusal(refusal: TextError): Findings {
  if (refusal.code === "text-program") return { parts: sentenceOf("undo", "check-program", refusal) };
  if (refusal.code === "text-crashed") return ofCrash(refusal);
  return { parts: sentenceOf("reject", "check-refused"), details: <p class="fault-note">{refusalText(refusal)}</p> };
}

/**
 * Returns the findings for a text with boards. A single board is described by itself, unless it has no clash or is
 * partial and the verdict is still `wrong-output`: it is then described as a wrong list of solutions.
 */
function ofBoards(review: Review, paste: MarkedPaste | undefined): Findings {
  const { lone, assumed, selection, invalidCount, boardCount, solutionCount: solutions } = review;
  const isWrong = paste?.verdict === "wrong-output";
  if (lone && !(isWrong && (invalidCount === 0 || lone.queens.length < lone.n))) return ofBoard(lone, assumed, paste);
  if (selection?.kind === "with-total")
    return { parts: sentenceOf("solution", "check-sample", { ...review, ...selection, solutions }) };
  if (boardCount === 1 && paste?.verdict === "right" && !review.correct && searchWith(paste.chosen).stop === "first") {
    return { parts: sentenceOf("solution", "check-solution", { n: review.n }) };
  }
  return selection && !isWrong ? ofFixed(review, selection.queen, paste) : ofList(review);
}

function ofReview(review: Review, paste: MarkedPaste | undefined): Findings {
  const { assumed, correct, otherTotal, boardCount, selection } = review;
  const { parts: verdict, details } = ofBoards(review, paste);
  const total =
    otherTotal !== undefined && selection?.kind !== "with-total" && t("check-total", { otherTotal, boardCount });
  const qualified = {
    ...verdict,
    tone: total && correct ? "undo" : verdict.tone,
    rest: sentences(verdict.rest, total),
  };
  return { parts: qualified, details, assumed, reading: accountOf(review.account) };
}

/**
 * Returns the findings to show while the page has a question. If the only question is whether the goal was the first
 * solution, the findings still show the board and say that it is a solution.
 */
export function whileOffering({ content, offer = {} }: MarkedPaste, question: SentenceParts): Findings {
  const isOnlyGoal = String(Object.keys(offer)) === "stop" && offer.stop === "first";
  if (content.kind !== "answer" || !isOnlyGoal) return { parts: question };
  const found = findingsOf(content.marking);
  return { ...found, parts: { tone: "undo", lead: found.parts.lead, rest: t("check-only-one") } };
}

/**
 * Returns the findings for a marked text. If the boards are right but `paste` says that they do not meet the goal on
 * screen, the sentence says so instead.
 */
export function findingsOf(marking: Marking, paste?: MarkedPaste): Findings {
  const found = ofMarking(marking, paste);
  if (paste?.verdict !== "wrong-output" || found.parts.tone !== "solution") return found;
  return { ...found, parts: sentenceOf("reject", "check-other-goal", { stop: searchWith(paste.chosen).stop }) };
}

function ofMarking(marking: Marking, paste: MarkedPaste | undefined): Findings {
  switch (marking.kind) {
    case "review":
      return ofReview(marking.review, paste);
    case "board": {
      const { board, assumed, account } = marking;
      return { ...ofBoard(board, assumed), assumed, reading: accountOf(account) };
    }
    case "sample": {
      const { account, solutions } = marking;
      const facts = { n: account.n, boardCount: account.boards, solutions, first: false };
      return { parts: sentenceOf("solution", "check-sample", facts), reading: accountOf(account) };
    }
    case "count":
      return ofCount(marking.count);
    case "unanswered":
      return { parts: sentenceOf("undo", "check-unanswered", marking) };
    case "refused":
      return ofRefusal(marking.refusal);
  }
}
