import { button, expect, open, position, test } from "./page.js";

const DIALOGS = [
  ["Share", "GIF"],
  ["Share", "Deck (PDF)"],
  ["More", "Keys and ideas"],
  ["More", "Clear saved work"],
  ["Share", "QR code"],
  ["Share", "Embed"],
];

async function openDialog(page, menu, item) {
  await button(page, menu).click();
  await button(page, item).click();
  await expect(page.getByRole("dialog")).toBeVisible();
}

test("a double click opens a dialog, and a click beside it closes it", async ({ page }) => {
  await open(page);
  for (const [menu, item] of DIALOGS) {
    await button(page, menu).click();
    await button(page, item).dblclick();
    await expect(page.getByRole("dialog"), item).toBeVisible();
    await page.mouse.click(2, 2);
    await expect(page.locator("dialog"), item).toHaveCount(0);
  }
});

test("the rest of a double click does not press what a dialog puts under it", async ({ page }) => {
  await open(page);
  await openDialog(page, "Share", "GIF");
  const calls = page.getByRole("checkbox", { name: "Calls" });
  await calls.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(calls).toBeChecked();
  await calls.click();
  await expect(calls).not.toBeChecked();
});

test("a selection dragged past a dialog's edge leaves it open", async ({ page }) => {
  await open(page);
  await openDialog(page, "Share", "GIF");
  await page.getByLabel("To step").hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Back closes a dialog, whose choices were for another search", async ({ page }) => {
  await open(page, "n=5");
  for (const [menu, item] of DIALOGS) {
    await page.evaluate(() => location.assign("#n=4"));
    await expect(position(page)).toHaveText("Step 0 of 78");
    await openDialog(page, menu, item);
    await page.goBack();
    await expect(page.locator("dialog"), item).toHaveCount(0);
    await expect(position(page)).toHaveText("Step 0 of 283");
  }
});
