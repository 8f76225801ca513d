// The chosen panels of Watch, on the page or on a slide.
import type { VNode } from "preact";
import { useFeed } from "../../app/feed";
import type { Panel } from "../../app/settings";
import { point } from "../../app/state";
import { Counters } from "../../panels/counters";
import { stackWidthOf } from "../../panels/stack";
import { countersOf } from "../../problems/narration";
import { rem } from "../../ui/use-size";
import { SearchStage } from "../search-stage";
import { Tabs } from "./tabs";

function TestState(): VNode {
  const { paced, problem, run, pointed } = useFeed();
  return problem.value.state({ scene: paced.state.value, end: run.end.value, pointed: pointed.value, onPoint: point });
}

function StepCounters(): VNode {
  const { paced, problem } = useFeed();
  return <Counters counters={countersOf(problem.value, paced.words.value.frame.counts)} />;
}

export function Panels(): VNode {
  const { problem, settings } = useFeed();
  const { panels, picture } = settings.value;
  const has = (panel: Panel): boolean => panels.includes(panel);
  const isTall = has("tabs") && !has("tree");
  const hasFigures = has("state") || has("counters");
  const tabs = has("tabs") ? (isTall ? "tabs-beside" : "tabs-below") : "";
  const widths = { "--stack": rem(has("stack") ? stackWidthOf(problem.value) : 0), "--pictures": Number(picture) };
  return (
    <div class={`panels ${tabs} ${hasFigures ? "with-figures" : ""}`} style={widths}>
      <SearchStage picture={picture} stack={has("stack")} tree={has("tree")} />
      {hasFigures && (
        <div class="figures row">
          {has("state") && <TestState />}
          {has("counters") && <StepCounters />}
        </div>
      )}
      {has("tabs") && <Tabs />}
    </div>
  );
}
