// Helpers for every page test. A test fails if the page logs an error or makes a network request.
// CPU_SLOWDOWN=6 runs the page that many times slower, to reveal a test that depends on timing.
import { test as base, expect } from "@playwright/test";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
export const MOTION = { reducedMotion: "no-preference" };

export const test = base.extend({
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    // Tests reuse one tab, so this resets what the previous test left in it.
    const session = await page.context().newCDPSession(page);
    await Promise.all([
      session.send("Storage.clearDataForOrigin", { origin: "file://", storageTypes: "local_storage" }),
      session.send("Page.resetNavigationHistory"),
      session.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.CPU_SLOWDOWN ?? 1) }),
      page.context().clearPermissions(),
    ]);
    await use(page);
    expect(problems).toEqual([]);
  },
});

/**
 * Runs in the page. Waits for three frames in which nothing moves and nothing matches the selector `busy`.
 * It takes three because a panel is drawn a frame after it is measured, and its effects run a frame later.
 */
async function untilStill(busy) {
  for (let frames = 0, seen; frames < 3; ) {
    await new Promise(requestAnimationFrame);
    const animations = document.getAnimations();
    // At step 0 the Step button pulses for seconds, which no test needs to sit through.
    animations.find(({ animationName }) => animationName === "beckon")?.finish();
    const moving = animations.some(
      ({ playState, effect }) => playState === "running" && effect.getComputedTiming().endTime < Infinity,
    );
    const parts = [...document.querySelectorAll(".stage, .board, .graph, .items, .tree, .listing, .gallery")];
    const layout = JSON.stringify(parts.map((part) => part.getBoundingClientRect()));
    const waiting = !document.querySelector("main > *") || (busy && document.querySelector(busy));
    [frames, seen] = [moving || waiting || layout !== seen ? 0 : frames + 1, layout];
  }
}

/** A large tree lies over its outline until all its parts are drawn. */
const UNSETTLED = ".long-seek, .indexing, .sketch + .tree-figure";

/**
 * Waits until the search is at its step and indexed, and nothing moves. Call it before reading layout just once.
 * On a busy machine a page first shows step 0, and then glides to the step of its link.
 */
export const settled = (page) => page.evaluate(untilStill, UNSETTLED);

/** As `settled`, but also waits for a view's own work, such as a count. Use it only if that work ends. */
export const finished = (page) => page.evaluate(untilStill, `${UNSETTLED}, progress`);

async function navigate(page, link) {
  if (page.url().startsWith("file:")) await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  if (page.url() !== "about:blank") await page.goto("about:blank");
  await page.goto(`${PAGE}#${link}`);
}

/** Loads the built file afresh, from `file://`, without this tab's saved work, and waits until it shows what the link says. */
export async function open(page, link = "") {
  await navigate(page, link);
  await settled(page);
}

/** As `open`, for a page whose seek or index does not end. */
export async function load(page, link = "") {
  await navigate(page, link);
  await page.evaluate(untilStill);
}

/**
 * Reloads from inside the page. Playwright's `reload` uses the browser's copy of the address, which is
 * updated a moment after the page writes it, so now and then it loads the address from before the last step.
 */
export async function reload(page) {
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.reload())]);
}

/** Runs in the page. Opens another view and then the link, so that every panel is made and measured anew. */
async function follow(link) {
  for (const hash of [`mode=embed&view=${link.includes("view=template") ? "watch" : "template"}`, link]) {
    history.replaceState(null, "", `#${hash}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
    await new Promise(queueMicrotask);
  }
  scrollTo(0, 0);
}

/** A faster `open` for a loop over links. It loads the file only once, so saved work is not cleared. */
export async function visit(page, link = "") {
  await (page.url().startsWith(PAGE) ? page.evaluate(follow, link) : navigate(page, link));
  await settled(page);
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/**
 * Presses a key many times in one call, and lists what `read` sees in the page after each press.
 * No frame is painted in between, and painting is most of what a real press costs.
 */
export function afterEachPress(page, key, times, read = () => {}) {
  async function pressAll(key, times, read) {
    const seen = [];
    while (seen.length < times) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
      await new Promise(queueMicrotask);
      // On a busy machine even one step can take long enough to become a long seek.
      while (document.querySelector(".long-seek")) await new Promise(requestAnimationFrame);
      seen.push(read());
    }
    return seen;
  }
  return page.evaluate(`(${pressAll})("${key}", ${times}, ${read})`);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Opens the setup menu if it is closed, and presses a button in it. */
export async function setUp(page, name) {
  if ((await page.locator(".setup").count()) === 0) await button(page, /^Setup/).click();
  if (name) await button(page.locator(".setup"), name).click();
}

/** Presses a button of the menu beside Play. */
export async function jump(page, name) {
  if ((await page.locator(".jumps").count()) === 0) await button(page, "Speed and jumps").click();
  await button(page, name).click();
}

/** The link's key for every panel of Watch at once. */
export const EVERY_PANEL = "panels=stack,tree,state,counters,tabs";
export const sentence = (page) => page.getByRole("status");
export const position = (page) => page.locator(".position");
