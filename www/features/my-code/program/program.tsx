// Follow my program: the student's source or trace, played beside the right search.
import type { VNode } from "preact";
import { settings } from "../../../app/state";
import { gap, type SentenceParts, sentenceOf, t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Menu } from "../../../ui/menu";
import { Progress } from "../../../ui/progress";
import { Sentence } from "../../../ui/sentence";
import { Controls } from "../../../watch/controls";
import { BringBackText, DropZone, FileButton, garbledIn, HintMenu, LineReadings, sizes, TextBox } from "../../practise";
import { findingsOf } from "../check/findings";
import { LIMITS, type Recording } from "../python/recording";
import EXAMPLE from "./example.py?raw";
import { type RunReport, reportOnProgram, reportOnTrace } from "./followed";
import { Inspector } from "./inspector";
import { PrintLine } from "./print-line";
import { Runs, useRunReport } from "./runs";
import { cancelRun, corrections, program, type Result, result, runAgainWith, runAsPython, runProgram } from "./state";

type Final = Extract<Result, { kind: "python" | "trace" }>;

const describe = (final: Final): RunReport | undefined =>
  final.kind === "python" ? reportOnProgram(final.trials) : reportOnTrace(final.paste);

function waitingOn(now: Result): SentenceParts {
  switch (now.kind) {
    case "running":
      return sentenceOf("", "program-running");
    case "cancelled":
      return sentenceOf("", "program-cancelled");
    case "language":
      return sentenceOf("undo", "program-language", now);
    case "unavailable":
      return sentenceOf("undo", "program-unavailable", now);
    case "refused":
      return { ...sentenceOf("fail", "program-refused"), rest: now.why };
    default:
      return program.text.value.trim()
        ? sentenceOf("", "program-ready", { n: settings.value.n })
        : sentenceOf("", "program-intro");
  }
}

/**
 * The menu Read it differently. `recording` is given for a Python program. Such a program has no menu for the base,
 * which the tracer finds itself, and no menu for n if the page cannot change its n.
 */
function Corrector({ assumed, recording }: Pick<RunReport, "assumed"> & { recording: Recording | undefined }): VNode {
  const menu = (name: keyof RunReport["assumed"], options: readonly (string | number)[]): VNode => (
    <HintMenu
      label={t(name === "by" ? "read-fills" : `read-${name}`)}
      options={options}
      chosen={corrections.value[name]}
      assumed={assumed[name]}
      onChoose={(value) => runAgainWith(name, name === "n" && recording ? (value ?? assumed.n) : value)}
    />
  );
  const isFixed = recording?.nFrom === "constant" || recording?.nFrom === "unknown";
  return (
    <Menu label={t("program-correct")}>
      <fieldset class="choice hints">
        <legend class="heading">{t("read")}</legend>
        {!isFixed && menu("n", sizes())}
        {!recording && menu("base", [0, 1])}
        {menu("by", ["row", "column"])}
        {menu("stop", ["first", "all"])}
        {recording?.entry && menu("entry", recording.entries)}
      </fieldset>
      {isFixed && <p class="note">{t("program-correct.size")}</p>}
    </Menu>
  );
}

function Running({ loaded, n }: Extract<Result, { kind: "running" }>): VNode {
  const isLoading = n !== undefined && loaded !== 1;
  const label = isLoading ? t("program-loading") : t("program-running.size", { n });
  return <Progress label={label} fraction={isLoading ? loaded : undefined} onCancel={cancelRun} />;
}

export function Program(): VNode {
  const now = result.value;
  const { followed, marked, variables } = useRunReport(
    now.kind === "python" || now.kind === "trace" ? now : undefined,
    describe,
  );
  const trial = now.kind === "python" ? now.trials.shown : undefined;
  const playable = followed?.playable;
  const findings = trial?.marking && trial.verdict !== "differs" && findingsOf(trial.marking);
  const facts = now.kind === "unavailable" ? { python: now.reason } : followed?.facts;
  const language = now.kind === "language" ? now.language : now.kind === "unavailable" ? "python" : undefined;
  const needsPrintLine = followed ? trial?.verdict === "unfollowed" && !playable && !findings : now.kind !== "running";
  return (
    <DropZone draft={program} class="follow">
      <Sentence parts={garbledIn(program) ?? followed?.parts ?? waitingOn(now)} facts={facts} />
      <div class="desk">
        <div class="side column answer">
          <TextBox
            draft={program}
            name="program-box"
            marked={marked}
            onSubmit={runProgram}
            beside={now.kind === "trace" && <LineReadings draft={program} paste={now.paste} />}
          />
          {trial && (
            <Inspector
              recording={trial.recording}
              variables={variables}
              opensOnOutput={!playable || trial.verdict === "wrong-output"}
            />
          )}
          <div class="row">
            <Button
              class="primary"
              aria-disabled={now.kind === "running" || !!program.garbledLine.value}
              onClick={runProgram}
            >
              {t("program-run")}
            </Button>
            <FileButton draft={program} />
            <Button onClick={program.clear}>{t("check-clear")}</Button>
            {!program.text.value && <Button onClick={() => program.replace(EXAMPLE)}>{t("check-example")}</Button>}
            <BringBackText draft={program} />
            {language === "other" && <Button onClick={runAsPython}>{t("program-as-python")}</Button>}
          </div>
        </div>
        <section class="side column" aria-label={t("check-findings")}>
          {now.kind === "running" && <Running {...now} />}
          {followed?.reading && (
            <div class="reading row">
              <p>{followed.reading}</p>
              <Corrector assumed={followed.assumed} recording={trial?.recording} />
            </div>
          )}
          {playable && <Runs playable={playable} />}
          {findings && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            <div class="output-findings" tabIndex={0}>
              <p>
                <b>{findings.parts.lead}</b>
                {gap()}
                {findings.parts.rest}
              </p>
              {findings.details}
            </div>
          )}
          {!followed && now.kind !== "running" && !language && (
            <section class="print-line">
              <h2>{t("program-python")}</h2>
              <p>{t("program-python.how", LIMITS)}</p>
            </section>
          )}
          {needsPrintLine && <PrintLine key={language} language={trial ? "python" : language} />}
        </section>
      </div>
      {playable && <Controls />}
    </DropZone>
  );
}
