import { readFileSync } from "node:fs";
import { button, expect, finished, open, sentence, test, visit } from "./page.js";
import { keyboard, mouse, PHONE, play, touch } from "./practise-support.js";

const PUZZLE = "view=practise&activity=puzzle";
const figures = JSON.parse(readFileSync(new URL("../fixtures/figures.json", import.meta.url)));

for (const hand of [mouse, keyboard]) {
  test(`a puzzle is solved by ${hand.name}, through a clash and a dead end`, async ({ page }) => {
    await open(page, PUZZLE);
    for (const [action, reply] of [
      [[0, 0], "No clash, but it cannot be completed."],
      [[2, 2], "The queens at (0, 0) and (2, 2) share a falling diagonal."],
      ["Watch the search finish from here", "Mend the clash first."],
      ["Undo", "cannot be completed"],
      ["Hint", "it went wrong at (0, 0)"],
      [[0, 0], "2 completions remain."],
      ["Blocks it", "Pick a square to block it"],
      [[0, 2], "1 completion remains."],
      ["Places a queen", "Pick a square to place"],
      [[0, 2], "(0, 2) is blocked."],
      ["Hint", "a queen at (0, 1) leads to a solution"],
      [[0, 1], "1 completion"],
      [[1, 3], "1 completion"],
      [[2, 0], "1 completion"],
      [[3, 2], "Solved."],
    ]) {
      await (Array.isArray(action) ? hand.pick(page, ...action) : hand.press(page, action));
      await expect(sentence(page)).toContainText(reply);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });
  test("tapped queens clash, and survive a reload", async ({ page }) => {
    await open(page, PUZZLE);
    await mouse.pick(page, 0, 0, "tap");
    await mouse.pick(page, 0, 3, "tap");
    await expect(page).toHaveURL(/queens=0.0,0.3/);
    await page.reload();
    await expect(sentence(page)).toContainText("share a row");
    await expect(page.locator(".attack")).toHaveCount(1);
  });
});

test("the published puzzles have their published answers", async ({ page }) => {
  await open(page, PUZZLE);
  const buttons = page.getByRole("group", { name: "Puzzles to try" }).getByRole("button");
  for (const [index, { given, blocked, count }] of figures.puzzles.values.entries()) {
    await buttons.nth(index).click();
    await expect(page).toHaveURL(new RegExp(`=${(given ?? blocked).map((square) => square.join(".")).join(",")}&`));
    await expect(sentence(page)).toContainText(count ? `${count} completions` : "cannot be completed");
  }
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("This puzzle has no solution.");
});

test("a numbered puzzle has one completion, and small boards say that they have none", async ({ page }) => {
  await visit(page, `${PUZZLE}&n=8`);
  await page.getByLabel("or number").fill("1850");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/given=1.4,3.7,5.6/);
  await page.getByLabel("or number").fill("-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('not "-1"');
  await visit(page, `${PUZZLE}&n=32`);
  await button(page, "Random puzzle").click();
  await expect(sentence(page)).toContainText("1 completion remains.");
  await visit(page, `${PUZZLE}&n=3`);
  await button(page, "Random puzzle").click();
  await expect(page.getByRole("alert")).toContainText("no puzzle for n = 3");
});

test("a large board is counted exactly, or says what is known", async ({ page }) => {
  await open(page, `${PUZZLE}&n=13`);
  await expect(sentence(page)).toContainText("73,712 completions remain.");
  // The count gives up after 8 seconds. The page hears of no end and minds no silence, so Cancel cannot be late.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (action, ms) => (ms >= 8000 ? 0 : wait(action, ms));
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", (event) => event.data.done && event.stopImmediatePropagation());
      }
    };
  });
  await open(page, `${PUZZLE}&n=32`);
  await expect(sentence(page)).toContainText("It can be completed.");
  await button(page, "Cancel").click();
  await expect(sentence(page)).toContainText(/At least [\d,]+ completion.*The count stopped/);
});

test("the search finishes from the student's queens, and Undo gives them back", async ({ page }) => {
  await open(page, `${PUZZLE}&queens=0.1&speed=max`);
  await button(page, "Watch the search finish from here").click();
  await expect(sentence(page)).toContainText(/The search is over.*1 solution/);
  await button(page, "Practise").click();
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/#queens=0.1&/);
});

