// Shows the marks of a dry run, with each wrong move beside the right one.
import type { ComponentChildren, VNode } from "preact";
import type { Settings } from "../../../app/settings";
import type { AnyRejection, Marks, WrongMove } from "../../../engine/core";
import { type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import type { Row } from "../../../panels/dry-run";
import { pickOf, problemText } from "../../../problems/narration";
import { Button } from "../../../ui/button";
import { keysOf, without } from "../../../ui/lists";
import { Sentence } from "../../../ui/sentence";
import { kindOfSlip, outOf } from "./marks";
import { type HandRun, HandStage, HandTable, useHandRun } from "./parts";

const UNMARKED: Marks = {
  script: [],
  lines: [],
  right: 0,
  wrong: 0,
  missing: 0,
  saved: 0,
  start: undefined,
  slips: [],
};

const stepBefore = ({ step, made }: WrongMove): number => step - Number(!!made);

const rejectionOf = ({ run }: HandRun, slip: WrongMove): AnyRejection | undefined =>
  slip.cause === "attacked" ? run.rejection(stepBefore(slip), slip.choice) : undefined;

function MoveFigure({ played, slip, isRight }: { played: HandRun; slip: WrongMove; isRight: boolean }): VNode {
  const { run, problem } = played;
  const [made, before] = [isRight ? slip.instead : slip.made, run.frames("step", stepBefore(slip), 1)[0]?.chosen ?? []];
  const [act, choice] = made ?? [];
  const chosen = !choice || act === "reject" ? before : act === "place" ? [...before, choice] : without(before, choice);
  const rejection = isRight ? undefined : rejectionOf(played, slip);
  const label =
    isRight || made
      ? problemText(problem, "hand-move", { act, at: choice && pickOf(problem, choice) })
      : problemText(problem, "hand-unmade", { cause: slip.cause, at: pickOf(problem, slip.choice) });
  // Stopping early is not a wrong move, so its figures have neither the colours nor the titles of a correction.
  const [tone, title] =
    slip.cause === "unfinished"
      ? isRight
        ? ["place", t("hand-next-move")]
        : ["stopped", t("hand-so-far")]
      : isRight
        ? ["solution", t("hand-right-move")]
        : ["fail", t("hand-own-move")];
  return (
    <figure class={tone}>
      {problem.move?.({ chosen, made, rejection, label }) ??
        problem.mini(rejection ? { chosen: before, rejected: choice } : { chosen })}
      <figcaption>
        <b>{title}</b> {label}
      </figcaption>
    </figure>
  );
}

function verdictOf(played: HandRun, marks: Marks, index: number, isTyped: boolean): SentenceParts {
  const [{ settings, problem }, slip] = [played, marks.slips[index]];
  const start = marks.start && t("hand-from", { at: pickOf(problem, marks.start) });
  if (!slip) {
    const { right } = marks;
    const whole = sentenceOf("solution", "hand-right", { right, stop: settings.stop, problem: problem.name });
    return { ...whole, rest: start ?? whole.rest };
  }
  const score = t("hand-score", { ...marks, total: outOf(marks) });
  if (slip.cause === "unfinished") {
    const [act, choice] = slip.instead ?? ["place", slip.choice];
    const next = problemText(problem, "wrong-unfinished", { act, at: pickOf(problem, choice) });
    if (marks.wrong > 0) return { tone: "fail", lead: score, rest: sentences(next, start) };
    const soFar = sentenceOf("place", "hand-right-so-far", { right: marks.right, missing: marks.missing });
    return { ...soFar, rest: sentences(soFar.rest, next, start) };
  }
  const rejection = rejectionOf(played, slip);
  const args = {
    at: pickOf(problem, slip.choice),
    made: slip.made && pickOf(problem, slip.made[1]),
    reason: rejection && problem.explain(rejection, slip.choice),
  };
  const where = t("hand-difference", { number: index + 1, line: isTyped ? slip.line : undefined });
  return {
    tone: "fail",
    lead: score,
    rest: sentences(where, problemText(problem, `wrong-${kindOfSlip(slip)}`, args), start),
  };
}

/**
 * Returns sentences that say how many marks were lost to wrong, skipped and missing moves. If no move is wrong, the
 * headline counts the missing ones, so this gives the mark instead.
 */
function tallyOf(marks: Marks): string {
  const { right, wrong, missing = 0, saved } = marks;
  if (wrong === 0) return missing > 0 ? t("hand-mark-so-far", { right, total: outOf(marks) }) : "";
  const counts = { wrong, saved, missing };
  const kinds = keysOf(counts).filter((kind) => counts[kind] > 0);
  return sentences(...kinds.map((kind) => t(`hand-lost-${kind}`, { count: counts[kind] })));
}

interface ReviewProps {
  settings: Settings;
  marks: Marks | undefined;
  /** The sentence to show while there are no marks. */
  parts?: SentenceParts;
  /** The values of the sentence's `data-verdict` and `data-square` attributes. */
  facts: { verdict: string | undefined; square: string | undefined };
  /** The number of the slip to show, from 1. */
  slip: number;
  onSlip: (slip: number) => void;
  modes: VNode;
  /**
   * Draws a typed text instead of the table. It is given the line to highlight, and whether that line's move is wrong.
   */
  text?: (line: number | undefined, isWrong: boolean) => VNode;
  /** Further controls, shown before the buttons that go to the previous and the next wrong move. */
  children?: ComponentChildren;
}

export function MarksReview({
  settings,
  marks,
  slip: wanted,
  onSlip,
  modes,
  text,
  children,
  ...props
}: ReviewProps): VNode {
  const { script, slips, lines } = marks ?? UNMARKED;
  const index = slips[wanted - 1] ? wanted - 1 : 0;
  const slip = slips[index];
  const played = useHandRun(settings, script, slip?.step ?? script.length);
  const scene = played.run.scene.value;
  const slipAt = (step: number): number => slips.findIndex((one) => one.made && one.step === step);
  const go = (step: number): void => {
    played.run.go("step", step);
    if (slipAt(step) >= 0) onSlip(slipAt(step) + 1);
  };
  const withMark = (row: Row): Row => {
    // A solution shares the row of the placement before it.
    const isWrong = slipAt(row.step - Number(row.kind === "solution")) >= 0;
    const mark = row.kind === "fail" ? "" : t("hand-mark.value", { isWrong });
    return { ...row, ...(isWrong && { tone: "fault wrong" }), cells: row.cells.with(1, mark) };
  };
  const verdict = marks ? verdictOf(played, marks, index, !!text) : props.parts;
  const isAtSlip = slip?.step === scene.frame.step;
  const pager = (offset: number, id: "hand-previous" | "hand-next"): VNode => (
    <Button aria-disabled={!slips[index + offset]} onClick={() => slips[index + offset] && onSlip(index + offset + 1)}>
      {t(id)}
    </Button>
  );
  return (
    <>
      {verdict && <Sentence parts={verdict} facts={props.facts} />}
      <div class="hand-desk">
        {modes}
        {slip && (
          <section class="moves" aria-label={t("hand-moves")}>
            <MoveFigure played={played} slip={slip} isRight={false} />
            <MoveFigure played={played} slip={slip} isRight />
          </section>
        )}
        <HandStage played={played} scene={scene} onGoToStep={go} />
        {text ? (
          text(isAtSlip ? slip.line : slip && lines[scene.frame.step - 1], isAtSlip && !!slip.made)
        ) : (
          <HandTable played={played} withMark={withMark} onGo={go} />
        )}
      </div>
      <div class="controls">
        {children}
        <span class="note">{marks && slip && tallyOf(marks)}</span>
        {slips.length > 1 && pager(-1, "hand-previous")}
        {slips.length > 1 && pager(1, "hand-next")}
      </div>
    </>
  );
}
