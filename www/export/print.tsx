// What goes on paper in place of the page: a worksheet, its key, or the current step of Watch.
import "./paper.css";
import { type ComponentChildren, render, type VNode } from "preact";
import { messageOf, Refused } from "../app/errors";
import { nextTask } from "../app/jobs/slices";
import { Run } from "../app/run";
import { problem, run, settings } from "../app/state";
import { type Said, sentences, t } from "../locales";
import { happening, narrate, say, titleOf } from "../problems/narration";
import { range } from "../ui/lists";
import { dataCells, Table } from "../ui/table";
import { cellsOf, Excerpt } from "./excerpt";
import { currentPicture, treeStrips } from "./figures";

const MAX_ROWS = 400;
/** The widest part of a tree whose labels can still be read across a page. */
const STRIP_WIDTH = 950;
/** Blank rows come in whole pages, Letter or A4: their number is no hint, and no page is all spare. */
const BLANK_ROWS = 28;

const host = document.createElement("div");
host.className = "export sheet by-highlight";

function show(title: string, picture: VNode, { lead, rest }: Said, body: ComponentChildren, intro?: VNode): void {
  render(
    <>
      <h1>{title}</h1>
      <header>
        {picture}
        <div>
          <p>
            <b>{lead}</b> {rest}
          </p>
          {intro}
        </div>
      </header>
      {body}
    </>,
    host,
  );
  // First in the document, so that its ids win over those of the hidden page.
  document.body.prepend(host);
}

function working(excerpt: Excerpt, blank: boolean): VNode {
  const count = excerpt.rowCount(MAX_ROWS);
  const { columns } = excerpt;
  const rows = blank
    ? range(Math.ceil(count / BLANK_ROWS) * BLANK_ROWS).map(() => columns.map(() => ""))
    : excerpt.rows(count).map(cellsOf);
  return (
    <>
      {treeStrips(excerpt, STRIP_WIDTH, blank).map((strip, index) => (
        <section key={index}>
          <h2>{t(index ? "sheet-continued" : "panel-tree")}</h2>
          {strip}
        </section>
      ))}
      <h2 class={blank ? "new-page" : undefined}>{t("tab-table")}</h2>
      <Table columns={columns} class={blank ? "blank" : undefined}>
        {rows.map((cells, row) => (
          <tr key={row} class={blank && row > 0 && row % BLANK_ROWS === 0 ? "new-page" : undefined}>
            {dataCells(cells)}
          </tr>
        ))}
      </Table>
    </>
  );
}

export async function printSheet(kind: "worksheet" | "key", whole: boolean): Promise<undefined> {
  const excerpt = new Excerpt(whole);
  const { problem, setup, settings, step, counts } = excerpt;
  if (step === 0) throw new Refused(t("export-no-steps"));
  const blank = kind === "worksheet";
  const body = working(excerpt, blank);
  const scene = Run.at(setup, 0, (run) => run.scene.value);
  const found = Run.at(setup, counts.steps, (run) => run.found(1, counts.solutions));
  await nextTask();
  const opening = happening(problem, scene.frame);
  show(
    t("sheet-title", { kind, title: titleOf(problem, step) }),
    problem.picture({ scene, plain: true }),
    { ...opening, rest: sentences(opening.rest, say(problem, "task", { step, detail: settings.detail })) },
    body,
    <>
      {blank && <p>{say(problem, "forms")}</p>}
      <h2>{blank ? t("sheet-name") : t("tab-found", { count: String(found.length) })}</h2>
      {!blank &&
        found.map(({ number, chosen }) => (
          <figure key={number}>
            {problem.mini({ chosen })}
            {problem.vector(chosen)}
          </figure>
        ))}
    </>,
  );
  print();
}

/** Watch is laid out for a screen, so the browser's own Print gets a sheet too. Other views print as they are. */
function showCurrentStep(): void {
  if (host.isConnected || settings.value.view !== "watch") return;
  const { frame } = run.scene.value;
  let body: ComponentChildren;
  try {
    body = frame.step > 0 && working(new Excerpt(false), false);
  } catch (refusal) {
    body = t("sheet-no-table", { why: messageOf(refusal) });
  }
  show(titleOf(problem.value, frame.step), currentPicture(), narrate(problem.value, frame), body);
}

addEventListener("beforeprint", showCurrentStep);
addEventListener("afterprint", () => {
  render(null, host);
  host.remove();
});
