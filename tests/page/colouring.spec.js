import { readFileSync } from "node:fs";
import { button, expect, open, PAGE, position, press, sentence, settled, setUp, test, visit } from "./page.js";
import { choose, openExports, save } from "./share-support.js";

const TOO_LONG = JSON.parse(readFileSync(new URL("../fixtures/colouring.json", import.meta.url))).too_long.setup;
const DIAGONAL = "problem=colouring&vertices=4&edges=0.1,0.2,0.3,1.2,2.3&colours=3";

async function clickOn(page, target) {
  await settled(page);
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}
const vertex = (page, number) => page.locator(".vertex .paint-rim").nth(number);

test("a vertex, its frame and its level share a band, and the largest graph fits", async ({ page }) => {
  const largest = "problem=colouring&vertices=16&edges=0.15,3.15&colours=8";
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    // On the smaller screen, 16 bands are too low for the tree's labels, and it takes its own spacing.
    const deep = width === 1280 ? `${largest}&step=16` : "problem=colouring&vertices=12&edges=0.11&step=12";
    for (const link of [`${DIAGONAL}&step=4`, deep, `${largest}&step=90000000000000`]) {
      await visit(page, link);
      const measured = await page.evaluate(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        const middle = (selector) => box(selector).top + box(selector).height / 2;
        const parts = [".call.top", ".tree-band", ".vertex:is(.place, .reject, .undo) .paint-rim"];
        return {
          oneBand:
            !document.querySelector(".band") || parts.every((part) => Math.abs(middle(part) - middle(".band")) <= 1),
          framesFit: [...document.querySelectorAll(".call")].every((call) => call.scrollWidth <= call.clientWidth),
          stripFits: box(".ruled-out").bottom <= box(".controls").top,
          scrolls:
            document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
        };
      });
      expect(measured, `${width} ${link}`).toEqual({
        oneBand: true,
        framesFit: true,
        stripFits: true,
        scrolls: false,
      });
    }
  }
});

test("one control chooses the problem, and the controls for queens go away", async ({ page }) => {
  await open(page, "n=6&view=compare");
  await setUp(page);
  await button(page, /^Graph colouring/).click();
  await expect(page).toHaveURL(`${PAGE}#problem=colouring&vertices=4&edges=0.1,1.2,2.3,3.0&colours=3`);
  await expect(position(page)).toHaveText("Step 0 of 123");
  await expect(page.getByRole("navigation", { name: "Views" }).getByRole("button")).toHaveText(["Watch", "Practise"]);
  await setUp(page);
  await expect(page.locator(".header")).not.toContainText(/n = |Method|Horowitz|Chess|Fill by|Ghost/);
  await page.goBack();
  await expect(sentence(page)).toContainText("For n = 6");
});

test("a teacher picks a graph, types one, or joins two vertices", async ({ page }) => {
  await open(page, "problem=colouring&base=1");
  await setUp(page);
  await button(page, "Petersen graph").click();
  await expect(position(page)).toHaveText("Step 0 of 2391");

  await setUp(page);
  await page.getByLabel("Vertices").fill("3");
  await page.getByLabel("Edges").fill("1-2, <b>A-B");
  await button(page, "Draw this graph").click();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await press(page, "Escape");
  await setUp(page);
  await expect(page.getByLabel("Edges")).toHaveValue("1-2, <b>A-B");
  await page.getByLabel("Vertices").fill("");
  await page.getByLabel("Edges").fill("edges = [(1, 2), (2, 3)]");
  await button(page, "Draw this graph").click();
  await expect(page).toHaveURL(/vertices=3&edges=0.1,1.2&colours=3&base=1$/);

  await press(page, "Escape");
  await clickOn(page, vertex(page, 0));
  await clickOn(page, vertex(page, 2));
  await expect(page).toHaveURL(/edges=0.1,1.2,0.2&/);
  await page.getByRole("grid").focus();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await press(page, key);
  await expect(page).toHaveURL(/edges=0.1,0.2&/);
  await page.goBack();
  await expect(page).toHaveURL(/edges=0.1,1.2,0.2&/);
  await expect(position(page)).toHaveText("Step 0 of 51");
});

test("Predict asks for colours", async ({ page }) => {
  await open(page, "problem=colouring&vertices=3&edges=0.1,1.2,0.2&colours=2&view=practise");
  for (const [answer, reply] of [
    [[0, 1], "That skips purple, which is safe and comes first."],
    [[0, 0], "Right. Colour vertex 0 purple. What happens at vertex 1?"],
    [[1, 0], "Vertex 1 cannot be purple. Its neighbour, vertex 0, is purple already."],
    [[1, 1], "Right. Colour vertex 1 yellow."],
    ["Backtrack", "Which vertex resumes?"],
    ["It has no colour left", "Undo yellow on vertex 1. That call returns too."],
    [[0, 1], "Undo purple on vertex 0. Colour vertex 0 yellow."],
  ]) {
    if (Array.isArray(answer)) await clickOn(page, page.locator(".swatch").nth(2 * answer[0] + answer[1]));
    else await button(page, answer).click();
    await expect(sentence(page)).toContainText(reply);
    await expect(page.locator(".blamed")).toHaveCount(reply.includes("cannot") ? 1 : 0);
  }
  await expect(page.getByText("3 of 5 right first time")).toBeVisible();
});

test("the exports hold this search", async ({ page }) => {
  await page.addInitScript("window.print = () => {}");
  await openExports(page, `${DIAGONAL}&step=2`);
  const graph = await save(page, "Graph", "SVG");
  expect(graph.name).toBe("colouring-4-step-2-graph.svg");
  expect(graph.text).toMatch(/class="blamed"[^>]* stroke="rgb\(196, 45, 30\)"/);
  expect(graph.text).not.toContain("Click");
  // Vertices 0, 1 and 2 form a triangle, and 3 is joined to all but 1.
  expect((await save(page, "Solutions", "JSON")).text).toBe(
    "[[0,1,2,1],[0,2,1,2],[1,0,2,0],[1,2,0,2],[2,0,1,0],[2,1,0,1]]\n",
  );
  expect((await save(page, "Tree", "SVG")).text.match(/class="node /g)).toHaveLength(1 + 21 + 27);
  const rows = (await save(page, "Dry run", "CSV")).text.trim().split("\r\n");
  expect(rows).toHaveLength(1 + 75);
  expect(rows[2]).toBe('"2","1","purple (0): first","Reject: used by vertex 0","[0, _, _, _]"');
  await choose(page, "Print", "Answer key");
  await expect(page.locator(".sheet figure")).toHaveCount(6);
  await expect(page.locator(".sheet")).toContainText("The edges are 0-1, 0-2, 0-3, 1-2, 2-3.");
});

test("a search too long to index steps with no known end", async ({ page }) => {
  const { vertices, edges, colours } = TOO_LONG;
  await open(
    page,
    `problem=colouring&vertices=${vertices}&colours=${colours}&edges=${edges.map((edge) => edge.join("."))}`,
  );
  await press(page, "ArrowRight", 3);
  await expect(position(page)).toHaveText("Step 3");
  await press(page, "Shift+ArrowRight");
  await expect(sentence(page)).toContainText("Solution 1.");
  await expect(page.locator(".slider")).toHaveClass(/open-ended/);
});
