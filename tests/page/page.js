// What every page test shares. A test fails if the page logs an error or asks anything of the network.
// CPU_SLOWDOWN=6 runs the page that many times slower, to show up a test that leans on time.
import { test as base, expect } from "@playwright/test";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

export const test = base.extend({
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    if (process.env.CPU_SLOWDOWN) {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.CPU_SLOWDOWN) });
    }
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Runs in the page, once a frame. A panel is drawn a frame after it is measured, and its effects run a frame later. */
function isSettled(seen) {
  const moving = document
    .getAnimations()
    .some(({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < Infinity);
  const parts = [...document.querySelectorAll(".stage, .board, .graph, .items, .tree, .listing, .gallery")];
  const layout = JSON.stringify(parts.map((part) => part.getBoundingClientRect()));
  const changing = moving || layout !== seen.layout || document.querySelector(".journey, .indexing");
  Object.assign(seen, { layout, frames: changing ? 0 : seen.frames + 1 });
  return seen.frames >= 3;
}

/**
 * Waits until the search is at its step and indexed, and nothing moves. Call it before reading layout just once.
 * On a busy machine a page first shows step 0, and then glides to the step of its link.
 */
export async function settled(page) {
  await page.waitForFunction(isSettled, { frames: 0 });
}

/** Also waits for a view's own work, such as a count, so that must have an end. */
export async function finished(page) {
  await expect(page.locator("progress")).toHaveCount(0);
  await settled(page);
}

/** Loads the built file afresh, from `file://`, without this tab's saved work. Only for a page that does not settle: see `open`. */
export async function load(page, link = "") {
  if (page.url().startsWith("file:")) await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${link}`);
  await page.locator("main > *").first().waitFor();
}

/** Loads the page, and waits until it shows what the link says. */
export async function open(page, link = "") {
  await load(page, link);
  await settled(page);
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const sentence = (page) => page.getByRole("status");
export const position = (page) => page.locator(".position");
