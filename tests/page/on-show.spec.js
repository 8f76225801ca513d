// An export holds what its view shows.
import { button, expect, finished, open, settled, test } from "./page.js";
import { choose, openExports, save } from "./share-support.js";

const HOMEWORK = "view=practise&activity=homework";

/** The queens, attacks and hatching of a board, in its own units. */
const marksOf = (board) =>
  Array.from(
    board.querySelectorAll(".queen, .attack, .hatched, .blocked"),
    (mark) =>
      mark.getAttribute("class") +
      mark.parentNode.getAttribute("transform") +
      mark.getAttribute("transform") +
      mark.getAttribute("d"),
  );

async function expectBoardOnScreen(page, name) {
  await settled(page);
  const seen = await page.locator("main .board").first().evaluate(marksOf);
  expect(seen.filter((mark) => mark.startsWith("queen"))).not.toEqual([]);
  await button(page, "More").click();
  const file = await save(page, "Board", "SVG");
  expect(file.name).toBe(name);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(file.text)}`);
  expect(await page.locator(".board").evaluate(marksOf)).toEqual(seen);
}

for (const [link, name] of [
  ["view=practise&activity=puzzle&n=6&given=0.1&queens=2.3,4.4&lines=1&step=9", "queens-6-puzzle-board.svg"],
  ["view=practise&step=4", "queens-4-step-4-board.svg"],
  ["view=practise&activity=bug&mistake=no-undo&step=13", "queens-4-step-13-board.svg"],
  ["view=practise&activity=dry-run&tries=0.1,1.1", "queens-4-by-hand-board.svg"],
]) {
  test(`the Board of #${link} is the one on screen`, async ({ page }) => {
    await open(page, link);
    await expectBoardOnScreen(page, name);
  });
}

for (const [text, name] of [
  ["0 2 3 1", "queens-4-answer-board.svg"],
  ["place 0 0\nplace 1 2\nundo 1 2\nplace 1 3\nplace 2 2\n", "queens-4-trace-step-5-board.svg"],
]) {
  test(`the Board of the answer ${JSON.stringify(text)} is the one on screen`, async ({ page }) => {
    await open(page, "view=practise&activity=check");
    await page.getByRole("textbox").fill(text);
    await expect(page.locator("main .board").first()).toBeVisible();
    await expectBoardOnScreen(page, name);
  });
}

test("the tree of a dry run by hand keeps its live path", async ({ page }) => {
  await openExports(page, "view=practise&activity=dry-run&tries=0.0,1.2,b,1.3");
  expect((await save(page, "Tree", "SVG")).text.match(/class="node place live"/g)).toHaveLength(2);
});

test("Solutions exports all that it shows, whatever Watch searches for", async ({ page }) => {
  for (const more of ["stop=first", "mistake=no-undo"]) {
    await openExports(page, `n=8&view=solutions&${more}`);
    await finished(page);
    expect(JSON.parse((await save(page, "Solutions", "JSON")).text)).toHaveLength(92);
    expect((await save(page, "Board", "SVG")).text.match(/class="numbered"/g)).toHaveLength(92);
  }
});

test("Solutions exports the marked board, a row for each class, or says why not", async ({ page }) => {
  await openExports(page, "n=8&view=solutions&solution=92");
  const board = await save(page, "Board", "SVG");
  expect(board.name).toBe("queens-8-solution-92-board.svg");
  expect(board.text).toContain("<title>Solution 92: [7, 3, 0, 2, 5, 1, 6, 4]</title>");

  await openExports(page, "n=5&view=solutions&group=1");
  await finished(page);
  const rows = (await save(page, "Board", "SVG")).text.matchAll(/class="numbered" transform="translate\(\d+ (\d+)\)/g);
  expect(Array.from(rows, ([, y]) => Number(y > 0))).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 1, 1]);

  for (const [link, group, format, why] of [
    ["n=10", "Board", "PNG", "724 solutions, and the limit is 400. Try “Go to solution” or a smaller n."],
    ["n=13&stop=first", "Solutions", "JSON", "73,712 solutions, and the limit is 20,000."],
    ["n=18", "Solutions", "JSON", "not counted yet"],
    ["n=3", "Board", "SVG", "no solution 1"],
  ]) {
    await openExports(page, `view=solutions&${link}`);
    await finished(page);
    await choose(page, group, format);
    await expect(page.locator(".exports .refusal")).toContainText(why);
  }
});

test("each view offers only what it shows", async ({ page }) => {
  for (const [link, rows] of [
    ["", ["Slides", "Board", "Solutions", "Tree", "Dry run", "Print"]],
    ["view=practise", ["Board", "Solutions", "Tree", "Dry run", "Print"]],
    ["view=practise&activity=puzzle", ["Board"]],
    ["view=solutions", ["Board", "Solutions"]],
    ["view=compare", []],
    ["view=template", []],
    [HOMEWORK, []],
  ]) {
    await openExports(page, link);
    await expect(page.locator(".exports fieldset > span"), link).toHaveText(rows);
  }
});
