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
  await expect(page.getByRole("navigation", { name: "Views" }).getByRole("button")).toHaveText([
    "Watch",
    "Practise",
    "My code",
  ]);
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
    [[1, 0], "Vertex 1 cannot have purple. Its neighbour, vertex 0, is purple already."],
    [[1, 1], "Right. Colour vertex 1 yellow."],
    ["Backtrack", "Which vertex resumes?"],
    ["It has no colour left", "Undo yellow on vertex 1. That call returns too."],
    [[0, 1], "Undo purple on vertex 0. Colour vertex 0 yellow."],
  ]) {
    if (Array.isArray(answer)) await clickOn(page, page.locator(".swatch").nth(2 * answer[0] + answer[1]));
    else await button(page, answer).click();
    await expect(sentence(page)).toContainText(reply);
    await expect(page.locator(".edge-mark.reject")).toHaveCount(reply.includes("cannot") ? 1 : 0);
  }
  await expect(page.getByText("3 of 5 right first time")).toBeVisible();
});

test("the exports hold this search", async ({ page }) => {
  await page.addInitScript("window.print = () => {}");
  await openExports(page, `${DIAGONAL}&step=2`);
  const graph = await save(page, "Graph", "SVG");
  expect(graph.name).toBe("colouring-4-step-2-graph.svg");
  expect(graph.text).toMatch(/class="edge-mark reject"[^>]* stroke="rgb\(196, 45, 30\)"/);
  expect(graph.text).not.toContain("Click");
  // Vertices 0, 1 and 2 form a triangle, and 3 is joined to all but 1.
  expect((await save(page, "Solutions", "JSON")).text).toBe(
    "[[0,1,2,1],[0,2,1,2],[1,0,2,0],[1,2,0,2],[2,0,1,0],[2,1,0,1]]\n",
  );
  expect((await save(page, "Tree", "SVG")).text.match(/class="node /g)).toHaveLength(1 + 21 + 27);
  const rows = (await save(page, "Dry run", "CSV")).text.trim().split("\r\n");
  expect(rows).toHaveLength(1 + 75);
  expect(rows[2]).toBe('"2","1","purple (0): first colour","Reject: used by vertex 0","[0, _, _, _]"');
  await choose(page, "Print", "Answer key");
  await expect(page.locator(".sheet figure")).toHaveCount(6);
  await expect(page.locator(".sheet")).toContainText("The edges are 0-1, 0-2, 0-3, 1-2, 2-3.");
});

test("a Hamiltonian cycle keeps its names through an edit, Predict, a dry run by hand and the exports", async ({
  page,
}) => {
  const link = "problem=hamiltonian&vertices=4&edges=0.1,1.2,2.3,0.2,3.0&names=A,B,C,New%20York";
  await open(page, link.replace(",3.0", ""));
  await clickOn(page, vertex(page, 3));
  await clickOn(page, vertex(page, 0));
  await expect(page).toHaveURL(`${PAGE}#${link}`);

  await open(page, `${link}&view=practise`);
  for (const [answer, reply] of [
    [2, "That skips B, which is safe and comes first."],
    [1, "Right. Extend the path to B."],
    [3, "No edge joins B, the end of the path, to New York."],
  ]) {
    await clickOn(page, vertex(page, answer));
    await expect(sentence(page)).toContainText(reply);
  }

  await open(page, `${link}&stop=first&view=practise&activity=dry-run`);
  // A marked dry run does not show that a move has no edge.
  for (const answer of [1, 3]) await clickOn(page, vertex(page, answer));
  await expect(page.locator(".edge-mark")).toHaveCount(2);
  await expect(page.locator(".edge-mark .missing")).toHaveCount(0);
  await button(page, "Take back").click();
  for (const answer of [2, 3]) await clickOn(page, vertex(page, answer));
  await button(page, "Finish").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "right");

  await openExports(page, `${link}&step=7`);
  expect((await save(page, "Solutions", "Vectors")).text).toBe("A, B, C, New York\nA, New York, C, B\n");
  expect((await save(page, "Solutions", "JSON")).text).toBe("[[0,1,2,3],[0,3,2,1]]\n");
  for (const [group, format] of [
    ["Graph", "SVG"],
    ["Tree", "SVG"],
    ["Dry run", "CSV"],
  ])
    expect((await save(page, group, format)).text, group).toContain("New York");
});

test("Back undoes new names for the same graph", async ({ page }) => {
  await open(page, "problem=colouring");
  await setUp(page);
  await page.getByLabel("Edges").fill("A-B, B-C, C-D, D-A");
  await button(page, "Draw this graph").click();
  await expect(page).toHaveURL(/names=A,B,C,D/);
  await page.goBack();
  await expect(page.locator(".framed .vertex")).toHaveText(["0", "1", "2", "3"]);
});

test("vectors have the names and the base that are on screen", async ({ page }) => {
  for (const [link, text] of [
    ["colouring&edges=0.1&colours=2&base=1", "1 2\n2 1\n"],
    ["colouring&edges=0.1&colours=2&names=A,B", "A B\n0 1\n1 0\n"],
    ["hamiltonian&base=1&chess=1", "1 2 3 4\n1 4 3 2\n"],
    ["subset-sum&base=1", "1 1 0 1\n"],
    ["permutations&items=1,0&base=1", "1 0\n0 1\n"],
    ["permutations&items=b,a", "b a\na b\n"],
  ]) {
    await openExports(page, `problem=${link}`);
    expect((await save(page, "Solutions", "Vectors")).text, link).toBe(text);
  }
});

// The sizes are those of questions in public exam papers and question banks.
test("an exam's tree is whole on one screen, and in one piece on paper", async ({ page }) => {
  await page.addInitScript("window.print = () => {}");
  for (const [link, nodes] of [
    ["colouring&edges=0.1,0.2,1.3,1.4,2.3,2.4,3.4&names=A,B,C,D,E", 121],
    ["hamiltonian&edges=0.1,0.3,0.4,1.2,1.4,2.4,2.5,3.4,4.5", 171],
    [
      "hamiltonian&edges=0.1,1.2,2.3,3.4,4.0,0.2,1.3&names=New%20York,Los%20Angeles,San%20Francisco,Washington,Philadelphia",
      69,
    ],
    ["subset-sum&items=5,7,10,12,15,18,20&target=35&base=1&labels=sums", 75],
  ]) {
    await open(page, `problem=${link}`);
    await press(page, "End");
    await expect(page.locator(".tree .node"), link).toHaveCount(nodes);
    await settled(page);
    const outside = await page.$$eval(".tree .node", (all) => {
      const view = document.querySelector("svg.tree").getBoundingClientRect();
      const boxes = all.map((node) => node.querySelector(".body, .cross").getBoundingClientRect());
      return boxes.filter(({ left, right, bottom }) => left < view.left || right > view.right || bottom > view.bottom);
    });
    expect(outside, link).toEqual([]);
    await openExports(page, `problem=${link}`);
    await choose(page, "Print", "Answer key");
    await expect(page.locator(".sheet .tree-part"), link).toHaveCount(1);
    await expect(page.locator(".sheet .node"), link).toHaveCount(nodes);
  }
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
