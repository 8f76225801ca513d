// Panels reuse or shorten their drawing to save time. These tests check that the user still gets a current panel.
import { afterEachPress, expect, open, position, settled, test } from "./page.js";

test("a node that was drawn many steps ago still answers the pointer", async ({ page }) => {
  await open(page, "step=1");
  await afterEachPress(page, "ArrowRight", 40);
  await settled(page);
  const first = page.getByRole("treeitem").nth(1);
  await first.hover();
  await expect(page.locator(".node-preview")).toContainText("(0, 0)");
  await page.mouse.move(0, 0);
  await expect(page.locator(".node-preview")).toHaveCount(0);
  await first.click();
  await expect(position(page)).toHaveText("Step 1 of 78");
});

for (const [link, from, to] of [
  ["n=4", 50, 51],
  ["n=4&panels=tabs", 50, 51],
  ["n=12", 5_000_000, 5_000_001],
]) {
  test(`a drag at ${link} draws as many rows as the table's box holds`, async ({ page }) => {
    await page.clock.install();
    await open(page, `${link}&tab=table&step=${from - 1}`);
    await page.clock.pauseAt(Date.now() + 60_000);
    const rows = page.locator(".dry-run tbody tr");
    const atRest = await rows.count();
    for (const step of [from, to]) await page.getByRole("slider").fill(String(step));
    await expect(rows).not.toHaveCount(atRest);
    const box = await page.locator(".dry-run").boundingBox();
    const table = await page.locator(".dry-run table").boundingBox();
    // Rows differ in height, so the count may be out by one.
    expect(Math.abs(table.height - box.height)).toBeLessThan((1.5 * table.height) / (await rows.count()));
    await page.clock.runFor(200);
    await expect(rows).toHaveCount(Math.min(to, 80));
  });
}
