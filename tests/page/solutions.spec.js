import { violations } from "./axe.js";
import {
  button,
  expect,
  finished,
  open,
  position,
  press,
  reload,
  sentence,
  settled,
  setUp,
  test,
  visit,
} from "./page.js";
import { BROKEN_WORKERS, watchWorkers, workersOn } from "./workers.js";

const boards = (page) => page.getByRole("button", { name: /^Solution [\d,]+:/ });
const board = (page, number) => button(page, new RegExp(`^Solution ${number}:`));
const scrollToEnd = (page) =>
  page
    .locator(".gallery > div")
    .first()
    .evaluate((box) => box.scrollTo(0, box.scrollHeight));

async function jump(page, number) {
  await page.getByLabel("Go to solution").fill(number);
  await page.keyboard.press("Enter");
}

test("a solution leads to the step that finds it", async ({ page }) => {
  await open(page, "view=solutions");
  await expect(sentence(page)).toContainText("2 solutions for n = 4");
  await expect(boards(page)).toHaveText(["1 [1, 3, 0, 2]", "2 [2, 0, 3, 1]"]);
  await board(page, 1).click();
  await expect(position(page)).toHaveText("Step 31 of 78");
});

test("of 14,200 boards only those in view are drawn", async ({ page }) => {
  await open(page, "view=solutions&n=12");
  await expect(sentence(page)).toContainText("14,200 solutions");
  await finished(page);
  await scrollToEnd(page);
  await expect(button(page, "Solution 14,200: [11, 9, 7, 4, 2, 0, 6, 1, 10, 5, 3, 8]")).toBeInViewport();
  await settled(page);
  expect(await boards(page).count()).toBeLessThan(60);
});

test("Tab walks on past the boards that were first drawn", async ({ page }) => {
  await open(page, "view=solutions&n=8");
  await board(page, 1).focus();
  for (let number = 2; number <= 60; number++) {
    await board(page, number).waitFor();
    await page.keyboard.press("Tab");
    await expect(board(page, number)).toBeFocused();
  }
});

test("any of 14 million solutions can be reached, and a link keeps it", async ({ page }) => {
  await open(page, "view=solutions&n=16");
  await jump(page, "14,772,512");
  const last = button(page, "Solution 14,772,512: [15, 13, 11, 14, 3, 7, 2, 4, 1, 10, 0, 9, 12, 5, 8, 6]");
  await expect(last).toBeInViewport();
  await expect(page).toHaveURL(/solution=14772512/);
  await reload(page);
  await expect(last).toHaveAttribute("aria-current", "true");
  await button(page, "Earlier solutions").click();
  await expect(board(page, "14,740,001")).toBeInViewport();
});

test("a refusal leaves the gallery where it was", async ({ page }) => {
  const refusal = page.getByText(/no solution \d|whole number/);
  await open(page, "view=solutions&n=8");
  await finished(page);
  await jump(page, "92");
  await jump(page, "93");
  await expect(refusal).toHaveText("The gallery has no solution 93.");
  await expect(board(page, 92)).toBeInViewport();
  await press(page, "PageUp");
  await expect(refusal).toHaveCount(0);
});

test("a clicker turns the gallery wherever the focus is, and on to the next 20,000", async ({ page }) => {
  await visit(page, "view=solutions&n=8");
  await finished(page);
  await press(page, "PageDown");
  await expect(board(page, 1)).not.toBeInViewport();
  await expect(board(page, 25)).toBeInViewport();
  await page.getByLabel("Go to solution").focus();
  await press(page, "PageUp");
  await expect(board(page, 1)).toBeInViewport();
  await visit(page, "view=solutions&n=13&solution=20000");
  await expect(board(page, "20,000")).toBeInViewport();
  await press(page, "PageDown");
  await expect(board(page, "20,001")).toBeInViewport();
  await press(page, "PageUp");
  await expect(board(page, "20,000")).toBeInViewport();
});

test("a clicker's press counts while the gallery is still being grouped", async ({ page }) => {
  await visit(page, "view=solutions&n=8");
  await finished(page);
  await page.getByLabel("Group by symmetry").evaluate(async (box) => {
    box.click();
    await Promise.resolve();
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  });
  await expect(page.getByRole("heading", { name: /^Class 3:/ })).toBeInViewport();
  await expect(board(page, 1)).not.toBeInViewport();
});

test("a double click on a solution opens it, and selects nothing there", async ({ page }) => {
  await visit(page, "view=solutions&n=8");
  await board(page, 5).dblclick({ delay: 50 });
  await expect(sentence(page)).toContainText("Solution 5");
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
});

