import "./watch.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenToKeys } from "../../app/keys";
import { paced } from "../../app/pace";
import { isVoteDue } from "../../app/player";
import type { Panel } from "../../app/settings";
import { playing, point, pointed, problem, run, settings } from "../../app/state";
import { t } from "../../locales";
import { Counters } from "../../panels/counters";
import { countersOf, ending, happening, say } from "../../problems/narration";
import { Sentence } from "../../ui/sentence";
import { Controls } from "../controls";
import { SearchStage } from "../search-stage";
import { Tabs } from "./tabs";

function StepSentence(): VNode {
  const { frame, facts } = paced.words.value;
  const isWaiting = !frame.done && !playing.value;
  const prompt = isWaiting && (frame.step === 0 ? t("press-to-start") : isVoteDue() && say(problem.value, "vote"));
  // A screen reader hears each step that the user takes, but not every step of a playing search.
  return (
    <Sentence
      said={happening(problem.value, frame, facts)}
      ending={ending(problem.value, frame)}
      prompt={prompt}
      silent={playing.value}
    />
  );
}

const TestState = (): VNode =>
  problem.value.state({ scene: paced.state.value, end: run.end.value, pointed: pointed.value, onPoint: point });
const StepCounters = (): VNode => <Counters counters={countersOf(problem.value, paced.words.value.frame.counts)} />;

export function Watch(): VNode {
  useLayoutEffect(listenToKeys, []);
  const has = (panel: Panel): boolean => settings.value.panels.includes(panel);
  const tabsBelow = has("tabs") && has("tree");
  return (
    <div class={`watch column ${paced.still.value ? "still" : ""}`}>
      <StepSentence />
      <SearchStage stack={has("stack")} tree={has("tree")}>
        {has("tabs") && <Tabs />}
      </SearchStage>
      <div class={`lower ${tabsBelow ? "with-tabs" : ""}`}>
        {(has("state") || has("counters")) && (
          <div class="figures row">
            {has("state") && <TestState />}
            {has("counters") && <StepCounters />}
          </div>
        )}
        {tabsBelow && <Tabs />}
      </div>
      <Controls />
    </div>
  );
}
