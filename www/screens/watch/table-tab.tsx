import "./table-tab.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../app/exports";
import { useFeed } from "../../app/feed";
import { DETAILS } from "../../app/settings";
import { change, goToStep, notify } from "../../app/state";
import { cellsOf } from "../../export/excerpt";
import { subjectOf } from "../../export/file";
import { tableFileOf } from "../../export/files";
import { TABLES, toTsv } from "../../export/tables";
import { t } from "../../locales";
import { DryRun } from "../../panels/dry-run";
import { briefRowOf, columnsOf, rowsOf } from "../../problems/dry-run";
import { say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { keysOf } from "../../ui/lists";
import { Menu, MenuItem, Options } from "../../ui/menu";
import { useBox } from "../../ui/use-size";
import { Pager, useTurnedPages } from "./pager";

/** The whole 4-queens run fits one page of rows. At speed, only those in view are drawn. */
const PAGE = 80;

/** Judged by the latest rows, since a row is one line high on an empty board and five at n=16. `NaN` with no rows. */
function rowsHeldBy(box: Element | null): number {
  const [head, ...rows] = Array.from(box?.querySelectorAll("tr") ?? [], (row) => row.clientHeight);
  const latest = rows.slice(-4);
  const room = (box?.clientHeight ?? 0) - (head ?? 0);
  return Math.max(1, Math.ceil((room * latest.length) / latest.reduce((sum, height) => sum + height, 0)));
}

/** One page of rows, so that a table of billions costs no more than a short one. */
export function TableTab(): VNode {
  const feed = useFeed();
  const [{ paced, run }, problem, { detail }] = [feed, feed.problem.value, feed.settings.value];
  const { step } = paced.tabs.value.frame;
  const rowsInView = useRef(1);
  const size = paced.isFast.value ? rowsInView.current : PAGE;
  const [back, turnTo] = useTurnedPages(step);
  const [after = 0, until = 0] = [back + 1, back].map((pages) => run.entryEnd(detail, -pages * size));
  const entries = run.entries(detail, after, until, size);
  const [box, boxSize] = useBox<HTMLDivElement>();
  // Once every panel has been drawn, so that the page is laid out only once.
  useLayoutEffect(
    () => queueMicrotask(() => box.current?.scrollTo(0, box.current.scrollHeight)),
    [after, until, detail, boxSize],
  );
  useLayoutEffect(() => queueMicrotask(() => (rowsInView.current = rowsHeldBy(box.current) || rowsInView.current)));
  const columns = columnsOf(problem, detail === "summary" && entries.every(({ number }) => number !== undefined));

  const cells = (): string[][] => [columns, ...rowsOf(problem, detail, entries).map(cellsOf)];
  const withRows = (action: () => void) => (): void => (entries.length > 0 ? action() : notify(t("export-no-steps")));
  const [copied, setCopied] = useState<string>();
  const page = `${after} ${until} ${detail}`;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(toTsv(cells()));
      setCopied(page);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      if (box.current) getSelection()?.selectAllChildren(box.current);
      notify(t("share-copy-by-hand"));
    }
  };
  const save = (format: keyof typeof TABLES): void =>
    download(tableFileOf(format, cells(), subjectOf({ problem, step: until })));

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
        <Button class="quiet" aria-live="polite" onClick={withRows(copy)}>
          {t(copied === page ? "table-copied" : "table-copy")}
        </Button>
        <Menu label={t("export")} quiet>
          <div class="menu-actions list">
            {keysOf(TABLES).map((format) => (
              <MenuItem key={format} label={t(`format-${format}`)} onClick={withRows(() => save(format))} />
            ))}
          </div>
        </Menu>
      </div>
      <div class={`dry-run brief by-${detail}`} ref={box}>
        <DryRun
          columns={[...columns.slice(0, 2), t("column-move"), t("column-why")]}
          rows={entries.map((entry) => briefRowOf(problem, detail, entry))}
          step={step}
          onGo={goToStep}
        />
        {entries.length === 0 && <p class="tab-note">{t("table-empty", { detail })}</p>}
        {entries.length === 1 && after === 0 && <p class="tab-note">{say(problem, "state-note")}</p>}
      </div>
    </>
  );
}
