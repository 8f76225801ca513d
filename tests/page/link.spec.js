import { readFileSync } from "node:fs";
import { button, expect, open, PAGE, position, press, test, visit } from "./page.js";

// Links that have been released. Add to this list; never change an entry.
const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/links.json", import.meta.url)));

for (const { link, shows } of RELEASED) {
  test(`#${link} still opens`, async ({ page }) => {
    await open(page, link);
    await expect(page.locator("#app")).toContainText(shows);
    await expect(page.locator(".notices")).toBeHidden();
  });
}

test("the link follows the state, leaves defaults out, and survives a reload", async ({ page }) => {
  await open(page, "view=watch&n=4&colour=mauve");
  await expect(page.locator(".notices")).toBeHidden();
  await button(page, "Larger board").click();
  await press(page, "ArrowRight", 3);
  await expect(page).toHaveURL(`${PAGE}#n=5&step=3`);
  await page.reload();
  await expect(position(page)).toHaveText("Step 3 of 283");
  await page.goto(`${PAGE}#n=6&step=100`);
  await expect(position(page)).toHaveText("Step 100 of 1050");
  await page.goBack();
  await expect(position(page)).toHaveText("Step 3 of 283");
});

// tests/unit/link.test.js has each kind of bad value.
test("a bad value is named over a working page, and the good ones are kept", async ({ page }) => {
  for (const [link, message, shown] of [
    ["n=33&step=2", "n=33", "Step 2 of 78"],
    ["step=79", "step=79", "Step 78 of 78"],
    ["method=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E", "<img src=x onerror=alert(1)>", "Step 0 of 78"],
  ]) {
    await visit(page, link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(position(page)).toHaveText(shown);
    await expect(page.locator("img")).toHaveCount(0);
  }
});
