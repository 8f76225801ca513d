import { button, expect, finished, open, reload, sentence, test, visit } from "./page.js";
import { keyboard, mouse, PHONE, play, touch } from "./practise-support.js";

const PUZZLE = "view=practise&activity=puzzle";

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
    await reload(page);
    await expect(sentence(page)).toContainText("share a row");
    await expect(page.locator(".attack")).toHaveCount(1);
  });
});

test("a large board is counted exactly, or says what is known", async ({ page }) => {
  await open(page, `${PUZZLE}&n=13`);
  await expect(sentence(page)).toContainText("73,712 completions remain.");
  // The count gives up after 8 seconds. To keep Cancel on screen however slow the test is, this script drops the
  // worker's last message and every timer of 8 seconds or more.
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
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/number=42/);
  await reload(page);
  await expect(page.getByLabel("or number")).toHaveValue("42");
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
