import { button, expect, jump, load, open, PAGE, position, press, sentence, setUp, test } from "./page.js";

const TOTAL_16 = 19178647470;

test("past 2^32 the link, the slider and the table stay exact", async ({ page }) => {
  await open(page, "n=16&tab=table&step=4294967295");
  await expect(position(page)).toHaveText(`Step 4294967295 of ${TOTAL_16}`);
  await press(page, "ArrowRight", 2);
  await expect(page).toHaveURL(`${PAGE}#n=16&tab=table&step=4294967297`);
  await expect(page.getByRole("slider")).toHaveValue("4294967297");
  await page.getByRole("slider").fill("12345678901");
  await expect(page.locator(".dry-run tbody td:first-child").last()).toHaveText("12345678901");
  await button(page, "Go to step 12345678899").click();
  await expect(position(page)).toHaveText(`Step 12345678899 of ${TOTAL_16}`);
  await button(page, "Dry run").click();
  await expect(page.getByRole("treeitem").first()).toBeAttached();
  expect(await page.locator(".node").count()).toBeLessThan(16 * 16);
});

test("stepping works while the index is being built", async ({ page }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await load(page, "n=16");
  await press(page, "ArrowRight", 3);
  await expect(position(page)).toHaveText("Step 3");
  await expect(page.getByRole("progressbar", { name: "Measuring the timeline" })).toBeVisible();
});

test("the index of an earlier n never arrives", async ({ page }) => {
  // Jobs are held back, so that the first index cannot be done before n changes.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const [worker, args] of window.held) post.apply(worker, args);
    };
    Worker.prototype.postMessage = function (...args) {
      window.held.push([this, args]);
    };
    window.totals = new Set();
    const note = () => window.totals.add(document.querySelector(".position")?.textContent.split(" of ")[1]);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await load(page, "n=15");
  await page.waitForFunction("held.length > 0");
  await setUp(page, "Larger board");
  await page.evaluate("release()");
  await expect(position(page)).toHaveText(`Step 0 of ${TOTAL_16}`);
  expect(await page.evaluate("[...totals].filter(Boolean)")).toEqual([String(TOTAL_16)]);
});

for (const [fault, sabotage] of [
  ["is forbidden", "window.Worker = class { constructor() { throw new DOMException('no', 'SecurityError'); } }"],
  ["fails", "Worker.prototype.postMessage = function () { this.dispatchEvent(new ErrorEvent('error')); }"],
]) {
  test(`the index is built all the same if a worker ${fault}`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page, "n=15");
    await expect(position(page)).toHaveText("Step 0 of 2706156575");
  });
}

test("a long seek without end shows progress, can be cancelled, and leaves the page working", async ({ page }) => {
  for (const [link, key] of [["n=32&step=9000000000000000"], ["n=20&method=mrv", "End"]]) {
    await load(page, link);
    if (key) await press(page, key);
    await expect(page.locator(".long-seek")).toContainText(/Searching: [\d,]{5,} steps/);
    await button(page, "Cancel").click();
    await expect(page.locator(".long-seek")).toBeHidden();
    await press(page, "ArrowRight");
    await expect(position(page)).toHaveText("Step 1");
  }
});

test("n=32 reaches its first solution, and steps back from it", async ({ page }) => {
  await open(page, "n=32&panels=stack,tree,counters");
  await jump(page, "Next solution");
  await expect(sentence(page)).toContainText("Solution 1.");
  await expect(page.locator(".counters")).toContainText("2,799,725,104 squares tested");
  await press(page, "ArrowLeft");
  await expect(sentence(page)).toContainText("Place (31, 21).");
  await expect(page.getByRole("treeitem", { name: "(31, 21) placed" })).toBeInViewport();
  await expect(page.getByRole("treeitem", { name: "(0, 0) placed" })).toHaveCount(0);
});
