// Watch, the page's own view: the sentence, the panels and the controls.
import "./watch.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { guideOf } from "../app/features";
import { listenToKeys } from "../app/keyboard";
import { changesToToggle, layoutOnScreen } from "../app/layout";
import { isBrisk, paced } from "../app/pace";
import { isAtEnd, isVoteDue } from "../app/player";
import { change, playing, problem, run, settings } from "../app/state";
import { t } from "../locales";
import { problemText } from "../problems/narration";
import { storyOf } from "../problems/story";
import { Button } from "../ui/button";
import { Sentence } from "../ui/sentence";
import { Controls } from "./controls";
import { Panels } from "./panels";

function StepSentence(): VNode {
  const scene = paced.words.value;
  const prompt = (): string | false => {
    if (scene.frame.step === 0) return t("press-to-start");
    // In a lesson, the next press may lead to the next stage instead.
    if (scene.climb === 0) return !guideOf(settings.value)?.takesNextPress() && t("press-to-climb");
    return isVoteDue() && problemText(problem.value, "vote");
  };
  // A screen reader hears each step that the user takes, but not every step of a playing search.
  return (
    <Sentence
      {...storyOf(problem.value, scene)}
      prompt={!playing.value && !isAtEnd() && prompt()}
      silent={playing.value}
    />
  );
}

function TabButtons(): VNode {
  const open = layoutOnScreen(settings.value).tab;
  return (
    <div class="tab-buttons">
      {(["table", "code"] as const).map((tab) => (
        <Button key={tab} aria-pressed={tab === open} onClick={() => change(changesToToggle(tab, settings.value))}>
          {t(`tab-${tab}`)}
        </Button>
      ))}
    </div>
  );
}

export function Watch(): VNode {
  useLayoutEffect(listenToKeys, []);
  const motion = paced.still.value ? "still" : isBrisk.value ? "brisk" : "";
  const isUnstarted = useComputed(() => run.step.value === 0).value;
  return (
    <div class={`watch column ${motion} ${isUnstarted ? "unstarted" : ""}`}>
      <StepSentence />
      <Panels />
      <Controls>
        <TabButtons />
      </Controls>
    </div>
  );
}
