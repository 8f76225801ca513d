// The activities that have no test of their own by touch, or by keyboard alone, at the size of a phone.
import { button, expect, open, sentence, test, visit } from "./page.js";
import { expectAccessible, keyboard, PHONE, touch } from "./practise-support.js";

test.use(PHONE);

test("a bug is found by touch", async ({ page }) => {
  await open(page, "view=practise");
  for (const name of ["Find the bug", "Bug 1", "Jump to the first difference"]) await touch.press(page, name);
  await touch.use(button(page, /if columns/));
  await expect(sentence(page)).toContainText("Found it.");
  await expectAccessible(page);
});

test("an answer is checked by touch", async ({ page }) => {
  await open(page, "view=practise");
  for (const name of ["My code", "Check my answer"]) await touch.press(page, name);
  await touch.use(page.getByRole("textbox"));
  await page.keyboard.type("2 4 1 3");
  await expect(sentence(page)).toContainText("This board is a solution.");
  await expectAccessible(page);
});

for (const hand of [keyboard, touch]) {
  test(`a program's moves are followed by ${hand.name}`, async ({ page }) => {
    await open(page, "view=practise");
    await hand.press(page, "My code");
    await hand.use(page.getByRole("textbox", { name: "Your program" }));
    await page.keyboard.type("place 0 0\nplace 1 2\nplace 2 1");
    // In the editor Tab indents, until Escape is pressed.
    await page.keyboard.press("Escape");
    await hand.press(page, "Run");
    await expect(sentence(page)).toHaveAttribute("data-square", "2.1");
    await hand.press(page, "Back");
    await expect(page.getByRole("region", { name: "Your search" })).toContainText("Place (1, 2).");
    await expectAccessible(page);
  });
}

test("on its side, a phone shows the whole board and the open panel above the controls", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const [link, selector] of [
    ["step=30&tab=table", ".tabs"],
    ["step=30&tab=code", ".tabs"],
    ["view=practise", ".light-squares"],
    ["view=practise&activity=dry-run&tries=0.0,1.3,2.1", ".light-squares"],
    ["view=practise&activity=puzzle", ".light-squares"],
    ["view=practise&activity=bug&mistake=one-diagonal&hide=1", ".light-squares"],
  ]) {
    await visit(page, link);
    const { y, height } = await page.locator(selector).first().boundingBox();
    const floor = await page.evaluate(
      () => document.querySelector(".controls")?.getBoundingClientRect().top ?? innerHeight,
    );
    expect(y + height, link).toBeLessThanOrEqual(floor);
    expect(height, link).toBeGreaterThan(130);
  }
});

test("a typed line wraps, and the numbers, the highlight and the readings after it stay level", async ({ page }) => {
  await visit(page, "view=practise&activity=dry-run&typed=1");
  const box = page.getByRole("textbox", { name: "Your dry run" });
  await box.fill(`${"Place a queen on the square (0,0), as it is safe.".padEnd(300, " ...")}\nPlace (1,1)`);
  await expect(page.locator(".text-box")).toHaveAttribute("data-line", "2");
  const { rows, ...found } = await box.evaluate((view) => {
    const [numbers, readings] = [view.previousElementSibling, view.nextElementSibling.children];
    const { lineHeight, backgroundPositionY } = getComputedStyle(view);
    const rowsIn = (length) => Math.round(Number.parseFloat(length) / Number.parseFloat(lineHeight));
    return {
      rows: rowsIn(view.scrollHeight),
      overflow: view.scrollWidth - view.clientWidth,
      number: numbers.textContent.split("\n").indexOf("2"),
      highlight: rowsIn(backgroundPositionY),
      reading: rowsIn(readings[1].offsetTop - readings[0].offsetTop),
    };
  });
  expect(found).toEqual({ overflow: 0, number: rows - 1, highlight: rows - 1, reading: rows - 1 });
});
