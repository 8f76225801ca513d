// The activities that have no test of their own by touch, or by keyboard alone, at the size of a phone.
import { button, expect, open, sentence, test } from "./page.js";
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
