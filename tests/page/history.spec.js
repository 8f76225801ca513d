import { button, expect, jump, open, PAGE, position, press, reload, setUp, test } from "./page.js";

const entries = (page) => page.evaluate("history.length");

async function drag(page) {
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const part of [0.6, 0.7, 0.8]) {
    const before = await position(page).textContent();
    await page.mouse.move(x + width * part, y + height / 2);
    await expect(position(page)).not.toHaveText(before);
    // The address is written a little later, so a change of it alone may be that of the move before.
    const step = await page.getByRole("slider").inputValue();
    await expect(page).toHaveURL(new RegExp(`step=${step}$`));
  }
  await page.mouse.up();
}

for (const [name, leave] of Object.entries({
  End: (page) => press(page, "End"),
  Start: (page) => jump(page, "Start"),
  "Next solution": (page) => jump(page, "Next solution"),
  "a drag": drag,
  "a click on a node": (page) => page.getByRole("treeitem", { name: "(1, 2) placed" }).click(),
  "a new n": (page) => setUp(page, "Larger board"),
  "the lesson": async (page) => {
    await button(page, "More").click();
    await button(page, "Take the guided tour").click();
  },
})) {
  test(`Back undoes ${name}, and single steps add no history`, async ({ page }) => {
    await open(page, "step=8");
    const before = await entries(page);
    await press(page, "ArrowRight", 2);
    await leave(page);
    await expect.poll(() => entries(page)).toBe(before + 1);
    const arrived = page.url();
    await page.goBack();
    await expect(position(page)).toHaveText("Step 10 of 78");
    await page.goForward();
    await expect(page).toHaveURL(arrived);
  });
}

test("Back goes through the lesson a stage at a time", async ({ page }) => {
  await open(page);
  await button(page, /Start the lesson/).click();
  await press(page, "PageDown", 2);
  await expect(page).toHaveURL(/tour=3/);
  for (const stage of ["2/10", "1/10"]) {
    await page.goBack();
    await expect(page.locator(".tour")).toContainText(stage);
  }
  await page.goBack();
  await expect(page.locator(".tour")).toHaveCount(0);
});

test("a reload in the lesson does not lose the teacher's own link", async ({ page }) => {
  const link = "n=6&method=mrv&speed=4&lang=java";
  await open(page, link);
  await button(page, "More").click();
  await button(page, "Take the guided tour").click();
  await press(page, "PageDown", 2);
  await press(page, "F5");
  await reload(page);
  await button(page, "End the tour").click();
  await expect(page).toHaveURL(`${PAGE}#${link}`);
});

test("an embed adds no history", async ({ page }) => {
  await page.clock.install();
  await open(page, "mode=embed");
  const before = await entries(page);
  await press(page, "End");
  await expect(position(page)).toHaveText("Step 78 of 78");
  await page.clock.runFor(2000);
  expect([await entries(page), page.url()]).toEqual([before, `${PAGE}#mode=embed`]);
});
