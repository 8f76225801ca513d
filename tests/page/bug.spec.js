import { button, expect, open, position, press, sentence, settled, setUp, test, visit } from "./page.js";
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
    await expect(page.locator(".faulty")).toContainText(["diag_sum[s]", "diag_sum[s]"]);
    await press(page, "End");
    await expect(program(page, "Faulty")).toContainText("Recorded: 7");
    await expect(program(page, "Right")).toContainText("Recorded: 2");
  });
}

test("each number is its bug for good, and neither page nor link names it while it is hidden", async ({ page }) => {
  const bugs = ["one-diagonal", "no-undo", "no-offset", "live-board", "previous-row-only", "cells", "shared-flags"];
  for (const [index, name] of bugs.entries()) {
    await visit(page, `${BUG}&mistake=${name}&hide=1&n=5`);
    await button(page, "Jump to the first difference").click();
    await expect(sentence(page)).toContainText(`Bug ${index + 1}. Here they first differ.`);
    await expect(page).toHaveURL(new RegExp(`mistake=${index + 1}&`));
    await setUp(page);
    await button(page, /Bit masks/).click();
    await expect(page.getByRole("alert")).toContainText("A program with a bug uses the method Three arrays.");
    expect(await page.locator("#app").innerHTML()).not.toMatch(new RegExp(`${name}|faulty"|excerpt`));
    await button(page, "Show the faulty line").click();
    await expect(page.locator(".excerpt .faulty").last()).toBeInViewport({ ratio: 1 });
    await expect(page).toHaveURL(new RegExp(`mistake=${name}&`));
  }
});

test("a live board's records change at the first undo", async ({ page }) => {
  await open(page, `${BUG}&mistake=live-board&step=31`);
  await expect(program(page, "Faulty").getByRole("listitem")).toHaveText("[1, 3, 0, 2]valid");
  await button(page, "Jump to the first difference").click();
  await expect(position(page)).toHaveText("Step 32 of 78");
  await expect(sentence(page)).toContainText("compare the recorded boards");
  await settled(page);
  expect((await page.locator(".mini-board").first().boundingBox()).width).toBeGreaterThan(90);
  await expect(program(page, "Faulty").getByRole("listitem")).toHaveText("[1, 3, 0, _]wrong");
  await expect(program(page, "Right").getByRole("listitem")).toHaveText("[1, 3, 0, 2]valid");
});

for (const [width, height] of [
  [1024, 768],
  [390, 844],
]) {
  test(`at ${width} px only the faulty line is red, it stays put, and no code is cut off`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `${BUG}&mistake=no-undo&step=12&lang=java&tour=9b`);
    const [faulty, running] = [page.locator(".excerpt .faulty"), page.locator(".running").first()];
    await expect(page.locator(".mended")).toHaveText([
      /columns.* = false/,
      /diag_sum.* = false/,
      /diag_diff.* = false/,
    ]);
    // The one line of undo is right, so the red is on the gap after it, in the excerpt and in the listing.
    await expect(page.locator(".faulty")).toHaveText(["Lines are missing here.", "Lines are missing here."]);
    await faulty.scrollIntoViewIfNeeded();
    for (let step = 12; step < 19; step++) {
      await expect(faulty).toBeInViewport({ ratio: 1 });
      await expect(faulty).toHaveCSS("background-color", "rgb(253, 232, 229)");
      await expect(running).toHaveCSS("background-color", "rgb(233, 239, 254)");
      await press(page, "PageDown");
    }
    expect(await page.$$eval(".listing", (all) => all.map((box) => box.scrollWidth - box.clientWidth))).toEqual([0, 0]);
  });
}

test("every line that can mend a bug is accepted, and none is red beforehand", async ({ page }) => {
  for (const [bug, line] of [
    ["6&step=8", "solve(cell + 1)"],
    ["7&step=3", "attacked[r][c] = value"],
  ]) {
    await visit(page, `view=practise&activity=bug&hide=1&n=5&mistake=${bug}`);
    await expect(page.locator(".listing .running.reject").first()).toHaveCSS("border-left-color", "rgb(32, 95, 223)");
    await page.getByRole("button", { name: line }).click();
    await expect(sentence(page)).toContainText("Found it.");
  }
});
