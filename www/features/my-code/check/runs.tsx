// Draws a student's trace with Watch's board, stack and tree, and the right search below it.
import "./runs.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useExportable } from "../../../app/exportable";
import { listenToKeys } from "../../../app/keyboard";
import { paced } from "../../../app/pace";
import type { Run } from "../../../app/run";
import { goToStep } from "../../../app/state";
import { gap, type SentenceParts, sentenceOf, t } from "../../../locales";
import { queens, setupOf } from "../../../problems/queens";
import { Board } from "../../../problems/queens/board/board";
import { pictureOf, type QueensScene } from "../../../problems/queens/board/picture";
import { explain } from "../../../problems/queens/narration";
import { notationOf } from "../../../problems/queens/notation";
import { Button } from "../../../ui/button";
import { has, samePair } from "../../../ui/lists";
import type { HighlightedLine } from "../../practise";
import { OwnStage } from "../../practise";
import { ownRun, partnerRun, replay, showReplay } from "./replay";
import { attackOn, type RunReport, type TracePlayback } from "./trace-report";

/** The tree's width is limited, because the text box leaves less room than in Watch and the board matters more. */
const TREE = { share: 0.38, least: 180 };
/**
 * The bands here are so low that a stack frame often has room for only one line of text, so the stack must be wider.
 */
const MIN_STACK_WIDTH = 190;

/**
 * Describes a result with `describe`, and shows its trace. Returns the description, with the line to highlight for
 * the step on screen.
 */
export function useRunReport<T>(
  result: T | undefined,
  describe: (result: T) => RunReport | undefined,
): { followed?: RunReport | undefined; marked?: HighlightedLine | undefined } {
  const followed = useMemo(() => (result === undefined ? undefined : describe(result)), [result]);
  const playable = followed?.playable;
  useLayoutEffect(
    () => playable && showReplay(playable.replay, setupOf(playable.settings), playable.opensAt),
    [playable],
  );
  useLayoutEffect(() => playable && listenToKeys(), [playable]);
  const frame = playable && replay.value === playable.replay ? ownRun.scene.value.frame : undefined;
  const line = followed?.lineAt(frame?.step ?? 0);
  const isWrong = frame && frame.step === playable?.replay.fault?.step;
  const tone = isWrong ? "fault" : (frame?.event?.kind ?? "place");
  return { followed, marked: line ? { line, tone } : undefined };
}

/**
 * Returns a short caption for the step. Watch's sentences are not used, because they would claim that each move is
 * right.
 */
function captionOf(scene: QueensScene, { settings }: TracePlayback): SentenceParts {
  const { event, choice } = scene.frame;
  const notation = notationOf(settings);
  const args = { at: choice && notation.square(choice) };
  switch (event?.kind) {
    case "place": {
      const clash = scene.facts.clashes.find(({ queens }) => samePair(queens[1], choice));
      const attacker = clash && { row: clash.queens[0][0], col: clash.queens[0][1], line: clash.line };
      const rest = attacker || has(settings.blocked, [event.row, event.col]) ? attackOn(attacker, notation) : "";
      return { ...sentenceOf(rest ? "fail" : "place", "trace-place", args), rest };
    }
    case "reject":
      return sentenceOf("reject", "queens-reject", { ...args, reason: explain(event, notation) });
    case "undo":
      return sentenceOf("undo", "trace-undo", args);
    case undefined:
      return sentenceOf("", "trace-start");
    default: {
      const isSolution = event?.kind === "solution" && scene.facts.clashes.length === 0;
      return sentenceOf(isSolution ? "solution" : "fail", "trace-ending", { isSolution, ...scene.frame.counts });
    }
  }
}

function RunStage({ run, playable }: { run: Run; playable: TracePlayback }): VNode {
  const { settings, replay, compared } = playable;
  const isOwn = run === ownRun;
  const problem = useMemo(() => ({ ...queens.problemOf(settings), results: undefined }), [playable]);
  const scene = run.scene.value as QueensScene;
  const { frame } = scene;
  const { fault } = replay;
  const isMissed = isOwn && fault?.step === frame.step && ["skipped", "unfinished"].includes(fault.cause);
  const { tone, lead, rest } = captionOf(scene, playable);
  const title = t(isOwn ? "trace-own" : "trace-partner");
  const board = (): VNode => (
    <Board
      {...pictureOf(scene, settings, notationOf(settings))}
      read={[]}
      lit={isMissed ? [fault.square] : []}
      label={problem.vector(frame.chosen)}
    />
  );
  useExportable(isOwn && { fileName: `${problem.fileName}-trace-step-${frame.step}`, title, picture: board() });
  return (
    <section class="run column" aria-label={title}>
      <header>
        <h2 class="title">{title}</h2>
        <p>
          <b class={tone}>{lead}</b>
          {gap()}
          {rest}
        </p>
        {isOwn && fault && fault.step !== frame.step && (
          <Button onClick={() => goToStep(fault.step)}>{t("trace-return")}</Button>
        )}
      </header>
      <OwnStage
        {...{ run, problem, settings, scene }}
        picture={board()}
        // When two searches are compared, both trees are folded, so that they look alike even if their lengths differ.
        folded={compared}
        room={TREE}
        minStackWidth={MIN_STACK_WIDTH}
        onGoToStep={isOwn ? goToStep : undefined}
      />
    </section>
  );
}

export function Runs({ playable }: { playable: TracePlayback }): VNode | null {
  if (replay.value !== playable.replay) return null;
  return (
    <div class={`runs column ${paced.still.value ? "still" : ""}`} key={ownRun.key.value}>
      <RunStage run={ownRun} playable={playable} />
      {playable.compared && <RunStage run={partnerRun} playable={playable} />}
    </div>
  );
}
