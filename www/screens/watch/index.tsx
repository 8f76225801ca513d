import "./watch.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenToKeys } from "../../app/keys";
import { PATTERN_TOUR, stageAt, TOUR } from "../../app/lesson";
import { paced } from "../../app/pace";
import { isVoteDue } from "../../app/player";
import { type Panel, suits } from "../../app/settings";
import { playing, point, pointed, problem, run, settings } from "../../app/state";
import { startTour } from "../../app/tour";
import { t } from "../../locales";
import { Counters } from "../../panels/counters";
import { stackWidthOf } from "../../panels/stack";
import { countersOf, ending, happening, say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Sentence } from "../../ui/sentence";
import { rem } from "../../ui/use-size";
import { Controls } from "../controls";
import { SearchStage } from "../search-stage";
import { Tabs } from "./tabs";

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

const TestState = (): VNode =>
  problem.value.state({ scene: paced.state.value, end: run.end.value, pointed: pointed.value, onPoint: point });
const StepCounters = (): VNode => <Counters counters={countersOf(problem.value, paced.words.value.frame.counts)} />;

export function Watch(): VNode {
  useLayoutEffect(listenToKeys, []);
  const { panels, picture } = settings.value;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const isTall = has("tabs") && !has("tree");
  const widths = { "--stack": rem(has("stack") ? stackWidthOf(problem.value) : 0), "--pictures": Number(picture) };
  return (
    <div class={`watch column ${paced.still.value ? "still" : ""}`}>
      <StepSentence />
      <div class={`panels ${has("tabs") ? (isTall ? "tabs-beside" : "tabs-below") : ""}`} style={widths}>
        <SearchStage picture={picture} stack={has("stack")} tree={has("tree")} />
        {(has("state") || has("counters")) && (
          <div class="figures row">
            {has("state") && <TestState />}
            {has("counters") && <StepCounters />}
          </div>
        )}
        {has("tabs") && <Tabs />}
      </div>
      <Controls />
    </div>
  );
}
