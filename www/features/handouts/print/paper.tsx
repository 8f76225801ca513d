// The pieces that printed sheets share: the opening, the tree and the tables.
import "./paper.css";
import { type ComponentChildren, type ComponentProps, render, type VNode } from "preact";
import { inSlices } from "../../../app/jobs/in-slices";
import { gap, type SentenceParts, t } from "../../../locales";
import { cellsOf } from "../../../panels/dry-run";
import { eventText } from "../../../problems/narration";
import { range } from "../../../ui/lists";
import { dataCells, Table } from "../../../ui/table";
import type { Excerpt } from "../excerpt";
import { labelledTreeOf, partsOfTree } from "../tree-figures";
import { cellSizes } from "./handwriting";
import { addPages } from "./pages";

const MAX_ROWS = 400;
/** The greatest width of one part of a tree. A wider part would be shrunk so far that its labels could not be read. */
export const TREE_PART_WIDTH = 950;
/** A worksheet has a multiple of this many rows, so that their number does not give the answer away. */
const BLANK_ROWS = 20;

const SHEET = "export sheet by-highlight";

/**
 * Adds a plain copy of `content` to a sheet. Live components would all be drawn again at the next change of the settings,
 * which for the sheets of a whole class would hold the page for seconds.
 */
function addTo(sheet: HTMLElement, content: VNode): void {
  const scratch = document.createElement("div");
  render(content, scratch);
  sheet.append(...scratch.cloneNode(true).childNodes);
  render(null, scratch);
}

/** Adds a sheet to what is printed. Each sheet starts on a new page. */
export const addSheet = (content: VNode): void => addTo(addPages(SHEET), content);

/** What a long sheet holds, in pieces that are made when they are asked for. An empty piece only allows a pause. */
type Pieces = Iterable<VNode | undefined>;

/** Adds a long sheet: its top, and then one piece at a time. */
export async function addSheetInPieces(top: VNode, pieces: Pieces, cancel: AbortSignal): Promise<void> {
  const sheet = addPages(SHEET);
  function* draw(): Generator<void> {
    yield addTo(sheet, top);
    for (const piece of pieces) {
      yield;
      if (piece) yield addTo(sheet, piece);
    }
  }
  await inSlices(draw(), cancel);
}

/** The top of a sheet: a picture, with a sentence and any `children` beside it. */
export function Opening(props: { picture: VNode; parts: SentenceParts; children?: ComponentChildren }): VNode {
  return (
    <header>
      {props.picture}
      <div>
        <p>
          <b>{props.parts.lead}</b>
          {gap()}
          {props.parts.rest}
        </p>
        {props.children}
      </div>
    </header>
  );
}

/** Keeps a square such as "(1, 2)" from being split between two lines. */
const withWholeSquares = (cell: string): string => cell.replace(/(\(\d+,) (?=\d+\))/g, "$1\u00a0");

function Rows({ rows, ...table }: ComponentProps<typeof Table> & { rows: string[][] }): VNode {
  return (
    <Table {...table}>
      {rows.map((cells, row) => (
        <tr key={row}>{dataCells(cells.map(withWholeSquares))}</tr>
      ))}
    </Table>
  );
}

/** A table whose second half stands beside its first. */
export function TwoUp({ rows, columns, look }: { columns: string[]; rows: string[][]; look: string }): VNode {
  const half = Math.ceil(rows.length / 2);
  return (
    <div class="two-up">
      <Rows columns={columns} class={look} rows={rows.slice(0, half)} />
      <Rows columns={columns} class={look} rows={rows.slice(half)} />
    </div>
  );
}

/** Returns `count` empty rows, numbered from 1. */
export const blankRows = (columns: string[], count: number): string[][] =>
  range(count).map((row) => columns.map((_, column) => (column ? "" : String(row + 1))));

/** An empty table that has room to write `answers` in by hand. */
function TableToFill({ excerpt, answers }: { excerpt: Excerpt; answers: string[][] }): VNode {
  const { columns, settings } = excerpt;
  const rows = blankRows(columns, Math.max(1, Math.ceil(answers.length / BLANK_ROWS)) * BLANK_ROWS);
  // A table without rejections skips some step numbers. The student must work those out, so its rows have no numbers.
  if (settings.detail === "moves") for (const cells of rows) cells.fill("");
  const { shares, height } = cellSizes(columns, [...answers, ...rows]);
  const widths = Object.fromEntries(shares.map((share, column) => [`--column-${column + 1}`, `${share * 100}%`]));
  return <Rows {...{ columns, rows }} class="to-fill" style={{ ...widths, "--row": `${height}mm` }} />;
}

/**
 * Returns a sheet's tree and table. If `blank` is true, they are left empty for the student to fill in. A sheet that is
 * too large is refused at once.
 */
export function treeAndTable(excerpt: Excerpt, blank: boolean): Pieces {
  const [count, tree] = [excerpt.rowCount(MAX_ROWS), labelledTreeOf(excerpt)];
  function* pieces(): Pieces {
    for (const [index, part] of partsOfTree(tree, { widest: TREE_PART_WIDTH, blank }).entries()) {
      yield (
        <section>
          <h2>{t(index ? "sheet-continued" : "panel-tree")}</h2>
          {part}
        </section>
      );
    }
    yield <h2>{t("tab-table")}</h2>;
    const rows: string[][] = [];
    for (const row of excerpt.eachRow(count)) yield void rows.push(cellsOf(row));
    yield blank ? <TableToFill excerpt={excerpt} answers={rows} /> : <Rows columns={excerpt.columns} rows={rows} />;
    const stateKey = !blank && eventText(excerpt.problem, "state-key");
    if (stateKey) yield <p class="state-key">{stateKey}</p>;
  }
  return pieces();
}
