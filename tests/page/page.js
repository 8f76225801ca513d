// What every page test shares. A test fails if the page logs an error or asks anything of the network.
import { test as base, expect } from "@playwright/test";

export { expect };
export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

export const test = base.extend({
  page: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.stack));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || problems.push(request.url()));
    await use(page);
    expect(problems).toEqual([]);
  },
});

/** Loads the built file afresh, from `file://`. */
export async function open(page, link = "") {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${link}`);
  await page.locator("main > *").first().waitFor();
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const sentence = (page) => page.getByRole("status");
export const position = (page) => page.locator(".position");
