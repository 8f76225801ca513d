// The puzzle's screen: the board, the sentence about whether it can be completed, and the controls.
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Exportable } from "../../../app/exportable";
import { runJobAtOnce } from "../../../app/jobs/runner";
import { change, settings } from "../../../app/state";
import { useTask } from "../../../app/task";
import type { Outlook } from "../../../engine/core";
import { type SentenceParts, sentenceOf, t } from "../../../locales";
import { Board } from "../../../problems/queens/board/board";
import { clashing } from "../../../problems/queens/narration";
import { notationOf } from "../../../problems/queens/notation";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { Options } from "../../../ui/menu";
import { Progress } from "../../../ui/progress";
import { Sentence } from "../../../ui/sentence";
import { SettingToggle } from "../../../watch/setting";
import { JOBS } from "../jobs/jobs";
import { runJob } from "../jobs/run";
import { PuzzlePicker } from "./picker";
import {
  askForHint,
  board,
  boardHistory,
  chooseTool,
  inspection,
  isBare,
  isSet,
  makeQueensGiven,
  pick,
  remarkOrHint,
  savedWork,
  tool,
  undo,
} from "./state";

/** Up to this size, counting the completions takes a few milliseconds, so it is done without a worker. */
const MAX_QUICK_N = 10;

/** Returns the sentence that says whether a board with no clash can be completed, and in how many ways. */
function prospects(
  { count = 0, exact = false }: Partial<Outlook> = {},
  running: boolean,
  stuck: boolean,
): SentenceParts {
  if (stuck || (exact && count === 0)) return sentenceOf("undo", "puzzle-dead-end", { stuck });
  if (running) return sentenceOf("", "puzzle-counting", { count });
  return count ? sentenceOf("place", "puzzle-completions", { count, exact }) : sentenceOf("", "puzzle-unknown");
}

export function Puzzle(): VNode {
  const { lines, quiet } = settings.value;
  const [puzzle, notation] = [board.value, notationOf(settings.value)];
  const { n, given, queens } = puzzle;
  const { clashes, attacked, state, culprit } = inspection.value;
  const quick = useMemo(
    () => (!culprit && n <= MAX_QUICK_N ? runJobAtOnce(JOBS.completions, puzzle) : undefined),
    [puzzle],
  );
  const work = useTask<Outlook>(puzzle, !culprit && !quick, (cancel, report) =>
    runJob("completions", puzzle, cancel, report),
  );
  const [outlook, running] = [quick ?? work.value, work.state === "running"];
  const drawing = useRef<HTMLDivElement>(null);

  const [wantsHint, remark] = remarkOrHint.value === "hint" ? [true] : [false, remarkOrHint.value];
  const hint = wantsHint && (culprit ? ({ kind: "clash", square: culprit } as const) : outlook?.hint);
  const hinted = hint && "square" in hint ? hint : undefined;
  const all = [...given, ...queens];
  const withheld = quiet && state === "open" && !wantsHint;
  const verdict = {
    solved: () => sentenceOf("solution", "puzzle-solved", { n }),
    clash: () => ({ tone: "reject", lead: t("puzzle-clash"), rest: clashing(clashes, notation) }),
    stuck: () => prospects(outlook, running, true),
    open: () =>
      withheld
        ? sentenceOf("", "puzzle-goal", { n, placed: all.length, left: n - all.length })
        : prospects(outlook, running, false),
  }[state]();
  const hopeless = !withheld && outlook?.hint?.kind === "hopeless";
  const advice = hopeless
    ? t("puzzle-hopeless")
    : queens.length
      ? state === "stuck" && t("puzzle-take-back")
      : t(`tool-${isBare.value ? "queen" : tool.value}.how`);
  const prompt = hint
    ? t(`hint-${hint.kind}`, { at: hinted && notation.square(hinted.square) })
    : wantsHint
      ? t("hint-none")
      : advice;

  return (
    <div class="activity column">
      <Sentence parts={remark ?? verdict} prompt={!remark && state !== "solved" && prompt} />
      <div class="desk puzzle">
        <div class="large-board" ref={drawing}>
          <Exportable fileName={`queens-${n}-puzzle`} title={t("activity-puzzle")}>
            <Board
              {...puzzle}
              notation={notation}
              queens={all}
              solved={state === "solved"}
              attacked={lines ? attacked : []}
              attacks={clashes.map((clash) => clash.queens)}
              spot={
                hinted && { square: hinted.square, kind: hinted.kind === "place" ? "place" : "tried", key: `${all}` }
              }
              label={t("queens-picture")}
              onPick={pick}
            />
          </Exportable>
        </div>
        {!isBare.value && (
          <div class="side column">
            <Options id="tool" of={["queen", "block"]} value={tool.value} onChoose={chooseTool} />
            <div class="row">
              <Button class="primary" onClick={askForHint}>
                {t("hint")}
              </Button>
              <Button aria-disabled={boardHistory.value.length < 2} onClick={undo}>
                {t("puzzle-undo")}
              </Button>
              <Button onClick={() => makeQueensGiven("watch")}>{t("puzzle-watch")}</Button>
            </div>
            <div class="row">
              <Button onClick={() => change({ queens: [] })}>{t("puzzle-restart")}</Button>
              <Button onClick={() => change({ given: [], blocked: [] })}>
                {t(isSet.value ? "puzzle-leave" : "puzzle-empty")}
              </Button>
              <Button onClick={() => makeQueensGiven("practise")}>{t("puzzle-fix")}</Button>
              <BringBack what="queens" count={savedWork.otherCount} onClick={savedWork.bringBack} />
            </div>
            <div class="row switches">
              <SettingToggle name="lines" />
              <SettingToggle name="quiet" />
            </div>
            <PuzzlePicker onOpen={() => drawing.current?.scrollIntoView({ block: "nearest" })} />
            {running && !withheld && (
              <Progress label={t("puzzle-so-far", { count: outlook?.count ?? 0 })} onCancel={work.cancel} />
            )}
          </div>
        )}
      </div>
    </div>
  );
}
