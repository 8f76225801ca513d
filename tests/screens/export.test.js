import { within } from "@testing-library/dom";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import "../../www/features/handouts";
import { dropPages } from "../../www/features/handouts/print/pages";
import { chooseScope } from "../../www/features/handouts/state";
import { all, byRole, click, doing, finished, open, text, texts, type } from "./screen.js";

const SO_FAR = "Up to this step";
let downloads;

beforeEach(() => {
  downloads = [];
  vi.spyOn(URL, "createObjectURL").mockImplementation((file) => `blob:${downloads.push(file)}`);
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockImplementation(() => {});
  vi.stubGlobal("print", () => dispatchEvent(new Event("beforeprint")));
  // Only the built page has the loader that Print calls. The import above has already loaded the handouts.
  vi.stubGlobal("loadScript", () => {});
  // The scope is not part of a link, so opening one does not reset it.
  chooseScope("whole");
});
afterEach(dropPages);

async function choose(group, name) {
  const row = within(document.querySelector(".exports")).getByRole("group", { name: group, hidden: true });
  await click(within(row).getByRole("button", { name, hidden: true }));
  await finished();
}

async function openExports(link, scope) {
  await open(link);
  await finished();
  await click("Share");
  if (scope) await choose("Steps", scope);
}

async function save(group, format) {
  await choose(group, format);
  expect(downloads).toHaveLength(1);
  const file = downloads.pop();
  // `file.text()` would drop a byte order mark.
  return { name: file.name, text: Buffer.from(await file.arrayBuffer()).toString() };
}

const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml");

test("the dry run has the rows of the page's table in each format", async () => {
  await openExports("base=1&step=78&tab=table");
  const shown = all(".dry-run tbody tr").map((row) => texts("td:nth-child(-n + 2), small", row));
  expect(shown).toHaveLength(78);

  const csv = (await save("Dry run", "CSV")).text;
  expect(csv[0]).toBe("\ufeff");
  const cells = csv
    .trim()
    .split("\r\n")
    .map((line) => JSON.parse(`[${line}]`));
  expect(cells[1]).toEqual(["1", "square (1, 1)", "first safe column", "Place", "columns 1, sum 2, diff 3"]);
  const rows = cells.map((row) => row.map((cell) => cell.replace(/^square /, "")));
  expect(rows.slice(1).map(([step, square, , , state]) => [step, square, state])).toEqual(shown);

  const markdown = (await save("Dry run", "Markdown")).text.replaceAll("`", "").trim().split("\n");
  expect(markdown.slice(4)).toEqual(rows.slice(1).map((row) => `| ${row.join(" | ")} |`));

  const latex = (await save("Dry run", "LaTeX")).text;
  expect(latex).toMatch(/^\\documentclass.*\\begin\{longtable\}.*\\end\{longtable\}\n\\end\{document\}\n$/s);
  for (const row of rows) expect(latex).toContain(`${row.join(" & ").replaceAll("_", "\\_")} \\\\`);
});

