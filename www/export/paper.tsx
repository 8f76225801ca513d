// The parts that printed sheets share.
import "./paper.css";
import { type ComponentChildren, render, type VNode } from "preact";
import { gap, type Said, t } from "../locales";
import { range } from "../ui/lists";
import { dataCells, Table } from "../ui/table";
import { cellsOf, type Excerpt } from "./excerpt";
import { treeStrips } from "./figures";
import { addPages } from "./pages";

const MAX_ROWS = 400;
/** The widest part of a tree whose labels can still be read across a page. */
export const STRIP_WIDTH = 950;
/** Blank rows fill the first page and then whole pages, Letter or A4, so that their number is no hint. */
const BLANK_ROWS = { underTree: 20, underHeading: 56, later: 60 };

/** It starts on a page of its own. */
export const addSheet = (content: VNode): void => render(content, addPages("export sheet by-highlight"));

export function Opening(props: { picture: VNode; said: Said; children?: ComponentChildren }): VNode {
  return (
    <header>
      {props.picture}
      <div>
        <p>
          <b>{props.said.lead}</b>
          {gap()}
          {props.said.rest}
        </p>
        {props.children}
      </div>
    </header>
  );
}

function Rows({ columns, rows, look }: { columns: string[]; rows: string[][]; look?: string }): VNode {
  return (
    <Table columns={columns} class={look}>
      {rows.map((cells, row) => (
        <tr key={row}>{dataCells(cells)}</tr>
      ))}
    </Table>
  );
}

/** A table whose second half stands beside its first. */
export function TwoUp({ rows, ...table }: { columns: string[]; rows: string[][]; look: string }): VNode {
  const half = Math.ceil(rows.length / 2);
  return (
    <div class="two-up">
      <Rows {...table} rows={rows.slice(0, half)} />
      <Rows {...table} rows={rows.slice(half)} />
    </div>
  );
}

/** Numbered rows after `before` others, which show in what order the halves are filled. */
export const blankRows = (columns: string[], count: number, before = 0): string[][] =>
  range(count).map((row) => columns.map((_, column) => (column ? "" : String(before + row + 1))));

/** The tree and the table, filled in or with room for them. */
export function working(excerpt: Excerpt, blank: boolean): VNode {
  const [count, { columns, settings }] = [excerpt.rowCount(MAX_ROWS), excerpt];
  const strips = treeStrips(excerpt, STRIP_WIDTH, blank);
  const [first, later] = [BLANK_ROWS[strips.length > 1 ? "underHeading" : "underTree"], BLANK_ROWS.later];
  // Without its rejections, a table's steps have gaps, which are the student's to find.
  const rowsAfter = (before: number, size: number): string[][] =>
    blankRows(columns, size, before).map((cells) => (settings.detail === "moves" ? cells.fill("") : cells));
  return (
    <>
      {strips.map((strip, index) => (
        <section key={index}>
          <h2>{t(index ? "sheet-continued" : "panel-tree")}</h2>
          {strip}
        </section>
      ))}
      {blank ? (
        range(1 + Math.ceil(Math.max(0, count - first) / later)).map((page) => (
          <section key={page}>
            {page === 0 && <h2>{t("tab-table")}</h2>}
            <TwoUp
              columns={columns}
              rows={page ? rowsAfter(first + (page - 1) * later, later) : rowsAfter(0, first)}
              look="blank"
            />
          </section>
        ))
      ) : (
        <>
          <h2>{t("tab-table")}</h2>
          <Rows columns={columns} rows={excerpt.rows(count).map(cellsOf)} />
        </>
      )}
    </>
  );
}
