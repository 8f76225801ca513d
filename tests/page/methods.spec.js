import { expect, test, visit } from "./page.js";

test("every language keeps its running line in view, also after the text has grown", async ({ page }) => {
  for (const lang of ["python", "java", "cpp", "javascript", "rust", "pseudocode"]) {
    for (const step of [1, 2, 9, 31]) {
      await visit(page, `lang=${lang}&step=${step}&mode=present`);
      await expect(page.locator(".listing .running").last()).toBeInViewport({ ratio: 0.5 });
    }
  }
});

test("the mask that given queens bar is on show", async ({ page }) => {
  await visit(page, "n=5&given=1.2&method=bitmask&step=9&tab=code");
  await expect(page.getByRole("img", { name: "barred: 01110" })).toBeVisible();
});

test("a bit of an 8-bit mask has room for its digit", async ({ page }) => {
  for (const width of [1280, 1024, 390]) {
    await page.setViewportSize({ width, height: 768 });
    await visit(page, "n=8&method=bitmask&step=900&tab=code");
    const spare = await page.$$eval(".bits span", (bits) =>
      bits.map((bit) => {
        const digit = new Range();
        digit.selectNodeContents(bit);
        return bit.getBoundingClientRect().width - digit.getBoundingClientRect().width;
      }),
    );
    expect(spare.length).toBeGreaterThanOrEqual(32);
    expect(Math.min(...spare), `${width} px`).toBeGreaterThan(1);
  }
});
