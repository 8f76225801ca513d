import "../../panels/tabs.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { paced } from "../../app/pace";
import { rowsIn } from "../../app/player";
import { kindOf } from "../../app/settings";
import { change, goToStep, problem, run, settings } from "../../app/state";
import { compact, t } from "../../locales";
import { ListingView } from "../../panels/code/listing-view";
import { DryRun } from "../../panels/dry-run";
import { FoundCard } from "../../panels/found";
import { columnsOf, rowOf, say } from "../../problems/narration";
import { Button, IconButton } from "../../ui/button";
import { keysOf, range } from "../../ui/lists";
import { Menu } from "../../ui/menu";
import { SettingOptions } from "../setting";

/** As many rows as the panel shows without scrolling. */
const ROWS_IN_VIEW = 6;

/**
 * The last `size` of `total` items, numbered from 1, with buttons to page back through the rest and a
 * ref that scrolls to the last. A list of billions costs no more than a short one.
 */
function usePage<Box extends HTMLElement>(total: number, size: number, inView: number) {
  const [paged, setPaged] = useState({ total, pages: 0 });
  const pages = paged.total === total ? paged.pages : 0;
  const first = Math.max(1, total - (pages + 1) * size + 1);
  const count = total - pages * size - first + 1;
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    if (count > inView) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [first, count]);
  const turn = (by: number) => () =>
    setPaged({ total, pages: Math.max(0, Math.min(pages + by, Math.ceil(total / size) - 1)) });
  const pager = total > size && (
    <div class="tab-tools">
      <IconButton name="back" label={t("earlier")} onClick={turn(1)} />
      <IconButton name="step" label={t("later")} onClick={turn(-1)} />
    </div>
  );
  return { first, count, pager, box };
}

function CodeTab(): VNode {
  const [shown, { lang }] = [problem.value, settings.value];
  const lines = useMemo(() => shown.listing(lang), [shown]);
  const language = t(`lang-${lang}`);
  return (
    <>
      <div class="tab-tools">
        <Menu label={language} purpose={t("lang")} opens="up">
          <SettingOptions name="lang" list of={kindOf(settings.value).languages} />
          {shown.canCount && <SettingOptions name="program" of={["boards", "count"]} />}
        </Menu>
      </div>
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

function TableTab(): VNode {
  const { counts, step } = paced.tabs.value.frame;
  const [goal, total] = rowsIn(counts, settings.value.detail);
  const { first, count, pager, box } = usePage<HTMLDivElement>(total, paced.pageSizes.value.rows, ROWS_IN_VIEW);
  const rows = run.frames(goal, first, count).map((frame) => rowOf(problem.value, frame));
  return (
    <>
      {pager}
      <div class="dry-run" ref={box}>
        <DryRun columns={columnsOf(problem.value)} rows={rows} step={step} onGo={goToStep} />
        {rows.length === 0 && <p class="tab-note">{t("table-empty")}</p>}
      </div>
    </>
  );
}

function FoundTab(): VNode {
  const [shown, { counts, step }] = [problem.value, paced.tabs.value.frame];
  const { first, count, pager, box } = usePage<HTMLUListElement>(counts.solutions, paced.pageSizes.value.found, 1);
  // A faulty program's records can change at any step.
  const found = useMemo(() => run.found(first, count), [first, count, settings.value.mistake && step]);
  if (found.length === 0) return <p class="tab-note">{t("found-none")}</p>;
  const levels = range(shown.levels.count);
  return (
    <>
      {pager}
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
              options={[say(shown, "options"), ...levels.map((level) => options.get(level) ?? "_")]}
            />
          );
        })}
      </ul>
    </>
  );
}

const TABS = { code: CodeTab, table: TableTab, found: FoundTab };

export function Tabs(): VNode {
  const { tab } = settings.value;
  const Tab = TABS[tab];
  return (
    <section class="tabs" aria-label={t("panel-tabs")}>
      <div class="tab-list text-tabs">
        {keysOf(TABS).map((name) => (
          <Button key={name} aria-pressed={name === tab} onClick={() => change({ tab: name })}>
            {t(`tab-${name}`, { count: compact(paced.tabs.value.frame.counts.solutions) })}
          </Button>
        ))}
      </div>
      <Tab key={run.key.value} />
    </section>
  );
}
