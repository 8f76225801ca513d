import { button, expect, open, sentence, settled, test } from "./page.js";
import { keyboard, mouse, PHONE, play, touch } from "./practise-support.js";

for (const hand of [mouse, keyboard]) {
  test(`Predict reaches the first solution by ${hand.name}, wrong answers included`, async ({ page }) => {
    await open(page, "view=practise&stop=first");
    const noneLeft = "It has no column left";
    for (const [answer, reply] of [
      [[0, 1], "That skips (0, 0), which is safe and comes first. Try again."],
      [[0, 0], "Right. Place (0, 0)."],
      [[1, 1], "The queen at (0, 0) shares its falling diagonal."],
      [[1, 0], "The queen at (0, 0) shares its column."],
      ["Backtrack", "Row 1 still has a safe square."],
      [[1, 2], "Right. Place (1, 2)."],
      ["Backtrack", `Which row resumes? Pick the square that it tries next, safe or not, or press “${noneLeft}”.`],
      [[0, 1], "Calls return one at a time"],
      [[1, 0], "it goes on after (1, 2)"],
      [[1, 3], "Right. Undo (1, 2). Place (1, 3). What happens in row 2?"],
      [[2, 1], "Place (2, 1)."],
      ["Backtrack", "Which row"],
      [[2, 2], "Undo (2, 1). Reject (2, 2). What happens in row 2?"],
      ["Backtrack", "Which row"],
      [noneLeft, "Undo (1, 3). That call returns too. Which row resumes?"],
      [[0, 1], "Undo (0, 0). Place (0, 1)."],
      [[1, 3], "Place (1, 3)."],
      [[2, 0], "Place (2, 0)."],
      [[3, 2], "Solution 1."],
    ]) {
      await (Array.isArray(answer) ? hand.pick(page, ...answer) : hand.press(page, answer));
      await expect(sentence(page)).toContainText(reply);
      // The band would give away the row that resumes.
      if (reply.startsWith("Which row")) await expect(page.locator(".band")).toBeHidden();
    }
    const summary = page.getByRole("region", { name: "Summary" });
    await expect(summary).toContainText("10 of 13 right first time");
    await expect(summary.getByRole("listitem")).toHaveCount(5);
    await expect(summary.getByRole("listitem").first()).toHaveText("2 × Chose an attacked square");
    await hand.press(page, "Start again");
    await expect(sentence(page)).toContainText("Place 4 queens");
  });
}

test("on a phone the board stays put, however long the reply", async ({ page }) => {
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 844 });
    await open(page, "view=practise&step=27");
    const tops = new Set();
    for (const answer of [[3, 0], [3, 2], "Backtrack", [0, 0], [3, 3]]) {
      await (Array.isArray(answer) ? mouse.pick(page, ...answer) : mouse.press(page, answer));
      await settled(page);
      tops.add((await page.getByRole("grid").boundingBox()).y);
    }
    await expect(sentence(page)).toContainText("Undo (3, 2).");
    expect(tops.size).toBe(1);
  }
});

test("a double click or a held key gives one answer, and leaves the summary", async ({ page }) => {
  await open(page, "view=practise&n=2");
  await mouse.pick(page, 0, 0, "dblclick");
  await button(page, "Backtrack").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.getByRole("grid").focus();
  await page.keyboard.press("ArrowRight");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.locator(".controls .note")).toHaveText("3 of 3 right first time");
  await button(page, "Backtrack").dblclick();
  await button(page, "It has no column left").dblclick();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("5 of 5 right first time");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the score stays in view, and the board stays put", async ({ page }) => {
    await open(page, "view=practise");
    const top = () => page.getByRole("grid").evaluate((board) => board.getBoundingClientRect().top + scrollY);
    const before = await top();
    await play(page, touch, "0.0,1.2,b,0.1");
    await expect(sentence(page)).toContainText("Try again. Which row resumes?");
    await expect(page.getByText("3 of 4 right first time")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("3 of 4 right first time")).toBeVisible();
    expect(await top()).toBe(before);
  });
});
