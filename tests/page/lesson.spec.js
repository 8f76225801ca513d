import { readFileSync } from "node:fs";
import { STAGES, TOUR } from "../../www/lesson.ts";
import { button, expect, finished, open, position, press, sentence, settled, test } from "./page.js";

const manual = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
const links = Object.fromEntries(
  [...manual.matchAll(/^\[(\w+)\]: \S+#(\S+)$/gm)].map(([, name, link]) => [name, link]),
);

test("every link of the lesson opens, and its stages are the tour's", async ({ page }) => {
  for (const [name, { link }] of Object.entries(STAGES)) expect(links[name]).toBe(link);
  for (const link of Object.values(links)) {
    await open(page, link);
    await expect(page.locator(".notices"), link).toBeHidden();
  }
});

test("the page gives the answers that the lesson prints", async ({ page }) => {
  for (const [name, counters] of [
    ["a1", [15, 5, 0, 1]],
    ["a2", [18, 5, 5, 0]],
    ["a3", [171, 31, 25, 1]],
  ]) {
    await open(page, links[name]);
    await expect(page.locator(".counters strong")).toHaveText(counters.map(String));
  }
  await open(page, links.exit);
  for (const lead of ["Undo (2, 4).", "Undo (1, 2).", "Place (1, 3)."]) {
    await press(page, "PageDown");
    await expect(sentence(page)).toContainText(lead);
  }
});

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
  await open(page, `${STAGES.rules.link}&mode=present&tour=1`);
  const presses = [1, 1, 8, 32, 19, 24, 9, 6, 1, 1, 13, 8];
  for (const [index, count] of presses.entries()) {
    await settled(page);
    await press(page, "PageDown", count - 1);
    await expect(page.locator(".tour")).toContainText(`${TOUR[index].id}/10`);
    await finished(page);
    expect(await page.evaluate("document.documentElement.scrollHeight"), TOUR[index].name).toBe(720);
    await press(page, "PageDown");
  }
  await expect(position(page)).toHaveText("Step 22 of 283");
  await press(page, "PageUp");
  await expect(page.locator(".tour")).toContainText("9b/10");
  await expect(position(page)).toHaveText("Step 19 of 19");
});

test("a clicker steps the search that a stage has led to", async ({ page }) => {
  await open(page, `${STAGES.cost.link}&tour=8b`);
  await button(page, "Scan the board").click();
  await press(page, "PageDown");
  await expect(position(page)).toHaveText("Step 1 of 17868");
});

test("Undo does not reach back into the stage before", async ({ page }) => {
  await open(page, `${STAGES.rules.link}&tour=1`);
  await press(page, "PageDown");
  await expect(sentence(page)).toContainText("Place 4 queens");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("presenting enlarges Compare, and leaves both formulas of a square whole", async ({ page }) => {
  const textSize = () => page.locator(".methods").evaluate((table) => parseFloat(getComputedStyle(table).fontSize));
  await open(page, STAGES.cost.link);
  const usual = await textSize();
  await open(page, `${STAGES.cost.link}&mode=present`);
  expect(await textSize()).toBeGreaterThan(usual * 1.1);

  await open(page, `${STAGES.test.link}&mode=present&tour=7`);
  await page.locator(".board").hover();
  await settled(page);
  const { spills, lines } = await page.locator(".readout").evaluate((readout) => ({
    spills: readout.scrollWidth > readout.clientWidth,
    lines: Math.floor(readout.clientHeight / parseFloat(getComputedStyle(readout).fontSize)),
  }));
  expect({ spills, lines }).toEqual({ spills: false, lines: 1 });
});

test("the link for the room has none of the presenter's controls", async ({ page }) => {
  await open(page, `${STAGES.none.link}&step=5&mode=present&bar=1&tour=6`);
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "link" })).toHaveValue(/#n=3&step=5$/);
});
