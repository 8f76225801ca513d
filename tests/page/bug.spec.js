import { button, expect, open, position, press, sentence, test } from "./page.js";
import { keyboard, mouse } from "./practise-support.js";

const BUG = "view=practise&activity=bug";
const program = (page, name) => page.getByRole("region", { name: `${name} program`, exact: true });

for (const hand of [mouse, keyboard]) {
  test(`a hidden bug is found by ${hand.name}, after a wrong pick`, async ({ page }) => {
    await open(page, `${BUG}&method=bitmask&given=0.1`);
    await hand.press(page, "Bug 1");
    await hand.press(page, "Jump to the first difference");
    await expect(program(page, "Faulty")).toContainText("Place (1, 1).");
    await expect(program(page, "Right")).toContainText("Reject (1, 1).");
    await press(page, "PageUp");
    await expect(sentence(page)).toContainText("So far the two programs agree.");

    const pickLine = async (name, down) => {
      if (hand === mouse) return button(page, name).click();
      await keyboard.tabTo(page, page.locator("code[tabindex='0']"));
      await press(page, "ArrowDown", down);
      await press(page, "Enter");
    };
    await pickLine(/if row == n/, 1);
    await expect(sentence(page)).toContainText("Not that line.");
    await pickLine(/if columns/, 4);
    await expect(sentence(page)).toContainText("Found it. Only one diagonal tested.");
    await expect(page.locator(".faulty")).toContainText("diag_sum[s]");
    await press(page, "End");
    await expect(program(page, "Faulty")).toContainText("Recorded: 7");
    await expect(program(page, "Right")).toContainText("Recorded: 2");
  });
}

test("each number is its bug for good, and neither page nor link names it while it is hidden", async ({ page }) => {
  const bugs = ["one-diagonal", "no-undo", "no-offset", "live-board", "previous-row-only", "cells", "shared-flags"];
  for (const [index, name] of bugs.entries()) {
    await open(page, `${BUG}&mistake=${name}&hide=1&n=5`);
    await button(page, "Jump to the first difference").click();
    await expect(sentence(page)).toContainText(`Bug ${index + 1}. Here they first differ.`);
    await expect(page).toHaveURL(new RegExp(`mistake=${index + 1}&`));
    await button(page, /Three arrays/).click();
    await button(page, /Bit masks/).click();
    await expect(page.getByRole("alert")).toContainText(`mistake ${index + 1} needs`);
    expect(await page.locator("#app").innerHTML()).not.toMatch(new RegExp(`${name}|faulty"|fault-note`));
    await button(page, "Show the faulty line").click();
    await expect(page.locator(".faulty").last()).toBeInViewport();
    await expect(page).toHaveURL(new RegExp(`mistake=${name}&`));
  }
});

test("a bug that does not show at this size offers a larger one", async ({ page }) => {
  await open(page, `${BUG}&mistake=previous-row-only`);
  await expect(sentence(page)).toContainText("At n = 4 the two programs never differ.");
  await button(page, "Try n = 5").click();
  await expect(program(page, "Faulty")).toContainText("14 by the end");
});

test("a live board's records change at the first undo", async ({ page }) => {
  await open(page, `${BUG}&mistake=live-board&step=31`);
  await expect(program(page, "Faulty").getByRole("listitem")).toHaveText("[1, 3, 0, 2]valid");
  await button(page, "Jump to the first difference").click();
  await expect(position(page)).toHaveText("Step 32 of 78");
  await expect(program(page, "Faulty").getByRole("listitem")).toHaveText("[1, 3, 0, _]wrong");
  await expect(program(page, "Right").getByRole("listitem")).toHaveText("[1, 3, 0, 2]valid");
});

test("a bug stays in its activity", async ({ page }) => {
  await open(page, `${BUG}&mistake=cells`);
  await button(page, "Watch").click();
  await expect(position(page)).toHaveText("Step 0 of 78");
  await open(page, "view=practise&activity=puzzle&mistake=cells");
  await expect(page.getByRole("alert")).toContainText("bug was taken out");
  await expect(sentence(page)).toContainText("2 completions");
});

test("an embedding snippet does not name a hidden bug", async ({ page }) => {
  await open(page, `${BUG}&mistake=cells&hide=1`);
  await button(page, "Share").click();
  await button(page, /^Embed/).click();
  const snippet = page.getByRole("dialog").locator("textarea");
  await expect(snippet).toHaveValue(/mistake=6.*a hidden bug/);
  await expect(snippet).not.toHaveValue(/cells/);
});
