import { button, expect, open, position, press, sentence, settled, test, visit } from "./page.js";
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
    await button(page, /Three arrays/).click();
    await button(page, /Bit masks/).click();
    await expect(page.getByRole("alert")).toContainText("A program with a bug uses the method Three arrays.");
    expect(await page.locator("#app").innerHTML()).not.toMatch(new RegExp(`${name}|faulty"|excerpt`));
    await button(page, "Show the faulty line").click();
    await expect(page.locator(".excerpt .faulty").last()).toBeInViewport({ ratio: 1 });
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
  await expect(sentence(page)).toContainText("compare the recorded boards");
  await settled(page);
  expect((await page.locator(".mini-board").first().boundingBox()).width).toBeGreaterThan(90);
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

test("a hidden bug keeps its outcome until the first difference, or the end", async ({ page }) => {
  await open(page, `${BUG}&mistake=2&hide=1`);
  await expect(page.locator(".program h3")).toHaveText(["Recorded: 0", "Recorded: 0"]);
  await button(page, "Jump to the first difference").click();
  await expect(program(page, "Faulty")).toContainText("(0 by the end)");
  await open(page, `${BUG}&mistake=5&hide=1&step=77`);
  await expect(page.locator(".program h3")).toHaveText(["Recorded: 2", "Recorded: 2"]);
});

test("a hidden crash says from the start that Python hides it", async ({ page }) => {
  await open(page, `${BUG}&mistake=3&hide=1`);
  await expect(page.getByText("Python hides its bug")).toBeVisible();
  await press(page, "End");
  await expect(program(page, "Faulty")).toContainText("Java would crash here");
});

test("picking the faulty helper leads inside it, and its line is shown under its header", async ({ page }) => {
  for (const mistake of ["no-undo", "shared-flags"]) {
    await visit(page, `${BUG}&mistake=${mistake}&hide=1&n=5`);
    for (const line of [/def undo/, /^\s*undo\(row/]) {
      await button(page, /def solve\(row/).click();
      await expect(sentence(page)).toContainText("Not that line.");
      await button(page, line).click();
      await expect(sentence(page)).toContainText("Right place. Now pick the faulty line inside undo().");
    }
    await button(page, "Show the faulty line").click();
    await expect(page.locator(".excerpt code:has(+ .faulty, + code > .faulty)").last()).toContainText("def undo(");
  }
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
      await expect(faulty).toHaveCSS("background-color", "rgb(253, 230, 227)");
      await expect(running).toHaveCSS("background-color", "rgb(231, 238, 252)");
      await press(page, "PageDown");
    }
    expect(await page.$$eval(".listing", (all) => all.map((box) => box.scrollWidth - box.clientWidth))).toEqual([0, 0]);
  });
}

test("a bug that n = 4 hides opens at n = 5, and a link to n = 4 points there", async ({ page }) => {
  for (const number of [5, 7]) {
    await visit(page, BUG);
    await button(page, `Bug ${number}`).click();
    await expect(page).toHaveURL(/n=5/);
    await expect(page.getByText("n = 4 hides this bug")).toBeVisible();
    await visit(page, `${BUG}&mistake=${number}&hide=1`);
    await button(page, /if row == n/).click();
    await expect(sentence(page)).toContainText("press “Try n = 5”");
  }
});

test("every line that can mend a bug is accepted, and none is red beforehand", async ({ page }) => {
  for (const [bug, line] of [
    ["6&step=8", "solve(cell + 1)"],
    ["7&step=3", "attacked[r][c] = value"],
  ]) {
    await visit(page, `view=practise&activity=bug&hide=1&n=5&mistake=${bug}`);
    await expect(page.locator(".listing .running.reject").first()).toHaveCSS("border-left-color", "rgb(27, 92, 214)");
    await page.getByRole("button", { name: line }).click();
    await expect(sentence(page)).toContainText("Found it.");
  }
});

test("a book is applied as far as a bug allows", async ({ page }) => {
  await open(page, "view=practise&activity=bug&mistake=2&hide=1");
  await button(page, "Match my book").click();
  await button(page, /^Horowitz/).click();
  await expect(page.getByRole("alert")).toContainText("The book is applied, but not its method: A program with a bug");
  await expect(page).toHaveURL(/mistake=2&base=1&labels=position/);
});
