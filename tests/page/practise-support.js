// Ways to use a board as a student does, by mouse or by keyboard alone.
import { violations } from "./axe.js";
import { button, expect, finished, press, settled } from "./page.js";

async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs === 80) throw new Error(`Tab does not reach ${target}`);
    await press(page, "Tab");
  }
}

export const mouse = {
  name: "mouse",
  use: (target) => target.click(),
  press: (page, name) => button(page, name).click(),
  async pick(page, row, col, how = "click") {
    await settled(page);
    const { n, x, y, width } = await page.evaluate(() => {
      const board = document.querySelector("[role=grid]");
      return { n: board.ariaRowCount, ...board.querySelector(".light-squares").getBoundingClientRect().toJSON() };
    });
    await (how === "tap" ? page.touchscreen : page.mouse)[how](
      x + ((col + 0.5) * width) / n,
      y + ((row + 0.5) * width) / n,
    );
  },
};

export const touch = {
  name: "touch",
  async use(target) {
    await target.tap();
    // A tap that came sooner on the same place would make it a double.
    await target.page().waitForTimeout(450);
  },
  press: (page, name) => touch.use(button(page, name)),
  async pick(page, row, col) {
    // Clear of the sentence and the controls, which both stay on screen.
    await page.getByRole("grid").evaluate((board) => board.scrollIntoView({ block: "center" }));
    await mouse.pick(page, row, col, "tap");
  },
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** Makes moves such as `0.1,b`, as a link writes them. */
export async function play(page, hand, moves) {
  for (const move of moves.split(",")) {
    if (move === "b") await hand.use(page.locator(".controls .primary"));
    else await hand.pick(page, ...move.split(".").map(Number));
  }
}

export const keyboard = {
  name: "keyboard",
  tabTo,
  async use(target) {
    await tabTo(target.page(), target);
    await press(target.page(), "Enter");
  },
  press: (page, name) => keyboard.use(button(page, name)),
  async pick(page, row, col) {
    await tabTo(page, page.getByRole("grid"));
    const down = row + 1 - (await page.getByRole("grid").getByRole("row").getAttribute("aria-rowindex"));
    const right = col + 1 - (await page.getByRole("gridcell").getAttribute("aria-colindex"));
    await press(page, down > 0 ? "ArrowDown" : "ArrowUp", Math.abs(down));
    await press(page, right > 0 ? "ArrowRight" : "ArrowLeft", Math.abs(right));
    await press(page, "Enter");
  },
};

export async function expectAccessible(page) {
  await finished(page);
  // The tree belongs to Watch, and access.spec.js checks it.
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  expect(await violations(page, { exclude: ".tree" }, { runOnly })).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
