// Exports and printed sheets, small and large: from the click until the file or the pages are ready.
// The browser's own work in its print dialog is not timed, because a page cannot watch it.
import { open, openIndexed, sleep, textOf, timed, until } from "../page.js";

/** @typedef {import("../race.js").Row} Row */

/** Long enough for a view to be drawn and for its search to be indexed. */
const SETTLE_MS = 500;
const HOMEWORK = "view=practise&activity=homework&teacher=1&homework=v1.dry-run.predict.puzzle.long.row.731502";

/** @param {RegExp} pattern @returns {(file: Blob) => Promise<number>} */
const matchesIn = (pattern) => async (file) => (await file.text()).match(pattern)?.length ?? 0;
/** Returns 1 for a file that a browser can draw. @param {Blob} file */
const pictures = async (file) => Math.sign((await createImageBitmap(file)).width);
const nodes = matchesIn(/class="node /g);
const csvRows = matchesIn(/^"\d+",/gm);
const texRows = matchesIn(/^\d+ & /gm);
const boards = matchesIn(/\["/g);

/**
 * For each file: its link, its group and button in the Share menu, what to count in it, and how many there must be.
 * A link with a step is exported up to that step.
 * @type {Record<string, [link: string, group: string, button: string, count: (file: Blob) => Promise<number>, wanted: number]>}
 */
const FILES = {
  "A tree as SVG, 61 nodes": ["n=4", "Tree", "SVG", nodes, 61],
  "A tree as SVG, 981 nodes": ["n=32&step=1002", "Tree", "SVG", nodes, 981],
  "A tree as PNG, 61 nodes": ["n=4", "Tree", "PNG", pictures, 1],
  "A tree as PNG, 877 nodes": ["n=8&stop=first", "Tree", "PNG", pictures, 1],
  "A dry run as CSV, 78 rows": ["n=4", "Dry run", "CSV", csvRows, 78],
  "A dry run as CSV, 20,000 rows": ["n=20&step=20000", "Dry run", "CSV", csvRows, 20_000],
  "A dry run as LaTeX, 78 rows": ["n=4", "Dry run", "LaTeX", texRows, 78],
  "A dry run as LaTeX, 2,000 rows": ["n=20&step=2000", "Dry run", "LaTeX", texRows, 2000],
  "The 2 solutions of n=4 as JSON": ["n=4&view=solutions", "Solutions", "JSON", boards, 2],
  "The 14,200 solutions of n=12 as JSON": ["n=12&view=solutions", "Solutions", "JSON", boards, 14_200],
  "The 352 solutions of n=9 as PNG": ["n=9&view=solutions", "Board", "PNG", pictures, 1],
};

/** For each sheet: its link, its button, and the rows that its table must have. @type {Record<string, [string, string, number]>} */
const SHEETS = {
  "A worksheet for 10 rows": ["stop=first&detail=summary", "Worksheet", 20],
  "A worksheet for 877 nodes and 219 rows": ["n=8&stop=first&detail=moves", "Worksheet", 220],
  "An answer key of 10 rows": ["stop=first&detail=summary", "Answer key", 10],
  "An answer key of 877 nodes and 219 rows": ["n=8&stop=first&detail=moves", "Answer key", 219],
};

/** @param {string} text @param {string} within a selector */
const buttonIn = (text, within) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`${within} button`)]).find(
    (button) => (button.ariaLabel ?? button.textContent) === text,
  );

/** @param {string} link */
async function openExports(link) {
  await (link.includes("step=") || link.includes("view=") ? open : openIndexed)(link);
  if (!document.querySelector(".exports")) buttonIn("Share", ".header")?.click();
  await until(() => document.querySelector(".exports"));
  buttonIn(link.includes("step=") ? "Up to this step" : "Whole search", ".exports")?.click();
  await sleep(SETTLE_MS);
}

/**
 * Clicks a button, and times the wait for the page's next file or call of `print`.
 * @param {HTMLElement | undefined} button
 */
async function timeClick(button) {
  if (!button) throw new Error("a button is missing");
  /** @type {Blob | undefined} */
  let result;
  const { createObjectURL } = URL;
  // A worker's script is a blob too, but not a file.
  URL.createObjectURL = (blob) => {
    if (blob instanceof File) result = blob;
    return createObjectURL(blob);
  };
  window.print = () => {
    result = new Blob();
  };
  const times = await timed(async () => {
    button.click();
    await until(() => result || textOf(".refusal"));
  });
  URL.createObjectURL = createObjectURL;
  if (!result) throw new Error(textOf(".refusal"));
  return { times, result };
}

/** @param {string} measure @param {number} found @param {number} wanted */
function check(measure, found, wanted) {
  if (found !== wanted) throw new Error(`${measure} gave ${found}, not ${wanted}`);
}

/** @param {string} selector */
const printed = (selector) => document.querySelectorAll(`.pages-to-print ${selector}`).length;

/** @param {number} students @param {"sheets" | "keys"} kind @returns {Promise<Row>} */
async function printClass(students, kind) {
  await open(HOMEWORK);
  const list = () => /** @type {HTMLTextAreaElement} */ (document.querySelector("[aria-label='IDs of the class']"));
  await until(list);
  list().value = Array.from({ length: students }, (_, student) => `b${2040 + student}`).join("\n");
  list().dispatchEvent(new Event("input", { bubbles: true }));
  await sleep(SETTLE_MS);
  const measure = `Homework ${kind} for ${students} students`;
  const { times } = await timeClick(buttonIn(`Print ${kind}`, "main"));
  check(measure, printed(".sheet"), 2 * students);
  return { measure, through: "page", ...times, note: `${2 * students} pages` };
}

/** @returns {Promise<Row[]>} */
export async function measure() {
  /** @type {Row[]} */
  const rows = [];
  for (const [measure, [link, group, button, count, wanted]] of Object.entries(FILES)) {
    await openExports(link);
    const { times, result } = await timeClick(buttonIn(button, `.exports [aria-label="${group}"]`));
    check(measure, await count(result), wanted);
    rows.push({ measure, through: "page", ...times, note: `${Math.ceil(result.size / 1000)} KB` });
  }
  for (const [measure, [link, button, wanted]] of Object.entries(SHEETS)) {
    await openExports(link);
    const { times } = await timeClick(buttonIn(button, ".exports"));
    check(measure, printed("tbody tr"), wanted);
    rows.push({ measure, through: "page", ...times });
  }
  for (const students of [30, 300]) {
    for (const kind of /** @type {const} */ (["sheets", "keys"])) rows.push(await printClass(students, kind));
  }
  return rows;
}
