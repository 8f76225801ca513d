// What goes on paper in place of the page: a worksheet, its key, or the current step of Watch.
import "./paper.css";
import { type ComponentChildren, render, type VNode } from "preact";
import { nextTask } from "../jobs/slices";
import { messageOf } from "../link";
import { range } from "../notation";
import { notation, run, settings } from "../state";
import { text } from "../text";
import { Board } from "../views/board/board";
import { MiniBoard } from "../views/board/mini-board";
import { Excerpt } from "./excerpt";
import { currentBoard, treeStrips } from "./figures";

const words = text.share;
const MAX_ROWS = 400;
/** The widest part of a tree whose labels can still be read across a page. */
const STRIP_WIDTH = 950;
/** Blank rows come in whole pages, Letter or A4: their number is no hint, and no page is all spare. */
const BLANK_ROWS = 28;

const host = document.createElement("div");
host.className = "export sheet by-highlight";

function show(title: string, board: VNode, intro: ComponentChildren, body: ComponentChildren): void {
  render(
    <>
      <h1>{title}</h1>
      <header>
        {board}
        <div>{intro}</div>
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
  const { columns } = text.steps;
  const rows = blank
    ? range(Math.ceil(count / BLANK_ROWS) * BLANK_ROWS).map(() => columns.map(() => ""))
    : excerpt.rows(1, count);
  return (
    <>
      {treeStrips(excerpt, STRIP_WIDTH, blank).map((strip, index) => (
        <section key={index}>
          <h2>{index ? words.continued : text.tree.title}</h2>
          {strip}
        </section>
      ))}
      <h2 class={blank ? "new-page" : undefined}>{text.watch.table}</h2>
      <table class={blank ? "blank" : undefined}>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row} class={blank && row > 0 && row % BLANK_ROWS === 0 ? "new-page" : undefined}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export async function printSheet(kind: "worksheet" | "key", whole: boolean): Promise<undefined> {
  const excerpt = new Excerpt(whole);
  const { problem, notation, step, counts } = excerpt;
  if (step === 0) throw new Error(words.noSteps);
  const blank = kind === "worksheet";
  const body = working(excerpt, blank);
  const { lead, rest } = excerpt.read(0, (timeline) =>
    text.steps.sentence({ ...timeline.scene().frame, done: false }, excerpt),
  );
  const found = excerpt.read(counts.steps, (timeline) => timeline.found(1, counts.solutions));
  await nextTask();
  show(
    `${words.formats[kind]}: ${words.heading(excerpt.settings, step)}`,
    <Board {...problem} notation={notation} queens={problem.given} label={text.watch.board} />,
    <>
      <p>
        <b>{lead}</b> {rest} {words.task(excerpt.settings, step)}
      </p>
      {blank && <p>{words.forms(excerpt.settings)}</p>}
      <h2>{blank ? words.name : text.watch.found(String(found.length))}</h2>
      {!blank &&
        found.map(({ number, queens }) => (
          <figure key={number}>
            <MiniBoard {...problem} queens={queens} />
            {notation.vector(queens)}
          </figure>
        ))}
    </>,
    body,
  );
  print();
}

/** Watch is laid out for a screen, so the browser's own Print gets a sheet too. Other views print as they are. */
function showCurrentStep(): void {
  if (host.isConnected || settings.value.view !== "watch") return;
  const { problem, scene } = run.value;
  const { frame } = scene.value;
  const { lead, rest } = text.steps.sentence(frame, { problem, notation: notation.value, ruled: settings.value.ruled });
  let body: ComponentChildren;
  try {
    body = frame.step > 0 && working(new Excerpt(false), false);
  } catch (refusal) {
    body = `${text.watch.table}: ${messageOf(refusal)}`;
  }
  show(
    words.heading(settings.value, frame.step),
    currentBoard(),
    <p>
      <b>{lead}</b> {rest}
    </p>,
    body,
  );
}

addEventListener("beforeprint", showCurrentStep);
addEventListener("afterprint", () => {
  render(null, host);
  host.remove();
});