test("a link's queen off the board is refused by name", async ({ page }) => {
  await open(page, `${PUZZLE}&queens=0.9`);
  await expect(page.getByRole("alert")).toContainText("Ignored queens=0.9");
  await expect(sentence(page)).toContainText("2 completions");
});

test("attacked squares are hatched on request, rows included", async ({ page }) => {
  await open(page, `${PUZZLE}&n=8&given=3.3`);
  await expect(page.locator(".attacked")).toHaveAttribute("d", "");
  await page.getByLabel("Hatch attacked squares").check();
  await expect(page).toHaveURL(/lines=1/);
  await expect(page.locator(".attacked")).toHaveAttribute("d", /^(M[^M]+){27}$/);
});

test("a quiet puzzle gives no verdict until a hint, a clash or the last free square", async ({ page }) => {
  await open(page, `${PUZZLE}&quiet=1`);
  await expect(page.getByLabel("Hide the count")).toBeChecked();
  for (const [action, reply] of [
    [[0, 0], /^Place 4 queens .* 3 to go\.\s*$/],
    ["Hint", "cannot be completed"],
    [[1, 2], /^Place 4 queens .* 2 to go\.\s*$/],
    [[2, 2], "Clash."],
    [[2, 2], "2 to go."],
    [[3, 1], "cannot be completed. No free square is left. Take a queen back."],
  ]) {
    await (Array.isArray(action) ? mouse.pick(page, ...action) : mouse.press(page, action));
    await expect(sentence(page)).toContainText(reply);
  }
});

test("the dead end does not ask for another queen", async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, /^A dead end/).click();
  await expect(sentence(page)).toContainText("This puzzle has no solution");
  await expect(sentence(page)).not.toContainText("Pick a square");
});

test("the whole board is in view under the tour, when presenting, and after a new puzzle on a phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const extra of ["tour=1", "mode=present", "tour=1&mode=present"]) {
    await visit(page, `${PUZZLE}&n=8&${extra}`);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
  await page.setViewportSize({ width: 390, height: 664 });
  await visit(page, `${PUZZLE}&n=8`);
  await button(page, "Random puzzle").click();
  await expect(page).toHaveURL(/given=/);
  await finished(page);
  const [said, board] = [await sentence(page).boundingBox(), await page.getByRole("grid").boundingBox()];
  expect(board.y).toBeGreaterThanOrEqual(said.y + said.height);
  expect(board.y + board.height).toBeLessThanOrEqual(664);
});

test("a double click places a queen, and a puzzle's number survives a reload", async ({ page }) => {
  await open(page, "view=practise&activity=puzzle&n=8");
  await mouse.pick(page, 0, 0, "dblclick");
  await expect(page.locator(".board .queen")).toHaveCount(1);
  await page.getByLabel("or number").fill("42");
  await button(page, "Open").click();
  await expect(page).toHaveURL(/number=42/);
  await page.reload();
  await expect(page.getByLabel("or number")).toHaveValue("42");
});

test("Undo does not reach back into the puzzle of another link", async ({ page }) => {
  await open(page, "view=practise&activity=puzzle&n=8");
  await mouse.pick(page, 3, 3);
  await expect(button(page, "Undo")).toBeEnabled();
  await page.evaluate(() => location.assign("#view=practise&activity=puzzle&quiet=1"));
  await expect(sentence(page)).toContainText("Place 4 queens");
  await expect(button(page, "Undo")).toBeDisabled();
});

for (const hand of [keyboard, touch]) {
  test.describe(`by ${hand.name} on a phone`, () => {
    test.use(PHONE);

    test("a teacher's blocked square cannot be freed, and a student's own can", async ({ page }) => {
      await open(page, "view=practise&activity=puzzle&blocked=0.0");
      await hand.press(page, "Blocks it");
      await play(page, hand, "1.1,2.2,1.1,0.0");
      await expect(sentence(page)).toContainText("(0, 0) is blocked. That is part of the puzzle");
      await expect(page).toHaveURL(/blocked=0.0,2.2&/);
      await expect(button(page, "Empty the board")).toHaveCount(0);
    });
  });
}
