// Opens the built page for one of the manual's pictures, and names that picture's file.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../shell.js";

export const WINDOW = { width: 1280, height: 720 };

/** @param {string} name */
export const pictureFile = (name) => join(root, "docs/pictures", name);

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link the part of the address after `#`
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
export async function openPage(browser, link, options) {
  const page = await browser.newPage({ viewport: WINDOW, ...options });
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${link}`);
  return page;
}
