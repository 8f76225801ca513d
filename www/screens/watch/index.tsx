import "./watch.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenToKeys } from "../../app/keys";
import { PATTERN_TOUR, stageAt, TOUR } from "../../app/lesson";
import { paced } from "../../app/pace";
import { isVoteDue } from "../../app/player";
import { suits } from "../../app/settings";
import { playing, problem, settings } from "../../app/state";
import { startTour } from "../../app/tour";
import { t } from "../../locales";
import { ending, happening, say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Sentence } from "../../ui/sentence";
import { Controls } from "../controls";
import { Panels } from "./panels";

function StepSentence(): VNode {
  const [scene, { problem: name, mode, tour }] = [paced.words.value, settings.value];
  const { frame } = scene;
  const isWaiting = !frame.done && !playing.value;
  const prompt = isWaiting && (frame.step === 0 ? t("press-to-start") : isVoteDue() && say(problem.value, "vote"));
  const offersLesson = isWaiting && frame.step === 0 && mode !== "embed" && !stageAt(tour);
  const isFirstLesson = suits(name, "tour", TOUR[0].id);
  // A screen reader hears each step that the user takes, but not every step of a playing search.
  return (
    <Sentence
      said={happening(problem.value, frame, scene)}
      ending={ending(problem.value, frame)}
      prompt={prompt}
      silent={playing.value}
    >
      {offersLesson && (
        <Button onClick={() => startTour(isFirstLesson ? TOUR[0] : PATTERN_TOUR[0])}>
          {t(isFirstLesson ? "tour-offer" : "tour-offer-pattern")}
        </Button>
      )}
    </Sentence>
  );
}

export function Watch(): VNode {
  useLayoutEffect(listenToKeys, []);
  return (
    <div class={`watch column ${paced.still.value ? "still" : ""}`}>
      <StepSentence />
      <Panels />
      <Controls />
    </div>
  );
}
