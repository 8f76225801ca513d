import { button, expect, open, reload, settled, test, visit } from "./page.js";
import { mouse, play } from "./practise-support.js";

const practise = (activity) => `view=practise&activity=${activity}`;

/** Some work in each activity, and what shows that it is there. */
const WORK = {
  predict: [(page) => play(page, mouse, "0.0,1.1,1.2"), (page) => page.getByText("1 of 2 right first time")],
  "dry-run": [(page) => play(page, mouse, "0.0,1.2,b"), (page) => page.locator("tr[data-kind=undo]")],
  puzzle: [(page) => play(page, mouse, "0.1"), (page) => page.locator(".board .queen")],
  check: [(page) => page.getByRole("textbox").fill("2 4 1 3"), (page) => page.getByText("This board is a solution.")],
  program: [
    (page) => page.getByRole("textbox", { name: "Your program" }).fill("print(2)"),
    (page) => page.getByText("You will see this program's calls"),
  ],
};

test("work survives a reload and a closed tab, until it is cleared", async ({ page: other, context }) => {
  async function go(tab, activity) {
    await visit(tab, practise(activity));
    return tab;
  }
  await go(other, "check");
  const first = await context.newPage();
  for (const [activity, [work, trace]] of Object.entries(WORK)) {
    await work(await go(first, activity));
    await expect(trace(first)).toBeVisible();
    await reload(first);
    await expect(trace(first), `${activity}, reloaded`).toBeVisible();
  }
  await first.close();
  const last = await context.newPage();
  for (const [activity, [, trace]] of Object.entries(WORK)) {
    await expect(trace(await go(last, activity)), `${activity}, in a new tab`).toBeVisible();
  }
  await go(last, "dry-run");
  await button(last, "More").click();
  await button(last, "Clear saved work").click();
  await button(last, "Clear it all").dblclick();
  await expect(last.getByRole("dialog")).toContainText("All saved work is cleared.");
  expect(await last.evaluate("localStorage.length")).toBe(0);
  await expect(other.getByRole("textbox")).toHaveValue("");
  await reload(last);
  for (const [activity, [, trace]] of Object.entries(WORK))
    await expect(trace(await go(last, activity))).toHaveCount(0);
});

const BROKEN = {
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 23, name = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(name++, "x".repeat(size));
      } catch {}
    }
  },
};

for (const [fault, script] of Object.entries(BROKEN)) {
  test(`where storage is ${fault} the page works, and goes on saying that it cannot save`, async ({ page }) => {
    await page.addInitScript(`if (location.protocol === "file:") (${script})()`);
    await open(page, practise("dry-run"));
    await expect(page.getByRole("alert")).toBeHidden();
    await play(page, mouse, "0.0,1.2");
    await expect(page.getByRole("alert").locator("p")).toHaveText([/cannot save your work/]);
    await expect(button(page, "Dismiss")).toHaveCount(0);
    await button(page, "Predict").click();
    await WORK.predict[0](page);
    await button(page, "Dry run by hand").click();
    await expect(page.locator("tr[data-kind]")).toHaveCount(2);
    await expect(page.getByRole("alert").locator("p")).toHaveText([/cannot save your work/]);
    await page.setViewportSize({ width: 390, height: 700 });
    await page
      .locator("tr[data-kind]")
      .last()
      .evaluate((row) => row.scrollIntoView());
    expect(await page.evaluate("scrollY")).toBeGreaterThan(200);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  });
}

test("an old tab follows a newer one, and its next move goes on from there", async ({ page: old, context }) => {
  await open(old, practise("dry-run"));
  const newer = await context.newPage();
  for (const [activity, first, second, third, end] of [
    ["dry-run", "0.0", "1.2", "b", /tries=0.0,1.2,b$/],
    ["puzzle", "0.1", "1.3", "2.0", /queens=0.1,1.3,2.0/],
    ["predict", "0.0", "1.2", "b", /step=8$/],
  ]) {
    await visit(old, practise(activity));
    await play(old, mouse, first);
    await visit(newer, practise(activity));
    await play(newer, mouse, second);
    await expect(old.locator(".board .queen"), activity).toHaveCount(2);
    await play(old, mouse, third);
    await expect(newer, activity).toHaveURL(end);
    await expect(button(old, /Bring back/)).toHaveCount(0);
  }
  await newer.close();
});

test("moves that Back restores are saved, and Back undoes a blocked square", async ({ page }) => {
  await open(page, practise("dry-run"));
  await play(page, mouse, "0.0,1.2");
  await button(page, "Start again").click();
  await expect(page).not.toHaveURL(/tries/);
  await page.goBack();
  await expect(page.locator("tr[data-kind]")).toHaveCount(2);
  expect(await page.evaluate("localStorage['queenstep/1/marked/#']")).toBe("0.0,1.2");
  await visit(page, `${practise("puzzle")}&n=5&given=0.0`);
  await button(page, "Blocks it").click();
  await play(page, mouse, "2.3");
  await expect(page).toHaveURL(/blocked=2.3/);
  await page.goBack();
  await settled(page);
  await expect(page).not.toHaveURL(/blocked/);
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`presses past the end of Predict leave the score, at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "view=practise&n=2");
    await play(page, mouse, "0.0,b,0.1,b");
    const last = page.locator(".controls .primary");
    const { x, y, width: wide, height: high } = await last.boundingBox();
    await last.press("Enter");
    const score = page.getByRole("heading", { name: "5 of 5 right first time" });
    await expect(score).toBeVisible();
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    for (const across of [2, wide / 2, wide - 2]) await page.mouse.click(x + across, y + high / 2);
    await expect(score).toBeVisible();
    await button(page, "Start again").click();
    await reload(page);
    await button(page, "Bring back my score").click();
    await expect(score).toBeVisible();
  });
}

test("each tab asks who is there, and clearing signs every tab out", async ({ page, context }) => {
  const link = `${practise("homework")}&homework=v1.dry-run.short.row.482130`;
  await open(page, link);
  const second = await context.newPage();
  for (const [tab, id] of [
    [page, "Ana"],
    [second, "Bo"],
  ]) {
    await visit(tab, link);
    await expect(tab.getByLabel("Your ID")).toHaveValue("");
    await tab.getByLabel("Your ID").fill(id);
    await button(tab, "Start").click();
  }
  await reload(page);
  await expect(page.locator(".student")).toHaveText("Ana");
  await expect(second.locator(".student")).toHaveText("Bo");
  for (const name of ["More", "Clear saved work", "Clear it all"]) await button(page, name).click();
  await expect(second.getByLabel("Your ID")).toBeVisible();
  expect(await second.evaluate("sessionStorage.length")).toBe(0);
  await second.close();
});
