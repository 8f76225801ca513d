import "../../panels/tabs.css";
import { useComputed } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFeed } from "../../app/feed";
import { kindOf, PANELS } from "../../app/settings";
import { change, goToStep } from "../../app/state";
import { compact, t } from "../../locales";
import { ListingView } from "../../panels/code/listing-view";
import { DryRun } from "../../panels/dry-run";
import { FoundCard } from "../../panels/found";
import { columnsOf, rowsOf } from "../../problems/dry-run";
import { say } from "../../problems/narration";
import { Button, IconButton } from "../../ui/button";
import { keysOf, range } from "../../ui/lists";
import { Memo } from "../../ui/memo";
import { Menu } from "../../ui/menu";
import { SettingOptions } from "../setting";

/** How many pages back a list has been turned. It returns to its end when `latest` changes. */
function usePages(latest: number): [back: number, pager: (hasEarlier: boolean) => VNode | false] {
  const [paged, setPaged] = useState({ latest, back: 0 });
  const back = paged.latest === latest ? paged.back : 0;
  const pager = (hasEarlier: boolean): VNode | false =>
    (hasEarlier || back > 0) && (
      <>
        <IconButton
          name="back"
          label={t("earlier")}
          onClick={() => setPaged({ latest, back: back + Number(hasEarlier) })}
        />
        <IconButton name="step" label={t("later")} onClick={() => setPaged({ latest, back: Math.max(0, back - 1) })} />
      </>
    );
  return [back, pager];
}

/** A ref for a box that scrolls to its end whenever `content` changes. */
function useEndInView<Box extends HTMLElement>(content: unknown[]): RefObject<Box | null> {
  const box = useRef<Box>(null);
  // Once every panel has been drawn, so that the page is laid out only once.
  useLayoutEffect(() => queueMicrotask(() => box.current?.scrollTo(0, box.current.scrollHeight)), content);
  return box;
}

function CodeTab(): VNode {
  const { paced, problem, settings } = useFeed();
  const [shown, { lang }] = [problem.value, settings.value];
  const lines = useMemo(() => shown.listing(lang), [shown]);
  const language = t(`lang-${lang}`);
  const tools = (): VNode => (
    <div class="tab-tools">
      <Menu label={language} purpose={t("lang")}>
        <SettingOptions name="lang" list of={kindOf(settings.value).languages} />
        {shown.canCount && <SettingOptions name="program" of={["boards", "count"]} />}
      </Menu>
    </div>
  );
  return (
    <>
      <Memo on={[shown]} draw={tools} />
      {lines ? (
        <ListingView lines={lines} label={t("tab-code")} event={paced.tabs.value.frame.event} showMistake />
      ) : (
        <div class="tab-note">
          <p>{say(shown, "no-listing", { language })}</p>
          <Button onClick={() => change({ lang: "python" })}>{t("show-python")}</Button>
        </div>
      )}
    </>
  );
}

/** Judged by the latest rows, since a row is one line high on an empty board and five at n=16. `NaN` with no rows. */
function rowsHeldBy(box: Element | null): number {
  const [head, ...rows] = Array.from(box?.querySelectorAll("tr") ?? [], (row) => row.clientHeight);
  const latest = rows.slice(-4);
  const room = (box?.clientHeight ?? 0) - (head ?? 0);
  return Math.max(1, Math.ceil((room * latest.length) / latest.reduce((sum, height) => sum + height, 0)));
}

/** One page of rows, so that a table of billions costs no more than a short one. */
function TableTab(): VNode {
  const { paced, problem, run, settings } = useFeed();
  const [{ step }, { detail, panels }] = [paced.tabs.value.frame, settings.value];
  const hasTree = panels.includes("tree");
  const [{ rows }, rowsInView] = [paced.pageSizes.value, useRef(1)];
  const size = rows === "in view" ? rowsInView.current : rows;
  const [back, pager] = usePages(step);
  const [after = 0, until = 0] = [back + 1, back].map((pages) => run.entryEnd(detail, -pages * size));
  const entries = run.entries(detail, after, until, size);
  const box = useEndInView<HTMLDivElement>([after, until, detail, hasTree]);
  useLayoutEffect(() => queueMicrotask(() => (rowsInView.current = rowsHeldBy(box.current) || rowsInView.current)));
  const numbered = detail === "summary" && entries.every(({ number }) => number !== undefined);
  const swap = (): boolean =>
    change({ panels: PANELS.filter((panel) => panels.includes(panel) !== (panel === "tree")) });
  return (
    <>
      <div class="tab-tools">
        {pager(after > 0)}
        <Button onClick={swap}>{t(hasTree ? "table-enlarge" : "table-shrink")}</Button>
      </div>
      <div class="dry-run" ref={box}>
        <DryRun
          columns={columnsOf(problem.value, numbered)}
          rows={rowsOf(problem.value, detail, entries)}
          step={step}
          onGo={goToStep}
        />
        {entries.length === 0 && <p class="tab-note">{t("table-empty")}</p>}
      </div>
    </>
  );
}

function FoundTab(): VNode {
  const { paced, problem, run, settings } = useFeed();
  const [shown, { counts, step }] = [problem.value, paced.tabs.value.frame];
  const [[back, pager], size] = [usePages(counts.solutions), paced.pageSizes.value.found];
  const last = counts.solutions - back * size;
  const first = Math.max(1, last - size + 1);
  const count = Math.max(0, last - first + 1);
  const box = useEndInView<HTMLUListElement>([first, count]);
  // A faulty program's records can change at any step.
  const found = useMemo(() => run.found(first, count), [first, count, settings.value.mistake && step]);
  if (found.length === 0) return <p class="tab-note">{t("found-none")}</p>;
  const levels = range(shown.levels.count);
  return (
    <>
      <div class="tab-tools">{pager(first > 1)}</div>
      <ul class="found wrap" ref={box}>
        {found.map((solution, index) => {
          const options = new Map(
            solution.chosen.map(shown.split).map(([level, option]) => [level, shown.optionLabel(option)]),
          );
          return (
            <FoundCard
              key={index}
              {...solution}
              picture={shown.mini({ chosen: solution.chosen })}
              onGo={goToStep}
              levels={[say(shown, "levels"), ...levels.map(shown.levelLabel)]}
              options={[say(shown, "options"), ...levels.map((level) => options.get(level) ?? shown.implied ?? "_")]}
            />
          );
        })}
      </ul>
    </>
  );
}

const TABS = { code: CodeTab, table: TableTab, found: FoundTab };

export function Tabs(): VNode {
  const { paced, run, settings } = useFeed();
  const { tab } = settings.value;
  const solutions = useComputed(() => paced.tabs.value.frame.counts.solutions).value;
  const Tab = TABS[tab];
  return (
    <section class="tabs" aria-label={t("panel-tabs")}>
      <div class="tab-list text-tabs">
        {keysOf(TABS).map((name) => (
          <Button key={name} aria-pressed={name === tab} onClick={() => change({ tab: name })}>
            {t(`tab-${name}`, { count: compact(solutions) })}
          </Button>
        ))}
      </div>
      <Tab key={run.key.value} />
    </section>
  );
}
