// Moves that a program has printed, played in Check my answer, and the way there from the box for programs.
import { button, expect, open, position, press, settled, test } from "./page.js";
import { expectAccessible } from "./practise-support.js";

const LINK = "view=practise&activity=program";
const TRACE = "starting\nplace 0 0\nplace 1 2\nplace 2 1\nplace 3 3\n" + "place 1 3\nplace 2 1\n";

const box = (page, name = "Your program") => page.getByRole("textbox", { name });
const verdict = (page) => page.locator("[data-verdict]");
const own = (page) => page.getByRole("region", { name: "Your search" });
const right = (page) => page.getByRole("region", { name: "The right search" });

async function run(page, text) {
  await box(page).fill(text);
  await button(page, "Run").click();
}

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
    await expect(page).not.toHaveURL(/view=code/);
    await page.goBack();
    await expect(position(page)).toContainText("Step 3 of");
  }
});

test("output that is run goes to Check my answer, and Back returns to it", async ({ page }) => {
  await open(page, LINK);
  await run(page, "2 4 1 3\n3 1 4 2\n");
  await expect(box(page, "Your output")).toHaveValue("2 4 1 3\n3 1 4 2\n");
  // The address is written a moment after the change, and Back needs its entry.
  await expect(page).toHaveURL(/box=output/);
  await page.goBack();
  await expect(box(page)).toHaveText("2 4 1 33 1 4 2");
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
