import { stageAt, TOUR } from "../../www/app/lesson.ts";
import { button, expect, finished, open, position, press, sentence, settled, test } from "./page.js";

test("the tour visits every stage, and ends with all panels back", async ({ page }) => {
  await open(page, "theme=dark&base=1");
  await button(page, /^Help/).click();
  await button(page, "Take the guided tour").click();
  for (const { id } of TOUR.slice(0, -1)) {
    await expect(page.locator(".tour")).toContainText(`${id}/10`);
    await button(page, "Next stage").click();
  }
  await expect(position(page)).toHaveText("Step 22 of 283");
  await button(page, "End the tour").click();
  await expect(page).toHaveURL(/#n=5&base=1&theme=dark&step=22$/);
});

test("a clicker alone gives the whole lesson, and nothing needs scrolling", async ({ page }) => {
  await open(page, `${stageAt("1").link}&mode=present&tour=1`);
  const presses = [1, 1, 8, 32, 19, 24, 9, 6, 1, 1, 13, 8];
  for (const [index, count] of presses.entries()) {
    await settled(page);
    await press(page, "PageDown", count - 1);
    await expect(page.locator(".tour")).toContainText(`${TOUR[index].id}/10`);
    await finished(page);
    expect(await page.evaluate("document.documentElement.scrollHeight"), TOUR[index].id).toBe(720);
    await press(page, "PageDown");
  }
  await expect(position(page)).toHaveText("Step 22 of 283");
  await press(page, "PageUp");
  await expect(page.locator(".tour")).toContainText("9b/10");
  await expect(position(page)).toHaveText("Step 19 of 19");
});

test("a clicker steps the search that a stage has led to", async ({ page }) => {
  await open(page, `${stageAt("8b").link}&tour=8b`);
  await button(page, "Scan the board").click();
  await press(page, "PageDown");
  await expect(position(page)).toHaveText("Step 1 of 17868");
});

test("Undo does not reach back into the stage before", async ({ page }) => {
  await open(page, `${stageAt("1").link}&tour=1`);
  await press(page, "PageDown");
  await expect(sentence(page)).toContainText("Place 4 queens");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("presenting enlarges Compare, and leaves both formulas of a square whole", async ({ page }) => {
  const textSize = () => page.locator(".methods").evaluate((table) => parseFloat(getComputedStyle(table).fontSize));
  await open(page, stageAt("8b").link);
  const usual = await textSize();
  await open(page, `${stageAt("8b").link}&mode=present`);
  expect(await textSize()).toBeGreaterThan(usual * 1.1);

  await open(page, `${stageAt("7").link}&mode=present&tour=7`);
  await page.locator(".board").hover();
  await settled(page);
  const { spills, lines } = await page.locator(".readout").evaluate((readout) => ({
    spills: readout.scrollWidth > readout.clientWidth,
    lines: Math.floor(readout.clientHeight / parseFloat(getComputedStyle(readout).fontSize)),
  }));
  expect({ spills, lines }).toEqual({ spills: false, lines: 1 });
});

test("the link for the room has none of the presenter's controls", async ({ page }) => {
  await open(page, `${stageAt("6").link}&step=5&mode=present&bar=1&tour=6`);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "link" })).toHaveValue(/#n=3&step=5$/);
});
