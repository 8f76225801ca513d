// Parts of a panel keep their drawing from step to step. They must not keep it for too long.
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
