import { button, expect, open, sentence, test } from "./page.js";
import { keyboard, mouse } from "./practise-support.js";

for (const hand of [mouse, keyboard]) {
  test(`Predict reaches the first solution by ${hand.name}, wrong answers included`, async ({ page }) => {
    await open(page, "view=practise&stop=first");
    const noneLeft = "Its loop has no column left";
    for (const [answer, reply] of [
      [[0, 1], "That skips (0, 0), which is safe and comes first. Try again."],
      [[0, 0], "Right. Place (0, 0)."],
      [[1, 1], "The queen at (0, 0) shares its falling diagonal."],
      [[1, 0], "The queen at (0, 0) shares its column."],
      ["Backtrack", "Row 1 still has a safe square."],
      [[1, 2], "Right. Place (1, 2)."],
      ["Backtrack", "Which row resumes, and from which column?"],
      [[0, 1], "Calls return one at a time"],
      [[1, 0], "it goes on after (1, 2)"],
      [[1, 3], "Right. Undo (1, 2)."],
      [[1, 3], "Place (1, 3)."],
      [[2, 1], "Place (2, 1)."],
      ["Backtrack", "Which row"],
      [[2, 2], "Undo (2, 1)."],
      ["Backtrack", "Which row"],
      [noneLeft, "Undo (1, 3)."],
      ["Backtrack", "Which row"],
      [[0, 1], "Undo (0, 0)."],
      [[0, 1], "Place (0, 1)."],
      [[1, 3], "Place (1, 3)."],
      [[2, 0], "Place (2, 0)."],
      [[3, 2], "Solution 1."],
    ]) {
      await (Array.isArray(answer) ? hand.pick(page, ...answer) : hand.press(page, answer));
      await expect(sentence(page)).toContainText(reply);
    }
    const summary = page.getByRole("region", { name: "Summary" });
    await expect(summary).toContainText("13 of 16 right first time");
    await expect(summary.getByRole("listitem")).toHaveCount(5);
    await expect(summary.getByRole("listitem").first()).toHaveText("2 × Chose an attacked square");
    await hand.press(page, "Start again");
    await expect(sentence(page)).toContainText("Place 4 queens");
  });
}

test("nothing gives the answer away", async ({ page }) => {
  await open(page, "view=practise&step=1");
  await keyboard.tabTo(page, page.getByRole("grid"));
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("gridcell")).toHaveAccessibleName("(1, 0), empty");
  await expect(page.locator(".attacked")).toHaveAttribute("d", "");
  await expect(page.getByRole("treeitem")).toHaveCount(2);
  await page.keyboard.press("PageDown");
  await expect(sentence(page)).toContainText("Place (0, 0).");

  await open(page, "view=practise&n=6&method=mrv&given=2.2");
  await expect(page.locator(".call")).toBeHidden();
  await expect(page.locator(".active-line")).toHaveCount(0);
});

test("Predict follows the book, and can be finished early", async ({ page }) => {
  await open(page, "view=practise&by=column&base=1&method=permutation&step=3");
  await button(page, "Backtrack").click();
  await expect(sentence(page)).toContainText("Which column resumes, and from which row?");
  await mouse.pick(page, 0, 1);
  await expect(sentence(page)).toContainText("it goes on after (3, 2)");
  await button(page, "Finish").click();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("1 × Started a loop again");
  await button(page, "Carry on").click();
  await mouse.pick(page, 3, 1);
  await expect(sentence(page)).toContainText("Right. Undo (3, 2).");
});

test("a search that places no queen ends on one backtrack", async ({ page }) => {
  await open(page, "view=practise&given=0.0,1.2,3.1");
  await button(page, "Backtrack").click();
  await expect(sentence(page)).toContainText("No solution exists");
});
