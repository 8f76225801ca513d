import { button, expect, open, position, press, setUp, test } from "./page.js";

const at = (page, step, total = 78) => expect(position(page)).toHaveText(`Step ${step} of ${total}`);

test("each button goes where it says, by keyboard", async ({ page }) => {
  await open(page);
  const pressByKey = async (name) => {
    if (!(await button(page, name).isVisible())) await button(page, "Speed and jumps").press("Enter");
    await button(page, name).press("Enter");
  };
  for (const [name, step] of [
    ["Step", 1],
    ["Next solution", 31],
    ["Back", 30],
    ["Next solution", 31],
    ["Next solution", 48],
    ["Next solution", 78],
    ["Step", 78],
    ["Start", 0],
    ["Back", 0],
    ["End", 78],
  ]) {
    await pressByKey(name);
    await at(page, step);
  }
  await press(page, "Home");
  await button(page, "Speed and jumps").press("Enter");
  for (const step of [21, 39]) {
    await button(page, "Step over this subtree").press("Enter");
    await at(page, step);
  }
});

test("a clicker steps wherever the focus is", async ({ page }) => {
  await open(page, "step=40");
  const stops = await page.locator("button, input, [tabindex='0']").count();
  for (let stop = 0; stop < stops; stop++) {
    await press(page, "Tab");
    await press(page, "PageDown");
    await at(page, 41);
    await press(page, "PageUp");
    await at(page, 40);
  }
  await button(page, "Speed and jumps").click();
  await page.getByLabel("Go to step").focus();
  await press(page, "PageDown");
  await at(page, 41);
  await button(page, "More").click();
  await button(page, "Keys and ideas").click();
  await press(page, "PageDown");
  await at(page, 42);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a click on the board or the tree leaves the arrow keys to the search", async ({ page }) => {
  await open(page, "step=40");
  await page.locator(".board").click();
  await page.locator(".node.solved").click();
  await press(page, "ArrowRight");
  await at(page, 32);
});

test("top speed plays to the end and stops", async ({ page }) => {
  await open(page, "n=10&speed=max");
  await button(page, "Play").click();
  await at(page, 384412, 384412);
  await expect(button(page, "Play")).toBeVisible();
});

test("after a click Space plays, and after Tab it presses the control", async ({ page }) => {
  const clicks = {
    "a button": () => setUp(page, "Larger board"),
    "a checkbox": async () => {
      await setUp(page);
      await page.getByText("Small boards as nodes").click();
    },
    "a choice that closes its menu": async () => {
      await setUp(page);
      await button(page, /^Three rays/).click();
    },
  };
  for (const [name, click] of Object.entries(clicks)) {
    await open(page, "speed=0.5");
    await click();
    await expect(page).not.toHaveURL(/#speed=0.5$/);
    const chosen = page.url();
    await press(page, "Space");
    await expect(button(page, "Pause"), name).toBeVisible();
    await press(page, "Space");
    await press(page, "Home");
    await expect(page, name).toHaveURL(chosen);
  }
  await setUp(page, "Smaller board");
  await press(page, "Tab");
  await press(page, "Space", 2);
  await expect(page.locator(".size b")).toHaveText("n = 5");
});

test("a message goes with its cause", async ({ page }) => {
  await open(page);
  await button(page, "Speed and jumps").click();
  for (const [typed, messages] of [
    ["abc", [/not "abc"/]],
    ["999", [/no step=999/]],
    ["5", []],
  ]) {
    await page.getByLabel("Go to step").fill(typed);
    await press(page, "Enter");
    await expect(page.locator(".notices p")).toHaveText(messages);
  }
  await press(page, "ArrowRight");
  await at(page, 6);
});

test("a loop from a link shows, and can be ended", async ({ page }) => {
  await open(page, "loop=4-9");
  await expect(page.locator(".slider .loop")).toBeVisible();
  await button(page, "Loop 4–9").click();
  await expect(page).toHaveURL(/#step=4$/);
  await expect(page.locator(".slider .loop")).toHaveCount(0);
});
