// The tab that shows the dry run's table.
import "./table-tab.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFeed } from "../app/feed";
import { DETAILS } from "../app/settings";
import { change, goToStep } from "../app/state";
import { t } from "../locales";
import { cellsOf, DryRun } from "../panels/dry-run";
import { briefRowOf, columnsOf, rowsOf } from "../problems/dry-run";
import { problemText } from "../problems/narration";
import { Options } from "../ui/menu";
import { useBox } from "../ui/use-size";
import { Pager, useTurnedPages } from "./pager";
import { slot } from "./slot";
import { useGradualRows } from "./use-gradual-rows";

/** The whole 4-queens search fits one page of this many rows. During fast play, only the rows in view are drawn. */
const PAGE = 80;

/**
 * Returns how many rows fit in the box, or `NaN` if it has none. It measures the latest rows, because a row is one line
 * high on an empty board and five at n=16.
 */
function rowsHeldBy(box: Element | null): number {
  const [head, ...rows] = Array.from(box?.querySelectorAll("tr") ?? [], (row) => row.clientHeight);
  const latest = rows.slice(-4);
  const room = (box?.clientHeight ?? 0) - (head ?? 0);
  return Math.max(1, Math.ceil((room * latest.length) / latest.reduce((sum, height) => sum + height, 0)));
}

/** Draws one page of rows, so that a table of billions of rows costs no more than a short one. */
export function TableTab(): VNode {
  const feed = useFeed();
  const [{ paced, run }, problem, { detail }] = [feed, feed.problem.value, feed.settings.value];
  const { step } = paced.tabs.value.frame;
  const rowsInView = useRef(1);
  const size = paced.isFast.value ? rowsInView.current : PAGE;
  const [back, turnTo] = useTurnedPages(step);
  const [after = 0, until = 0] = [back + 1, back].map((pages) => run.entryEnd(detail, -pages * size));
  const entries = run.entries(detail, after, until, size);
  const drawn = useGradualRows(entries);
  const [box, boxSize] = useBox<HTMLDivElement>();
  // Scrolling waits until every panel has been drawn, so that the page is laid out only once.
  useLayoutEffect(
    () => queueMicrotask(() => box.current?.scrollTo(0, box.current.scrollHeight)),
    [after, until, detail, boxSize, drawn.length],
  );
  useLayoutEffect(() => queueMicrotask(() => (rowsInView.current = rowsHeldBy(box.current) || rowsInView.current)));
  const columns = columnsOf(problem, detail === "summary" && entries.every(({ number }) => number !== undefined));

  return (
    <>
      <div class="tab-tools">
        <Options
          id="detail"
          of={DETAILS.toReversed()}
          value={detail}
          onChoose={(detail) => change({ detail, tab: "table" })}
        />
        <Pager
          earlier={after > 0 ? () => turnTo(back + 1) : undefined}
          later={back > 0 ? () => turnTo(back - 1) : undefined}
        />
        {slot("tableTools", {
          cells: () => [columns, ...rowsOf(problem, detail, entries).map(cellsOf)],
          isEmpty: entries.length === 0,
          step: until,
          page: `${after} ${until} ${detail}`,
          select: () => box.current && getSelection()?.selectAllChildren(box.current),
        })}
      </div>
      <div class={`dry-run brief by-${detail}`} ref={box}>
        <DryRun
          columns={[...columns.slice(0, 2), t("column-move"), t("column-why")]}
          rows={drawn.map((entry) => briefRowOf(problem, detail, entry))}
          step={step}
          onGo={goToStep}
        />
        {entries.length === 0 && !feed.isSlide && <p class="tab-note">{t("table-empty", { detail })}</p>}
        {entries.length === 1 && after === 0 && <p class="tab-note">{problemText(problem, "state-note")}</p>}
      </div>
    </>
  );
}
