import { stageAt } from "../../www/features/lessons/entry/stages.ts";
import {
  afterEachPress,
  button,
  expect,
  finished,
  open,
  position,
  press,
  sentence,
  settled,
  test,
  visit,
} from "./page.js";

const STAGES = "1 2 3 4 4b 5 6 6b 7 8 8b 8c 9 9b 10".split(" ");

/** Runs in the page: whatever has to be scrolled to be read. The code and a long table scroll by design. */
function cutOff() {
  const sideways = [...document.querySelectorAll("html, .listing, .dry-run, .sideways, .picture")];
  const downwards = [...document.querySelectorAll("html, .side, .programs")];
  return [
    ...sideways.filter((box) => box.scrollWidth > box.clientWidth + 1),
    ...downwards.filter((box) => box.scrollHeight > box.clientHeight + 1),
  ].map((box) => box.className || box.tagName);
}

const HOROWITZ = "method=permutation&base=1&labels=position&lang=java";
const HOROWITZ_PRESSES = [1, 1, 5, 25, 1, 13, 17, 7, 5, 1, 1, 1, 13, 8];

for (const [width, height, book, presses] of [
  [1280, 720, "mode=present", [1, 1, 8, 36, 1, 19, 24, 9, 6, 1, 1, 1, 13, 8]],
  [1280, 720, `${HOROWITZ}&mode=present`, HOROWITZ_PRESSES],
  [1024, 768, `${HOROWITZ}&mode=present`, HOROWITZ_PRESSES],
  [1280, 720, `${HOROWITZ}&mode=page`, HOROWITZ_PRESSES],
  [1024, 768, `${HOROWITZ}&mode=page`, HOROWITZ_PRESSES],
]) {
  test(`a clicker alone gives the lesson at ${width} px with "${book}", and nothing is cut off`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `${book}&tab=auto`);
    await button(page, /Start the lesson/).click();
    for (const [index, count] of presses.entries()) {
      await settled(page);
      await afterEachPress(page, "PageDown", count - 1);
      await expect(page.locator(".tour")).toContainText(`${STAGES[index]}/10`);
      await finished(page);
      expect(await page.evaluate(cutOff), STAGES[index]).toEqual([]);
      await press(page, "PageDown");
    }
    await expect(sentence(page)).toContainText("Vote:");
    await press(page, "PageUp");
    await expect(page.locator(".tour")).toContainText("9b/10");
    await expect(position(page)).toHaveText("Step 19 of 19");
  });
}

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(`at ${width} px the class can read solve, place and undo while it seeks the bug`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const lang of ["python", "java", "cpp", "pseudocode"]) {
      for (const mode of ["page", "present"]) {
        await visit(page, `${stageAt("9").link}&tour=9&step=12&lang=${lang}&mode=${mode}`);
        for (const name of [/solve\((int )?row\)/, /\w place\(/, /\w undo\(/, /board\[row]\[col] . .\../]) {
          await expect(button(page, name), `${lang}, ${mode}`).toBeInViewport({ ratio: 0.9 });
        }
      }
    }
  });
}

test("presenting enlarges Compare, and leaves both formulas of a square whole", async ({ page }) => {
  const textSize = () => page.locator(".methods").evaluate((table) => parseFloat(getComputedStyle(table).fontSize));
  await visit(page, stageAt("8c").link);
  const usual = await textSize();
  await visit(page, `${stageAt("8c").link}&mode=present`);
  expect(await textSize()).toBeGreaterThan(usual * 1.1);

  await visit(page, `${stageAt("7").link}&mode=present&tour=7`);
  await page.locator(".board").hover();
  await settled(page);
  const { spills, lines } = await page.locator(".readout").evaluate((readout) => ({
    spills: readout.scrollWidth > readout.clientWidth,
    lines: Math.floor(readout.clientHeight / parseFloat(getComputedStyle(readout).fontSize)),
  }));
  expect({ spills, lines }).toEqual({ spills: false, lines: 1 });
});

test("the first two stages have the board and no tools", async ({ page }) => {
  await open(page);
  await button(page, "Start the lesson, a guided tour").click();
  for (const size of ["8", "4"]) {
    await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", size);
    await expect(page.locator("main :is(button, input):visible")).toHaveCount(0);
    await button(page, "Next stage").click();
  }
});

test("the tour starts from the menu of a presentation", async ({ page }) => {
  await open(page, "mode=present");
  await button(page, "Presenting").click();
  await button(page, "Take the guided tour").click();
  await expect(page.locator(".tour")).toBeVisible();
});

test("in the lab the clicker steps through the program's run before it changes the stage", async ({ page }) => {
  await open(page, `${stageAt("lab2").link}&tour=lab2&lang=javascript&mode=present`);
  await button(page, "Run").click();
  await expect(position(page)).toHaveText("Step 0 of 23");
  await afterEachPress(page, "PageDown", 23);
  await expect(position(page)).toHaveText("Step 23 of 23");
  await expect(page.locator(".tour")).toContainText("2/8");
  await press(page, "PageDown");
  await expect(page.locator(".tour")).toContainText("3/8");
});
