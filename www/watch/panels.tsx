// Lays out the chosen panels of Watch, on the page or on a slide.
import "./panels.css";
import type { VNode } from "preact";
import { useFeed } from "../app/feed";
import { hasSpaceForCode, layoutOf } from "../app/layout";
import type { Panel } from "../app/settings";
import { point } from "../app/state";
import { t } from "../locales";
import { Counters } from "../panels/counters";
import { stackWidthOf } from "../panels/stack";
import { countersOf, eventText } from "../problems/narration";
import { rem } from "../ui/use-size";
import { CodeTab } from "./code-tab";
import { FoundTab } from "./found";
import { SearchStage } from "./search-stage";
import { TableTab } from "./table-tab";

const TABS = { code: CodeTab, table: TableTab, found: FoundTab };

function TestState(): VNode {
  const { paced, problem, run, pointed } = useFeed();
  return problem.value.state({ scene: paced.state.value, end: run.end.value, pointed: pointed.value, onPoint: point });
}

function StepCounters(): VNode {
  const { paced, problem } = useFeed();
  return <Counters counters={countersOf(problem.value, paced.words.value.frame.counts)} />;
}

export function Panels(): VNode {
  const { problem, run, settings, isSlide } = useFeed();
  const [{ picture }, hasRoom] = [settings.value, !isSlide && hasSpaceForCode(settings.value)];
  const { panels, tab } = layoutOf(settings.value, hasRoom);
  const has = (panel: Panel): boolean => panels.includes(panel);
  const hasFigures = has("state") || has("counters");
  const Tab = tab && TABS[tab];
  const tabs = !has("tree") ? "tabs-beside" : hasRoom ? "tabs-after-tree" : "tabs-below";
  const widths = { "--stack": rem(has("stack") ? stackWidthOf(problem.value) : 0), "--pictures": Number(picture) };
  return (
    <div class="panel-room column">
      <div class={`panels ${tab ? `${tabs} with-${tab}` : ""} ${hasFigures ? "with-figures" : ""}`} style={widths}>
        <SearchStage picture={picture} stack={has("stack")} tree={has("tree")} />
        {Tab && (
          <section class="tabs column" aria-label={t("panel-tabs")}>
            <Tab key={run.key.value} />
            {tab === "table" && <p class="state-key">{eventText(problem.value, "state-key")}</p>}
          </section>
        )}
        {hasFigures && (
          <div class="figures row">
            {has("state") && <TestState />}
            {has("counters") && <StepCounters />}
          </div>
        )}
      </div>
    </div>
  );
}
