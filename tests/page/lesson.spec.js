import { readFileSync } from "node:fs";
import { STAGES } from "../../www/lesson.ts";
import { button, expect, open, position, press, sentence, test } from "./page.js";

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
  await open(page, "theme=dark");
  await button(page, /^Help/).click();
  await button(page, "Take the guided tour").click();
  for (let stage = 1; stage < 10; stage++) {
    await expect(page.locator(".tour")).toContainText(`${stage}/10`);
    await button(page, "Next stage").click();
  }
  await expect(position(page)).toHaveText("Step 22 of 283");
  await button(page, "End the tour").click();
  await expect(page).toHaveURL(/#n=5&theme=dark&step=22$/);
});

test("a clicker alone gives the whole lesson, and nothing needs scrolling", async ({ page }) => {
  await open(page, `${STAGES.rules.link}&mode=present&tour=1`);
  const presses = [1, 1, 4, 32, 19, 24, 4, 1, 20];
  for (const [index, count] of presses.entries()) {
    await press(page, "PageDown", count - 1);
    await expect(page.locator(".tour")).toContainText(`${index + 1}/10`);
    expect(await page.evaluate("document.documentElement.scrollHeight"), `stage ${index + 1}`).toBe(720);
    await press(page, "PageDown");
  }
  await expect(position(page)).toHaveText("Step 22 of 283");
  await press(page, "PageUp");
  await expect(page.locator(".tour")).toContainText("9/10");
});
