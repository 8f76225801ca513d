import { button, expect, open, position, sentence, settled, test, visit } from "./page.js";
import { BROKEN_WORKERS, watchWorkers, workersOn } from "./workers.js";

const cells = (page, name) =>
  page
    .locator(".methods tr")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

test("the bars are in sight", async ({ page }) => {
  await open(page, "view=compare&n=8");
  await expect(page.locator(".bars > dl dd")).toHaveText(["19,173,961", "109,601", "2,057"]);
  await expect(page.locator(".bars")).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`at ${width} px the charts' tables show every figure`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    // At n = 11 the unpruned tree has the longest figures that are still written in full.
    for (const n of [1, 8, 11, 14, 32]) {
      await visit(page, `view=compare&tables=1&n=${n}`);
      await expect(page.locator(".chart").last().getByRole("cell", { name: "2,057", exact: true })).toBeVisible();
      await expect(page.locator(".chart").first().getByRole("cell")).toHaveCount(5 * (n + 1));
      await settled(page);
      const hidden = await page
        .locator(width > 900 ? ".chart, .sideways" : ".chart")
        .evaluateAll((boxes) =>
          boxes.map((box) => box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight),
        );
      expect(Math.max(...hidden), `n=${n}`).toBe(0);
    }
  });
}

test("a row opens its method in Watch, by pointer or keyboard", async ({ page }) => {
  await open(page, "view=compare&mistake=no-undo");
  await expect(page.getByText("on an empty board")).toBeVisible();
  await cells(page, "Bit masks").nth(2).click();
  await expect(page).toHaveURL(/#method=bitmask$/);
  await expect(position(page)).toHaveText("Step 0 of 34");

  await open(page, "view=compare&given=0.1");
  await expect(sentence(page)).toContainText("17 nodes");
  await expect(page.getByText("on an empty board")).toBeVisible();
  await button(page, "Forward checking").press("Enter");
  await expect(page).toHaveURL(/#method=forward&given=0.1$/);
});

test("a long run shows its counts so far, and can be cancelled and run again", async ({ page }) => {
  await page.addInitScript(watchWorkers, 2);
  await open(page, "view=compare&n=32");
  await expect(cells(page, "Fewest squares first").nth(1)).toContainText("≥");
  await expect(cells(page, "Brute force")).toHaveText("Runs only up to n = 8");
  await expect(sentence(page)).toHaveText(/has not finished.*1\.5\s×\s10⁴⁸/);
  await button(page, "Cancel").click();
  await expect.poll(() => workersOn(page, "survey")).toBe(0);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await button(page, "Run the unfinished searches").click();
  await expect.poll(() => workersOn(page, "survey")).toBe(1);
  await button(page, "Watch").click();
  await expect.poll(() => workersOn(page, "survey")).toBe(0);
});

test("in a presented lesson, progress is in sight and the footnote can be reached", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "n=32&view=compare&tour=8&mode=present");
  await expect(button(page, "Cancel")).toBeInViewport({ ratio: 1 });
  await page.locator(".methods").hover();
  await page.mouse.wheel(0, 1000);
  await expect(page.getByText("A cell is one entry")).toBeInViewport({ ratio: 0.99 });
});

for (const mode of ["page", "present"]) {
  test(`the table keeps its height as counts widen and wrap its labels, in ${mode} mode`, async ({ page }) => {
    const height = async () => (await page.locator(".methods").boundingBox()).height;
    await page.setViewportSize({ width: 1280, height: 720 });
    await visit(page, `view=compare&mode=${mode}`);
    await expect(page.locator(".why")).toBeVisible();
    const narrow = await height();
    await visit(page, `n=32&view=compare&mode=${mode}`);
    await expect(cells(page, "Scan the board").nth(3)).toHaveText(/\d{3},\d{3},\d{3}/);
    expect(await height()).toBe(narrow);
  });
}

test("forced colours keep the bars, and outline only the chosen method", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "view=compare");
  await expect(page.locator(".gauge").first()).toHaveCSS("background-image", /gradient/);
  await expect(page.locator(".methods tbody tr").nth(0)).toHaveCSS("outline-style", "solid");
  await expect(page.locator(".methods tbody tr").nth(1)).toHaveCSS("outline-style", "none");
});

test("a run for an earlier choice leaves nothing behind", async ({ page }) => {
  await open(page, "view=compare&n=17");
  await expect(cells(page, "Three arrays").first()).toContainText("≥");
  await button(page, "First solution").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(cells(page, "Three arrays").first()).toHaveText("91,222");
  await expect(page.locator(".methods")).not.toContainText("≥");
});

for (const [how, script] of Object.entries(BROKEN_WORKERS)) {
  test(`the comparison finishes, and cancels, with ${how} workers`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, "view=compare&n=20");
    await expect(cells(page, "Three arrays").first()).toContainText("≥");
    await page.evaluate(() => location.assign("#view=compare&n=6"));
    await expect(sentence(page)).toContainText("153 nodes");
    await expect(cells(page, "Brute force").nth(2)).toHaveText("55,987");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  });
}
