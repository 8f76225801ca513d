// Loading and cancelling the compiler for C and C++. Each start of it takes seconds, so one test covers several things.
import { RIGHT_CPP } from "../browsers/programs.js";
import { button, expect as hasty, open, sentence, test } from "./page.js";
import { PHONE } from "./practise-support.js";

const expect = hasty.configure({ timeout: 60_000 });

test("the compiler loads when a program is pasted, can be cancelled, and outlives a program that never ends", async ({
  page,
}) => {
  test.slow();
  // The first load is held back, so that it cannot end before it is cancelled.
  const loads = [];
  await page.route("**/clang.js", (route) => loads.push(route) > 1 && route.continue());
  const [box, verdict] = [page.getByRole("textbox", { name: "Your program" }), page.locator("[data-verdict]")];
  await open(page, "lang=cpp&tab=code");
  await page.getByText("My code", { exact: true }).click();
  await box.fill("def f():\n  pass");
  expect(loads).toHaveLength(0);

  await box.fill(RIGHT_CPP);
  await expect(page.getByRole("progressbar", { name: "Loading the compiler…" })).toBeVisible();
  await expect.poll(() => loads.length).toBe(1);
  await button(page, "Cancel").click();
  await expect(page.locator("progress, iframe")).toHaveCount(0);
  await loads[0].continue();

  await button(page, "Run").click();
  await expect(verdict).toHaveAttribute("data-verdict", "right");
  // A program's frame is removed when its run ends, so the frame that is left is the compiler's.
  await expect(page.locator("iframe")).toHaveCount(1);
  const compilerFrame = await page.locator("iframe").elementHandle();
  await box.fill("#include <stdio.h>\nint main() {\n  for (;;);\n}");
  await button(page, "Run").click();
  await expect(page.locator("iframe")).toHaveCount(2);
  await button(page, "Cancel").click();
  await expect(sentence(page)).toContainText("Cancelled.");

  await page.getByText("Watch", { exact: true }).click();
  await button(page, "Run in My code").click();
  await expect(verdict).toHaveAttribute("data-verdict", "right");
  expect(await compilerFrame.evaluate((frame) => frame.isConnected)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the compiler's progress covers no part of the editor", async ({ page }) => {
    // The load is held back, so that its progress stays on screen.
    await page.route("**/clang.js", () => {});
    await open(page, "view=code");
    await page.getByRole("textbox", { name: "Your program" }).fill(RIGHT_CPP);
    const { y, height } = await page.locator(".progress").boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.locator(".program-card").boundingBox()).y);
    await button(page, "Cancel").click();
  });
});
