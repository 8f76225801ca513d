// Reading a pasted text, short and long: through the package, and in the page's boxes.
import init, { checkAnswer, checkTrace, readBoards, Search, solve } from "../../www/engine/index.js";
import { click, longestStall, open, sleep, textOf, timed, until } from "../page.js";
import { race } from "../race.js";

/** @typedef {import("../race.js").Row} Row */

const DRY_RUN = "view=practise&activity=dry-run&typed=1";
const OUTPUT = "view=practise&activity=check";
/** A little under the reader's limit. */
const LONGEST = 15_900_000;

/** The placements and undos of a whole search, one a line. @param {number} n */
function traceOf(n) {
  const lines = [];
  for (const event of new Search({ n })) {
    if (event.kind === "place") lines.push(`Place a queen at (${event.row}, ${event.col})`);
    if (event.kind === "undo") lines.push(`Remove the queen from (${event.row}, ${event.col})`);
  }
  return lines.join("\n");
}

/** All solutions, as a student's program prints them. @param {number} n */
const gridsOf = (n) =>
  solve({ n })
    .map((board, index) => `Solution ${index + 1}:\n${board.map((row) => [...row].join(" ")).join("\n")}\n`)
    .join("\n");

/** @param {string} line @param {number} length */
const filled = (line, length) => line.repeat(length / line.length);

/** @param {string} text */
const sizeOf = (text) => `${text.length.toLocaleString("en")} characters`;

/** @type {Record<string, [link: string, text: () => string, verdict: string]>} */
const PASTES = {
  "Your dry run: right, n = 4": [`n=4&${DRY_RUN}`, () => traceOf(4), "right"],
  "Your dry run: right, n = 7, the most that can be edited": [`n=7&${DRY_RUN}`, () => traceOf(7), "right"],
  "Your dry run: right, n = 9": [`n=9&${DRY_RUN}`, () => traceOf(9), "right"],
  "Your dry run: a wrong move in every line": [`n=8&${DRY_RUN}`, () => filled("Q 0 0 placed\n", 29_000), "differs"],
  "Your dry run: words that the page asks about": [
    `n=8&${DRY_RUN}`,
    () => `Place (0, 0)\n${filled("Then ponder (1, 2) awhile\n", 4_000_000)}`,
    "unread",
  ],
  "Your dry run: right, n = 9, all on one line": [`n=9&${DRY_RUN}`, () => traceOf(9).replaceAll("\n", "; "), "right"],
  "Your output: all boards, n = 8": [`n=8&${OUTPUT}`, () => gridsOf(8), "right"],
  "Your output: 900 wrong boards": [`n=5&${OUTPUT}`, () => "0 1 2 3 4\n".repeat(900), "wrong-output"],
  "Your output: 14,000 short lines": [`n=8&${OUTPUT}`, () => "Q\n".repeat(14_000), "unread"],
  "Your output: all boards, n = 12": [`n=12&${OUTPUT}`, () => gridsOf(12), "right"],
  "Your output: a trace, n = 11": [`n=11&${OUTPUT}`, () => traceOf(11), "right"],
  "Your output: a log with no board, at the limit": [
    `n=8&${OUTPUT}`,
    () => filled("INFO the job is still waiting for a worker\n", LONGEST),
    "unread",
  ],
};

/**
 * Pastes as the browser does: it offers the text to the page, and inserts it unless the page has taken it.
 * @param {string} text
 */
