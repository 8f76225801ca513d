import "./tabs.css";
import type { VNode } from "preact";
import { useInTurn } from "../../hurry";
import { change, run, settings } from "../../state";
import { text } from "../../text";
import { compact } from "../../text/words";
import { CodeTab } from "./code";
import { DryRun } from "./dry-run";
import { FoundList } from "./found";

const TABS = { code: CodeTab, table: DryRun, found: FoundList };

export function Tabs(): VNode {
  const { tab } = settings.value;
  const found = compact(useInTurn("tabs", run.value.scene).frame.counts.solutions);
  const names = { code: text.watch.code, table: text.watch.table, found: text.watch.found(found) };
  const Tab = TABS[tab];
  return (
    <section class="tabs" aria-label={text.watch.tabsLabel}>
      <div class="tab-list">
        {(["code", "table", "found"] as const).map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => change({ tab: name })}>
            {names[name]}
          </button>
        ))}
      </div>
      <Tab key={run.value} />
    </section>
  );
}
