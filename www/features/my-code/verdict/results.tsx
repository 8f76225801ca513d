// What the program returned and printed, under the editor, and the way back to its verdict.
import type { VNode } from "preact";
import { goToStep } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import type { Report } from "../judge";
import type { Playback } from "../stage/playback";
import { checkOutput, isCurrent, lastRun } from "../state";
import { notesOn, verdictOf } from "./wording";

/** Only this many characters are shown, since more would be slow to lay out. All of them are judged. */
const MAX_SHOWN = 20_000;

const cut = (text: string): string => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);

/** Returns what the method returned as JSON, or else all that the script printed, for the input on screen. */
const answerOf = ({ onScreen: { outcome } }: Report): string => outcome.returned[0] ?? outcome.printed;

/** The printed text. What the step on screen has not reached is paler. */
function Printed({ text, playback }: { text: string; playback: Playback | undefined }): VNode {
  const shown = cut(text);
  const reached = playback && shown.length < MAX_SHOWN / 4 ? playback.printedLength() : undefined;
  return (
    <>
      {shown.slice(0, reached)}
      {reached !== undefined && <span class="ahead">{shown.slice(reached)}</span>}
    </>
  );
}

/** Shows the verdict's first words while the sentence above is about a step. */
function VerdictButton({ report, playback }: { report: Report; playback: Playback }): VNode | null {
  if (playback.isAtVerdict.value) return null;
  const { tone, lead } = verdictOf(report);
  return (
    <Button class={`verdict-button ${tone}`} title={t("program-to-verdict")} onClick={() => goToStep(playback.opensAt)}>
      {lead}
    </Button>
  );
}

export function Results(): VNode | null {
  if (!lastRun.value) return null;
  const [{ report, playback }, isFinal] = [lastRun.value, isCurrent.value];
  const { outcome, queens, verdict, isSecondCall } = report.shown;
  const returned = outcome.returned[isSecondCall && verdict === "wrong-output" ? 1 : 0] ?? outcome.returned[0];
  const isWrong = verdict === "differs" || verdict === "wrong-output";
  const leftAt = isWrong ? playback?.summary.firstLeftBehind : undefined;
  const notes = notesOn(report, playback?.summary);
  return (
    <section class={`run-results  ${isFinal ? "" : "stale"}`} aria-label={t("program-output")}>
      {isFinal && playback && (
        <div class="row">
          <VerdictButton {...{ report, playback }} />
          {leftAt !== undefined && <Button onClick={() => goToStep(leftAt)}>{t("program-to-left-behind")}</Button>}
          {isWrong && queens?.grade === "wrong" && /\[.*\w|\n./.test(queens.answer) && (
            <Button onClick={() => checkOutput(queens.answer, queens.n)}>{t("program-to-boards")}</Button>
          )}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-lines" tabIndex={0}>
        {notes && <p class="note">{notes}</p>}
        <pre class="program-output" data-answer={isFinal ? answerOf(report) : undefined}>
          {outcome.printed && <Printed text={outcome.printed} playback={playback} />}
          {returned !== undefined && t("program-returned", { value: cut(returned) })}
        </pre>
        {verdict === "right" && report.subject.kind === "example" && !report.subject.example.isQueens && (
          <details class="note">
            <summary>{t("program-passed.all")}</summary>
            <pre>{cut(report.passed.join("\n"))}</pre>
          </details>
        )}
      </div>
    </section>
  );
}
