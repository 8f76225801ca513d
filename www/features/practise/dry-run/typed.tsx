// A dry run that is typed or pasted.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { runJobAtOnce } from "../../../app/jobs/runner";
import { settings } from "../../../app/state";
import { useTask } from "../../../app/task";
import { limits } from "../../../engine/core";
import { type SentenceParts, sentenceOf, t } from "../../../locales";
import { refusalText } from "../../../problems/refusal";
import { Button } from "../../../ui/button";
import { Progress } from "../../../ui/progress";
import type { MarkedPaste } from "../jobs/jobs";
import { JOBS } from "../jobs/jobs";
import { runJob } from "../jobs/run";
import { HintMenus } from "../paste/hint-menu";
import { LineReadings } from "../paste/line-readings";
import { AskAgain, askedLineIn, PasteQuestion, questionIn } from "../paste/question";
import { headerChoices, markingOf, pageSetup, searchWith } from "../paste/setup";
import { BringBackText, DropZone, FileButton, garbledIn, TextBox } from "../paste/text-box";
import { crashIn, readingOf } from "../paste/wording";
import { MarksReview } from "./review";
import { typedRun } from "./state";

/**
 * A text of up to this many characters is marked at once, without a worker, as that takes less time than a keystroke.
 */
const MAX_QUICK = 10_000;

function whyUnmarked({ content }: MarkedPaste): SentenceParts {
  if (content.kind === "crash") return crashIn(content.crash);
  const rest =
    content.kind === "trace"
      ? t("typed-too-long", { most: limits().marked })
      : content.kind === "bad-trace"
        ? refusalText(content.refusal)
        : t("typed-source");
  return { tone: "fail", lead: t("typed-unmarked"), rest };
}

export function Typed({ modes }: { modes: VNode }): VNode {
  const { text, hints, refused } = typedRun;
  const asked = useMemo(
    () => markingOf(typedRun, "dry-run"),
    [text.value, hints.value, refused.value, pageSetup.value, headerChoices.value],
  );
  const quick = useMemo(
    () => (asked && asked.source.length <= MAX_QUICK ? runJobAtOnce(JOBS.mark, asked) : undefined),
    [asked],
  );
  const work = useTask<MarkedPaste>(asked, !!asked && !quick, async (cancel) => asked && runJob("mark", asked, cancel));
  const paste = quick ?? work.value;
  const trace = paste?.content.kind === "trace" && !paste.offer ? paste.content.trace : undefined;
  const search = useMemo(
    () => ({ ...settings.value, free: false, ...searchWith(paste?.chosen ?? {}) }),
    [JSON.stringify(paste?.chosen), settings.value],
  );
  const [slip, setSlip] = useState({ trace, number: 1 });
  const box = (line?: number, isWrong?: boolean): VNode => (
    <div class="hand-side side column answer">
      <TextBox
        draft={typedRun}
        name="typed-box"
        marked={line ? { line, tone: isWrong ? "fault" : "place" } : askedLineIn(paste)}
        beside={<LineReadings draft={typedRun} paste={paste} />}
      />
      <PasteQuestion draft={typedRun} paste={paste} />
      {paste && trace && <p class="reading">{readingOf(trace.replay, paste.chosen)}</p>}
      <HintMenus draft={typedRun} isTrace />
    </div>
  );
  const buttons = (
    <>
      <FileButton draft={typedRun} />
      <Button onClick={typedRun.clear}>{t("check-clear")}</Button>
      <BringBackText draft={typedRun} />
      <AskAgain draft={typedRun} />
    </>
  );
  const isRunning = work.state === "running";
  const garbled = garbledIn(typedRun);
  const unmarked = paste
    ? (questionIn(paste) ?? whyUnmarked(paste))
    : sentenceOf("", isRunning ? "checking" : "typed-intro");
  return (
    <DropZone draft={typedRun} class="by-hand typed">
      <MarksReview
        settings={search}
        marks={trace?.marks}
        parts={garbled ?? unmarked}
        facts={{
          verdict: garbled || (trace && !trace.marks) ? "unread" : paste?.verdict,
          square: trace?.marks && trace.replay.fault?.square.join("."),
        }}
        slip={slip.trace === trace ? slip.number : 1}
        onSlip={(number) => setSlip({ trace, number })}
        modes={modes}
        text={box}
      >
        {buttons}
        {isRunning && <Progress label={t("checking")} onCancel={work.cancel} />}
      </MarksReview>
    </DropZone>
  );
}