test("the dry run follows the detail and the scope", async () => {
  const steps = async () => (await save("Dry run", "CSV")).text.match(/(?<=^")\d+/gm).map(Number);
  await openExports("n=8&step=5");
  expect(await steps()).toEqual(Array.from({ length: 17_868 }, (_, index) => index + 1));
  await choose("Rows", "Place and undo");
  expect(await steps()).toHaveLength(2 * 2056 + 92);
  await choose("Steps", SO_FAR);
  expect(await steps()).toEqual([1, 4]);
});

test("every cross of an exported tree has its choice", async () => {
  await openExports("n=2");
  expect(texts(".node.reject .tag", parsed((await save("Tree", "SVG")).text))).toEqual(["0", "1", "0", "1"]);
});

test.each([
  ["n=3&step=23", true],
  ["n=3&step=22", false],
  ["step=78", false],
  ["mistake=no-undo&step=999", false],
])("whether the board of #%s says that there is no solution is %s", async (link, says) => {
  await openExports(link);
  expect((await save("Board", "SVG")).text.includes("There is no solution.")).toBe(says);
});

// tests/unit/export.test.js covers every kind of refusal. These two show that the menu displays them.
for (const [link, scope, group, format, message] of [
  ["n=8&stop=first", undefined, "Print", "Worksheet", "982 rows, and the limit is 400."],
  ["", SO_FAR, "Dry run", "Markdown", "no steps"],
]) {
  test(`${group} as ${format} is refused for "${link}"`, async () => {
    await openExports(link, scope);
    await choose(group, format);
    expect(text(".refusal")).toContain(message);
    expect(all(".sheet")).toHaveLength(0);
    expect(downloads).toEqual([]);
    await choose("Steps", scope ? "Whole search" : SO_FAR);
    expect(text(".refusal")).toBe("");
  });
}

describe("on paper", () => {
  async function printSheet(link, kind) {
    dropPages();
    await openExports(link);
    await choose("Print", kind);
  }

  test("a worksheet has room for the answer and gives none of it", async () => {
    await printSheet("step=44", "Worksheet");
    expect(text(".sheet")).toContain("Place 4 queens");
    expect(all(".sheet .queen, .sheet .node, .sheet .edge")).toHaveLength(0);
    expect(all(".sheet td + td").filter((cell) => cell.innerHTML !== "")).toHaveLength(0);
    expect(all(".sheet .level")).toHaveLength(4);
    expect(texts(".sheet td:first-child")).toEqual(Array.from({ length: 80 }, (_, row) => String(row + 1)));
    expect(text(".sheet")).toContain("Choice says why this square comes next. State lists");
    expect(text(".sheet")).toContain("(diff = row − col + n − 1, where n = 4). Count row and col from 0,");
    await printSheet("n=1&given=0.0", "Worksheet");
    expect(text(".sheet")).not.toMatch(/is over|No solution/);
  });

  test("a worksheet follows the detail", async () => {
    await printSheet("detail=moves", "Worksheet");
    expect(text(".sheet")).toContain("but leave rejections out");
    await printSheet("detail=summary&stop=first", "Answer key");
    expect(text(".sheet")).toMatch(/a cross for each rejection.*Leave rejections out of the table.*diff = row − col/);
    expect(texts(".sheet tr > :first-child")).toEqual("# 1 2 3 4 5 6 7 8 9 10".split(" "));
  });

  test("the key of a search with no solution says so, and its worksheet does not", async () => {
    await printSheet("n=3", "Answer key");
    expect(text(".sheet header h2")).toBe("There is no solution.");
    await printSheet("n=3", "Worksheet");
    expect(text(".sheet")).not.toMatch(/no solution/i);
  });

  test("a wide tree is printed in parts, and loses no node", async () => {
    await printSheet("n=8&stop=first&detail=moves&labels=tested", "Answer key");
    expect(all(".sheet .tree-part").length).toBeGreaterThan(3);
    expect(new Set(texts(".sheet .node .label")).size).toBe(877);
  });

  test("the browser's own Print follows the step, and leaves out a table that is too large", async () => {
    await open("step=44");
    await doing(print);
    expect(all(".sheet tbody tr")).toHaveLength(44);
    await click(document.querySelector(".controls .primary"));
    await doing(print);
    expect(all(".sheet tbody tr")).toHaveLength(45);
    await open("n=12&step=5000");
    await doing(print);
    expect(text(".sheet")).toContain("Too large: 5,000 rows");
    expect(all(".sheet .board")).toHaveLength(1);
  });
});

describe("an export holds what its view shows", () => {
  /** The queens, attacks and hatching of a board, in its own units. */
  const marksOf = (board) =>
    all(".queen, .attack, .hatched, .blocked", board).map(
      (mark) =>
        mark.getAttribute("class") +
        mark.parentNode.getAttribute("transform") +
        mark.getAttribute("transform") +
        mark.getAttribute("d"),
    );

  async function expectBoardOnScreen(name) {
    await finished();
    const seen = marksOf(document.querySelector("main .board"));
    expect(seen.filter((mark) => mark.startsWith("queen"))).not.toEqual([]);
    await click("Share");
    const file = await save("Board", "SVG");
    expect(file.name).toBe(name);
    expect(marksOf(parsed(file.text).querySelector(".board"))).toEqual(seen);
  }

  test.each([
    ["view=practise&activity=puzzle&n=6&given=0.1&queens=2.3,4.4&lines=1&step=9", "queens-6-puzzle-board.svg"],
    ["view=practise&step=4", "queens-4-step-4-board.svg"],
    ["view=practise&activity=bug&mistake=no-undo&step=13", "queens-4-step-13-board.svg"],
    ["view=practise&activity=dry-run&tries=0.1,1.1", "queens-4-by-hand-board.svg"],
  ])("the Board of #%s is the one on screen", async (link, name) => {
    await open(link);
    await expectBoardOnScreen(name);
  });

  test.each([
    ["0 2 3 1", "queens-4-answer-board.svg"],
    ["place 0 0\nplace 1 2\nundo 1 2\nplace 1 3\nplace 2 2\n", "queens-4-trace-step-5-board.svg"],
  ])("the Board of the answer %j is the one on screen", async (answer, name) => {
    await open("view=practise&activity=check");
    await type(byRole("textbox"), answer);
    // The answer is checked after a pause in the typing.
    await doing(() => vi.runOnlyPendingTimers());
    await expectBoardOnScreen(name);
  });

  test("the tree of a dry run by hand keeps its live path", async () => {
    await openExports("view=practise&activity=dry-run&tries=0.0,1.2,b,1.3");
    expect((await save("Tree", "SVG")).text.match(/class="node place live"/g)).toHaveLength(2);
  });

  test.each(["stop=first", "mistake=no-undo"])("Solutions exports all that it shows, even with %s", async (more) => {
    await openExports(`n=8&view=solutions&${more}`);
    expect(JSON.parse((await save("Solutions", "JSON")).text)).toHaveLength(92);
    expect((await save("Board", "SVG")).text.match(/class="numbered"/g)).toHaveLength(92);
  });

  test("Solutions exports a row for each class", async () => {
    await openExports("n=5&view=solutions&group=1");
    const rows = (await save("Board", "SVG")).text.matchAll(/class="numbered" transform="translate\(\d+ (\d+)\)/g);
    expect(Array.from(rows, ([, y]) => Number(y > 0))).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);
  });

  test.each([
    ["n=10", "Board", "PNG", "724 solutions, and the limit is 400. Try “Go to solution” or a smaller n."],
    ["n=13&stop=first", "Solutions", "JSON", "73,712 solutions, and the limit is 20,000."],
    ["n=18", "Solutions", "JSON", "not counted yet"],
    ["n=3", "Board", "SVG", "There is no solution, so"],
    ["n=4&blocked=0.1,0.2&solution=1", "Board", "PNG", "There is no solution, so"],
  ])("Solutions at %s says why it exports no %s as %s", async (link, group, format, why) => {
    await openExports(`view=solutions&${link}`);
    await choose(group, format);
    expect(text(".exports .refusal")).toContain(why);
  });

  test("each view offers only what it shows", async () => {
    for (const [link, rows] of [
      ["", ["Slides", "Board", "Solutions", "Tree", "Dry run", "Print"]],
      ["view=practise", ["Board", "Solutions", "Tree", "Dry run", "Print"]],
      ["view=practise&activity=puzzle", ["Board"]],
      ["view=solutions", ["Board", "Solutions"]],
      ["view=compare", []],
      ["view=template", []],
      ["view=practise&activity=homework", []],
    ]) {
      await openExports(link);
      expect(texts(".exports fieldset > span"), link).toEqual(rows);
    }
  });
});
