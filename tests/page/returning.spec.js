import { expect, MOTION, open, settled, test, visit } from "./page.js";

test.use(MOTION);

/** Steps, and lists the motion that starts in the stack: its name, its frame, and when it begins. */
const motionOfStep = (page) =>
  page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document
      .querySelector(".stack")
      .getAnimations({ subtree: true })
      .filter(({ animationName, effect }) => animationName !== "appear" && effect.getTiming().duration > 0)
      .sort((a, b) => a.effect.getTiming().delay - b.effect.getTiming().delay)
      .map(
        ({ animationName, effect }) =>
          `${animationName} ${/solve\(\d/.exec(effect.target.closest(".call").textContent)})`,
      );
  });

test("a frame leaves, and then its caller's loop resumes", async ({ page }) => {
  await open(page, "step=8");
  expect(await motionOfStep(page)).toEqual(["close solve(2)", "resume solve(1)"]);
  await expect(page.locator(".call")).toHaveText(["solve(0) col = 0", "solve(1) col = 2 → 3", "solve(2) returned"]);
});

test("in a summary, a run of frames leaves from the innermost out", async ({ page }) => {
  await open(page, "detail=summary&step=12");
  expect(await motionOfStep(page)).toEqual(["close solve(3)", "close solve(2)", "close solve(1)", "resume solve(0)"]);
  await expect(page.locator(".queen.undo")).toHaveCount(3);
});

test("true climbs to the next frame at each press after the first solution", async ({ page }) => {
  await open(page, "stop=first&lang=java&step=30");
  await motionOfStep(page);
  for (const row of [3, 2, 1, 0]) {
    await settled(page);
    expect(await motionOfStep(page)).toEqual([`arrive solve(${row})`, `close solve(${row + 1})`]);
  }
  await expect(page.locator(".result")).toHaveText(Array(5).fill("true"));
});

test("a subtotal climbs, and is added to its caller's", async ({ page }) => {
  await open(page, "program=count&step=56");
  await expect(page.locator(".result")).toHaveText(["1", "1"]);
  expect(await motionOfStep(page)).toEqual(expect.arrayContaining(["climb solve(1)", "swell solve(0)"]));
  await expect(page.locator(".result")).toHaveText(["2", "1"]);
});

test("with reduced motion nothing moves, and the same is shown", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "stop=first&step=8");
  expect(await motionOfStep(page)).toEqual([]);
  await expect(page.locator(".call").last()).toHaveText("solve(2) returned False");
});

test("no frame's words spill out of it", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of [
      "step=20",
      "chess=1&stop=first&step=9",
      "method=bitmask&step=3",
      "n=8&method=bitmask&program=count&step=6",
      "n=12&step=50004",
      "method=mrv&step=4",
    ]) {
      await visit(page, link);
      const spills = await page.$$eval(".call > span", (all) =>
        all
          .filter((words) => {
            const text = document.createRange();
            text.selectNodeContents(words);
            return text.getBoundingClientRect().right > words.parentNode.getBoundingClientRect().right;
          })
          .map((words) => words.textContent),
      );
      expect(spills, `${link} at ${width}`).toEqual([]);
    }
  }
});
