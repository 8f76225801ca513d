// Subset sum and permutations, the template and the second lesson, in the browser.
import { stageAt } from "../../www/features/lessons/entry/stages.ts";
import { button, expect, open, position, reload, sentence, settled, setUp, test, visit } from "./page.js";
import { openExports, save } from "./share-support.js";

test("no words of the offered trees overlap", async ({ page }) => {
  for (const link of ["step=22", "items=3,4,5,6&target=13&step=22", "items=5,7,10,12,15,18,20&target=35&step=100"]) {
    await visit(page, `problem=subset-sum&${link}`);
    const boxes = await page.$$eval(".caption, .node .body", (all) =>
      all.map((it) => it.getBoundingClientRect().toJSON()),
    );
    const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    expect(boxes.length).toBeGreaterThan(15);
    expect(
      boxes.filter((a, index) => boxes.slice(0, index).some((b) => meet(a, b))),
      link,
    ).toEqual([]);
  }
});

test("typed items are used after a refusal, and Back undoes them", async ({ page }) => {
  await open(page, "problem=subset-sum&step=4");
  await setUp(page);
  await expect(page.getByText("Up to 16 whole numbers, each from 1 to 1,000,000.")).toBeVisible();
  const [items, target] = ["Items", "Target"].map((name) => page.getByRole("textbox", { name }));
  await items.fill("3 -5");
  await target.press("Enter");
  await expect(page.locator(".fault-note")).toContainText("from 1 to 1,000,000, not -5");
  await items.fill("[5 10, 12 13,15 18]");
  await target.fill("30");
  await button(page, "Use these").dblclick();
  await expect(position(page)).toHaveText("Step 0 of 65");
  await expect(page).toHaveURL(/#problem=subset-sum&items=5,10,12,13,15,18&target=30$/);
  await page.goBack();
  await expect(position(page)).toHaveText("Step 4 of 22");
});

test("a dry run of subset sum is picked, survives a reload, and is marked", async ({ page }) => {
  await open(page, "problem=subset-sum&view=practise&activity=dry-run");
  for (const pick of [0, 2, 4]) {
    const { x, y, width, height } = await page.locator(".chip.pick").nth(pick).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await settled(page);
  }
  await reload(page);
  await expect(page.locator(".hand-side tbody tr")).toHaveCount(3);
  await expect(button(page, "Type or paste")).toHaveCount(0);
  await button(page, "Finish").click();
  await expect(sentence(page)).toContainText("you chose “Take 6”. The sum would be 14");
  await expect(page.locator(".moves figcaption")).toHaveText([
    "Your move Choose “Take 6”",
    "The right move Choose “Leave 6”",
  ]);
});

test("exports have the problem's own picture, tree and solutions", async ({ page }) => {
  await openExports(page, "problem=subset-sum&step=6");
  expect((await save(page, "Sums", "SVG")).text).toContain("target 15");
  expect((await save(page, "Tree", "SVG")).text).toContain("without 6");
  await openExports(page, "problem=permutations&items=-1,2");
  expect((await save(page, "Solutions", "JSON")).text).toBe("[[-1,2],[2,-1]]\n");
});

test("each node of an exported tree lies beside the name of its level", async ({ page }) => {
  for (const link of ["", "problem=colouring&stop=first", "problem=subset-sum", "problem=permutations"]) {
    await openExports(page, link);
    await page.goto(`data:image/svg+xml,${encodeURIComponent((await save(page, "Tree", "SVG")).text)}`);
    const [names, nodes] = await page.evaluate(() => {
      const middle = (part) => (({ top, bottom }) => (top + bottom) / 2)(part.getBoundingClientRect());
      const named = [...document.querySelectorAll("text")].filter((text) =>
        /^(row|vertex|value|slot) /.test(text.textContent),
      );
      return [named.map(middle), [...document.querySelectorAll("rect[rx='12']")].map(middle)];
    });
    const below = nodes.filter((y) => y > names[0] - 30);
    expect(below.length, link).toBeGreaterThan(2);
    expect(
      below.filter((y) => names.every((name) => Math.abs(name - y) > 5)),
      link,
    ).toEqual([]);
  }
});

test("a student's answer to the second lesson's exercise is kept", async ({ page }) => {
  await open(page, `${stageAt("p8").link}&tour=p8`);
  await page.getByRole("textbox", { name: "Your program" }).fill("# <i>a bracket");
  await expect(page).toHaveURL(/tour=p8/);
  await reload(page);
  await expect(page.getByRole("textbox", { name: "Your program" })).toHaveText("# <i>a bracket");
});

test("the template has five problems side by side on a projector, and leads to each", async ({ page }) => {
  await open(page, "step=5");
  await setUp(page);
  await button(page, "One template for all five").click();
  await expect(page.getByRole("row", { name: /A level is/ }).getByRole("cell")).toHaveText([
    "A row",
    "A vertex",
    "An item",
    "A slot",
    "A position on the path",
  ]);
  await expect(page.getByRole("row").last()).toBeInViewport({ ratio: 1 });
  await settled(page);
  await button(page, "Subset sum").click();
  await expect(position(page)).toHaveText("Step 0 of 22");
  await expect(page).toHaveURL(/problem=subset-sum/);
  await page.goBack();
  await expect(page.getByRole("table")).toBeVisible();
});