test("the gallery keeps its place through grouping and a change of width", async ({ page }) => {
  await open(page, "view=solutions&n=10&solution=401");
  await expect(board(page, 401)).toBeInViewport();
  await finished(page);
  await press(page, "PageDown");
  await finished(page);
  // One row is drawn above the first in view.
  const top = await boards(page).nth(8).locator("b").textContent();
  expect(Number(top)).toBeGreaterThan(401);
  const group = () => page.getByLabel("Group by symmetry").click();
  for (const action of [group, group, () => page.setViewportSize({ width: 600, height: 720 }), group]) {
    await action();
    await finished(page);
    await expect(board(page, top)).toBeInViewport();
  }
});

test("a long search can be cancelled", async ({ page }) => {
  await visit(page, "view=solutions&n=32&solution=1000");
  await button(page, "Cancel").click();
  await button(page, "Go on").click();
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
});

for (const [cores, workers] of [
  [1, "1 worker"],
  [3, "3 workers"],
]) {
  test(`the count says how long it took on ${workers}`, async ({ page }) => {
    await page.addInitScript(watchWorkers, cores);
    await open(page, "view=solutions&n=16");
    await expect(sentence(page)).toContainText("14,772,512 solutions");
    await expect(page.getByText(/^Counted in/)).toHaveText(new RegExp(`^Counted in \\d+\\.\\d{3} s on ${workers}$`));
    await expect.poll(() => workersOn(page, "count")).toBe(0);
  });
}

test("a long count waits for its button, shows the time left and can be cancelled", async ({ page }) => {
  await page.addInitScript(watchWorkers, 2);
  await open(page, "view=solutions&n=20");
  expect(await workersOn(page, "count")).toBe(0);
  await button(page, "Count them all").click();
  await expect.poll(() => workersOn(page, "count")).toBe(2);
  // As if it had run for a while, so that minutes are left on the fastest machine too.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 20_000;
  });
  await expect(page.getByRole("progressbar", { name: /about \d+ min left/ })).toBeVisible();
  expect(await workersOn(page, "count")).toBe(2);
  await page.locator(".count").getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => workersOn(page, "count")).toBe(0);
  await expect(button(page, "Count them all")).toBeVisible();
  await expect(page.locator("time")).toHaveCount(0);
});

test("changing n ends a count, and an answer that comes late is not shown", async ({ page }) => {
  await page.addInitScript(watchWorkers, 2);
  await open(page, "view=solutions&n=20");
  await button(page, "Count them all").click();
  await expect.poll(() => workersOn(page, "count")).toBe(2);
  const late = await page.evaluateHandle(() => [...window.workersAlive]);
  await setUp(page, "Smaller board");
  await expect.poll(() => workersOn(page, "count")).toBe(0);
  await late.evaluate(async (workers) => {
    const data = { done: true, value: { solutions: 7, inWorker: true } };
    for (const worker of workers) worker.dispatchEvent(new MessageEvent("message", { data }));
    await new Promise(requestAnimationFrame);
  });
  await expect(sentence(page)).toHaveText(/^Solutions for n = 19/);
  await expect(button(page, "Count them all")).toBeVisible();
});

for (const [how, script] of Object.entries(BROKEN_WORKERS)) {
  test(`counting and grouping work with ${how} workers`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, "view=solutions&n=20");
    await button(page, "Count them all").click();
    await expect(page.getByRole("progressbar", { name: /left/ })).toBeVisible();
    await page.evaluate(() => location.assign("#view=solutions&n=15"));
    await expect(sentence(page)).toContainText("2,279,184 solutions");
    await expect(page.getByText(/^Counted in/)).toContainText("without workers");
    await page.evaluate(() => location.assign("#view=solutions&n=10&group=1"));
    await expect(sentence(page)).toContainText("724 solutions for n = 10, in 92 classes");
  });
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`both views pass axe and fit ${width}px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    for (const [link, ready] of [
      ["view=compare&n=6", ".why"],
      ["view=compare&n=32&tables=1", ".methods .gauge"],
      ["view=solutions&n=8&group=1&solution=2", ".shelf button"],
      ["view=solutions&n=14", ".pages"],
    ]) {
      await visit(page, link);
      await page.locator(ready).first().waitFor();
      // The comparison at n=32 has no end.
      await (link.includes("n=32") ? settled : finished)(page);
      expect(await violations(page, "html", { rules: { "target-size": { enabled: true } } }), link).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