function pasting(text) {
  const [box, clipboardData] = [document.querySelector("textarea"), new DataTransfer()];
  clipboardData.setData("text/plain", text);
  return () => {
    if (!box?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) return;
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
}

const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @param {string} name @returns {Promise<Row>} */
export async function pasteInBox(name) {
  await init();
  const [link = "", make = String, wanted] = PASTES[name] ?? [];
  const text = make();
  await open(link);
  await until(() => document.querySelector("textarea"));
  const verdict = () => document.querySelector("[data-verdict]")?.getAttribute("data-verdict");
  click("Clear");
  await until(() => !verdict());
  const paste = pasting(text);
  await sleep(100);
  const figures = await timed(async () => {
    paste();
    await until(verdict);
    await drawn();
  });
  if (verdict() !== wanted) throw new Error(`${name} got the verdict ${verdict()}`);
  return { measure: `${name}, ${sizeOf(text)}`, through: "page", ...figures };
}

/** Does each thing that saves or removes a text of nearly the most that a browser stores. @returns {Promise<Row[]>} */
export async function setAside() {
  await pasteInBox("Your output: all boards, n = 12");
  const text = `${gridsOf(12)}\n`;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    "Clear those boards of n = 12": () => click("Clear"),
    "Bring them back": () => click(textOf(".answer .bring-back")),
    "Paste as many over them": pasting(text),
  };
  /** @type {Row[]} */
  const rows = [];
  for (const [measure, action] of Object.entries(actions)) {
    await sleep(1000);
    const freeze = await longestStall(async () => {
      action();
      await sleep(1500);
    });
    rows.push({ measure, through: "page", freeze });
  }
  return rows;
}

/** @type {[name: string, problem: string, text: string, reading: string][]} */
const LISTS = [
  ["A typed graph", "colouring", "A-B, B-C, C-A", "3 vertices"],
  ["A typed graph", "colouring", filled("addEdge(0, 1); addEdge(1, 2);\n", 20_000), "3 vertices"],
  ["Typed items", "permutations", `${filled("// The items follow.\n", 19_900)}[4, 8, 15]`, "3 items"],
];

/** @param {number} index @returns {Promise<Row>} */
export async function pasteInForm(index) {
  const [name, problem, text = "", reading = ""] = LISTS[index] ?? [];
  await open(`problem=${problem}`);
  if (!document.querySelector(".own-form"))
    /** @type {HTMLElement} */ (document.querySelector("header [aria-expanded][title]:not(.icon-button)")).click();
  await until(() => document.querySelector(".own-form textarea"));
  const paste = pasting(text);
  const figures = await timed(async () => {
    paste();
    await drawn();
  });
  if (!textOf(".read-as").includes(reading)) throw new Error(`${name} was read as "${textOf(".own-form")}"`);
  return { measure: `${name}, ${sizeOf(text)}`, through: "page", ...figures };
}

/** @returns {Promise<Row[]>} */
async function throughPackage() {
  await init();
  /** @type {Row[]} */
  const rows = [];
  for (const n of [8, 12]) {
    const boards = solve({ n });
    const [text, answer] = [JSON.stringify(boards), boards.length];
    const { read, check, parse } = await race({
      read: { run: () => readBoards(text).boards.length, answer },
      check: { run: () => checkAnswer(text).correct, answer: true },
      parse: { run: () => JSON.parse(text).length, answer },
    });
    const size = `${answer.toLocaleString("en")} boards, ${sizeOf(text)}`;
    // The browser's clock is too coarse to time the parsing of a short text.
    const baseline = n > 8 ? { name: "JSON.parse, which reads only JSON", time: parse } : undefined;
    rows.push({ measure: `readBoards, ${size}`, through: "package", time: read, baseline });
    rows.push({ measure: `checkAnswer, ${size}`, through: "package", time: check });
  }
  for (const n of [4, 10]) {
    const text = traceOf(n);
    const { time } = await race({ time: { run: () => checkTrace(text, { n }).correct, answer: true } });
    rows.push({ measure: `checkTrace, n = ${n}, ${sizeOf(text)}`, through: "package", time });
  }
  return rows;
}

/** @param {import("../race.js").Context} context */
export async function measure({ openTab, callInPage }) {
  const rows = await throughPackage();
  for (const name of Object.keys(PASTES)) rows.push(await pasteInBox(name));
  for (const index of LISTS.keys()) rows.push(await pasteInForm(index));
  // This tab keeps earlier texts that no browser could store, so it would store nothing more.
  await openTab("");
  return [...rows, .../** @type {Row[]} */ (await callInPage("setAside"))];
}
