// Follow my program, and the way into it from Check my answer. python.spec.js has the sandbox and the loading.
import { readFileSync } from "node:fs";
import { button, expect, open, position, press, sentence, settled, setUp, test } from "./page.js";
import { expectAccessible } from "./practise-support.js";

const LINK = "view=practise&activity=program";
const EXAMPLE = readFileSync(new URL("../../www/features/my-code/program/example.py", import.meta.url), "utf8");
const TRACE = "starting\nplace 0 0\nplace 1 2\nplace 2 1\nplace 3 3\n" + "place 1 3\nplace 2 1\n";
const PYTHON = { timeout: 120_000 };

const box = (page, name = "Your program") => page.getByRole("textbox", { name });
const verdict = (page) => page.locator("[data-verdict]");
const own = (page) => page.getByRole("region", { name: "Your search" });
const right = (page) => page.getByRole("region", { name: "The right search" });

async function run(page, text) {
  await box(page).fill(text);
  await button(page, "Run").click();
}

test("a Python program opens at its difference, steps both ways, and loses its verdict on an edit", async ({
  page,
}) => {
  test.slow();
  await open(page, `${LINK}&step=30`);
  await expectAccessible(page);
  await button(page, "Try an example").click();
  await expect(verdict(page)).toHaveCount(0);
  await button(page, "Run").dblclick();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "differs", PYTHON);
  await expect(verdict(page)).toHaveAttribute("data-square", "2.1");
  await expect(sentence(page)).toContainText("The queen on (1, 2) shares its rising diagonal.");
  await expect(own(page).locator("header")).toContainText("Place (2, 1).");
  await expect(right(page).locator("header")).toContainText("Reject (2, 1).");
  await expect(own(page).locator(".call")).toHaveText([/solve\(0\)/, /solve\(1\)/, /solve\(2\) col = 1/]);
  await expect(page.locator(".text-box")).toHaveAttribute("data-line", "19");
  await expect(page.locator(".inspected")).toContainText("[0, 2, 1]");
  // Anything wider than the column would cut off the tree's zoom buttons.
  expect(await page.locator(".side:has(> .runs)").evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0);
  await expectAccessible(page);

  await press(page, "ArrowLeft");
  for (const search of [own, right]) await expect(search(page).locator("header")).toContainText("Reject (2, 0).");
  await expect(page.locator(".text-box")).toHaveAttribute("data-line", "17");
  await button(page, "To the difference").click();
  await expect(position(page)).toContainText("Step 6 of");
  expect(new URL(page.url()).hash).toBe(`#${LINK}&step=30`);

  await button(page, "Read it differently").click();
  await page.getByLabel("Each call fills a").selectOption("column");
  await expect(verdict(page)).toHaveAttribute("data-square", "1.2", PYTHON);

  await box(page).fill(EXAMPLE.replace("r - c == row - col", "abs(c - col) == row - r"));
  await expect(verdict(page)).toHaveCount(0);
  await box(page).press("Control+Enter");
  await expect(verdict(page)).toHaveAttribute("data-verdict", "right", PYTHON);
  await expect(right(page)).toHaveCount(0);
  await setUp(page, "Larger board");
  await expect(verdict(page)).toHaveCount(0);
});

test("a trace gets the same picture and verdict in either box, and Watch keeps its step", async ({ page }) => {
  for (const [activity, name] of [
    ["program", "Your program"],
    ["check", "Your output"],
  ]) {
    await open(page, `view=practise&activity=${activity}&step=9`);
    await box(page, name).fill(TRACE);
    if (activity === "program") await button(page, "Run").click();
    await expect(verdict(page)).toHaveAttribute("data-square", "2.1");
    await expect(page.locator(".text-box")).toHaveAttribute("data-line", "4");
    await expect(right(page).locator("header")).toContainText("Reject (2, 1).");
    await press(page, "PageDown");
    await expect(position(page)).toContainText("Step 4 of");
    await button(page, "Watch").click();
    await expect(position(page)).toHaveText("Step 9 of 78");
    await expect(page).not.toHaveURL(/view=practise/);
    await page.goBack();
    await expect(position(page)).toContainText("Step 3 of");
  }
});

test("output that is run goes to Check my answer, and Back returns to it", async ({ page }) => {
  await open(page, LINK);
  await run(page, "2 4 1 3\n3 1 4 2\n");
  await expect(box(page, "Your output")).toHaveValue("2 4 1 3\n3 1 4 2\n");
  // The address is written a moment after the change, and Back needs its entry.
  await expect(page).toHaveURL(/activity=check/);
  await page.goBack();
  await expect(box(page)).toHaveValue("2 4 1 3\n3 1 4 2\n");
});

test("on a 4:3 projector both boards can be read", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, LINK);
  await run(page, TRACE);
  await expect(right(page)).toBeVisible();
  await settled(page);
  for (const search of [own, right])
    expect((await search(page).locator(".board").boundingBox()).width).toBeGreaterThan(170);
});

test("on a phone nothing is wider than the screen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, LINK);
  await expectAccessible(page);
  await run(page, TRACE);
  await expect(right(page)).toBeVisible();
  await settled(page);
  await expectAccessible(page);
});
