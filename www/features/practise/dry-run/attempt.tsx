// The screen on which a student makes the moves of a dry run. Only a free dry run says whether a choice is safe.
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Settings } from "../../../app/settings";
import { runByHand, type Try } from "../../../engine/core";
import { type SentenceParts, t } from "../../../locales";
import { type AnySnapshot, eventSentence, levelArgs, pickOf, problemText } from "../../../problems/narration";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { Sentence } from "../../../ui/sentence";
import { handSetupOf } from "../entry/tries";
import { withCallBegun } from "../predict/quiz";
import { type HandRun, HandStage, HandTable, useHandRun } from "./parts";
import { savedTries, whyNot } from "./state";

/** Returns the sentence about the latest move, or the instructions if no move has been made. */
function latest({ problem, settings: { free } }: HandRun, frame: AnySnapshot): SentenceParts {
  const { event, choice } = frame;
  const start = free ? "hand-start-free" : "hand-start";
  if (!event) return { tone: "", lead: problemText(problem, start), rest: problemText(problem, `${start}.rest`) };
  if (free && event.kind !== "undo") return eventSentence(problem, frame);
  const move = problemText(problem, "hand-move", { act: event.kind, at: choice && pickOf(problem, choice) });
  return { tone: event.kind, lead: t("hand-made", { move }), rest: "" };
}

interface AttemptProps {
  settings: Settings;
  onTries: (tries: Try[]) => void;
  /** Homework leaves this out, which hides both Start again and the button that brings back replaced moves. */
  onRestart?: () => void;
  modes?: VNode;
  /** The button that ends the attempt. It is shown after the other controls. */
  children?: ComponentChildren;
}

export function Attempt({ settings, onTries, onRestart, modes, children }: AttemptProps): VNode {
  const { tries, free, stop } = settings;
  const { script, level } = useMemo(() => runByHand(handSetupOf(settings), tries, free), [settings]);
  const played = useHandRun(settings, script, script.length);
  const { run, problem } = played;
  const [refusal, setRefusal] = useState<{ settings: Settings; why: string }>();
  const make = (wanted: Try): void => {
    const why = whyNot(played.settings, wanted);
    if (why) setRefusal({ settings, why });
    else onTries([...tries, wanted]);
  };
  const scene = withCallBegun(run.scene.value, level ?? problem.levels.count);
  const isRefused = refusal?.settings === settings;
  const asked = { ...levelArgs(problem, level), free, canUndo: scene.calls.length > 1 };
  return (
    <div class="activity column by-hand">
      <Sentence
        parts={isRefused ? { tone: "undo", lead: t("hand-refused"), rest: refusal.why } : latest(played, scene.frame)}
        prompt={!isRefused && problemText(problem, "hand-ask", asked)}
      />
      <div class="hand-desk">
        {modes}
        <HandStage played={played} scene={scene} onPick={make} unjudged={!free} />
        <HandTable played={played} />
      </div>
      <div class="controls">
        <Button class="primary" onClick={() => make("b")}>
          {t("predict-backtrack")}
        </Button>
        <Button aria-disabled={tries.length === 0} onClick={() => onTries(tries.slice(0, -1))}>
          {t("hand-take-back")}
        </Button>
        {onRestart && (
          <Button aria-disabled={tries.length === 0} onClick={onRestart}>
            {t("predict-restart")}
          </Button>
        )}
        {onRestart && <BringBack what="moves" count={savedTries.otherCount} onClick={savedTries.bringBack} />}
        <span class="note">{!free && t("hand-goal", { stop, blocks: settings.blocked.length })}</span>
        {children}
      </div>
    </div>
  );
}
