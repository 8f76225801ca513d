import { expect, open, PAGE, position, press, reload, setUp, test } from "./page.js";

test("the link follows the state, leaves defaults out, and survives a reload", async ({ page }) => {
  await open(page, "view=watch&n=4&colour=mauve");
  await expect(page.locator(".notices")).toContainText("Ignored colour=mauve");
  await setUp(page, "Larger board");
  await press(page, "ArrowRight", 3);
  await expect(page).toHaveURL(`${PAGE}#n=5&step=3`);
  await reload(page);
  await expect(position(page)).toHaveText("Step 3 of 283");
  await page.goto(`${PAGE}#n=6&step=100`);
  await expect(position(page)).toHaveText("Step 100 of 1050");
  await page.goBack();
  await expect(position(page)).toHaveText("Step 3 of 283");
});
