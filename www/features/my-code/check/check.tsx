// Check my answer's screen: the box for a program's output, and the findings beside it.
import type { VNode } from "preact";
import { useTask } from "../../../app/task";
import { sentenceOf, t } from "../../../locales";
import { refusalText } from "../../../problems/refusal";
import { Button } from "../../../ui/button";
import { Progress } from "../../../ui/progress";
import { Sentence } from "../../../ui/sentence";
import { Controls } from "../../../watch/controls";
import type { MarkedPaste } from "../../practise";
import {
  AskAgain,
  askedLineIn,
  BringBackText,
  DropZone,
  FileButton,
  garbledIn,
  HintMenus,
  LineReadings,
  PasteQuestion,
  questionIn,
  runJob,
  TextBox,
} from "../../practise";
import { openProgram } from "../state";
import { type Findings, findingsOf, ofCrash, whileOffering } from "./findings";
import { Runs, useRunReport } from "./runs";
import { outputDraft, outputToMark } from "./state";
import { type RunReport, reportOnTrace } from "./trace-report";

const EXAMPLE = "1 3 0 2\n0 2 3 1\n1 3 0 2\n";

function shownOf(paste: MarkedPaste, followed: RunReport | undefined): Findings | undefined {
  const [{ content }, question] = [paste, questionIn(paste)];
  if (question) return whileOffering(paste, question);
  switch (content.kind) {
    case "bad-trace":
      return { parts: { ...sentenceOf("fail", "check-refused"), rest: refusalText(content.refusal) } };
    case "crash":
      return ofCrash(content.crash);
    case "source": {
      const details = (
        <div class="row">
          <Button class="primary" onClick={() => openProgram(outputDraft.text.value)}>
            {t("check-source.button")}
          </Button>
        </div>
      );
      return { parts: sentenceOf("", "check-source", content), details };
    }
    case "answer":
      return findingsOf(content.marking, paste);
    default:
      return followed;
  }
}

export function Check(): VNode {
  const asked = outputToMark.value;
  const work = useTask<MarkedPaste>(asked, !!asked, async (cancel) => asked && runJob("mark", asked, cancel));
  const [paste, running] = [work.value, work.state === "running"];
  const { followed, marked } = useRunReport(paste?.offer ? undefined : paste, reportOnTrace);
  const found = paste && shownOf(paste, followed);
  const waiting = running ? "checking" : asked || outputDraft.refused.value ? "check-cancelled" : "check-intro";
  const garbled = garbledIn(outputDraft);
  return (
    <DropZone draft={outputDraft}>
      <Sentence
        parts={garbled ?? found?.parts ?? sentenceOf("", waiting)}
        facts={garbled ? { verdict: "unread" } : { verdict: paste?.verdict, square: followed?.facts.square }}
      />
      <div class="desk">
        <div class="side column answer">
          <TextBox
            draft={outputDraft}
            name="check-box"
            marked={marked ?? askedLineIn(paste)}
            beside={<LineReadings draft={outputDraft} paste={paste} />}
          />
          <PasteQuestion draft={outputDraft} paste={paste} />
          <div class="row">
            <FileButton draft={outputDraft} />
            <Button onClick={outputDraft.clear}>{t("check-clear")}</Button>
            {!outputDraft.text.value.trim() && (
              <Button onClick={() => outputDraft.replace(EXAMPLE)}>{t("check-example")}</Button>
            )}
            <BringBackText draft={outputDraft} />
            <AskAgain draft={outputDraft} />
          </div>
          <HintMenus draft={outputDraft} assumed={found?.assumed} isTrace={paste?.content.kind === "trace"} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="side column" tabIndex={0} aria-label={t("check-findings")}>
          {running && <Progress label={t("checking")} onCancel={work.cancel} />}
          {found?.reading && <p class="reading">{found.reading}</p>}
          {found?.details}
          {followed?.playable && <Runs playable={followed.playable} />}
        </section>
      </div>
      {followed?.playable && <Controls />}
    </DropZone>
  );
}
