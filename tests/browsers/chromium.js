import { chromium } from "@playwright/test";

/** Only against a hang: Python is slow to start on a busy machine. */
export const PATIENCE_MS = 240_000;

/**
 * Gives a window, since a tab opens much faster than a window does. Playwright starts it, and turns off the sandbox,
 * which works neither as root nor in Playwright's own Chromium on Ubuntu.
 */
export async function launchChromium(executablePath, ...args) {
  // With no GPU to use, Chromium would emulate one, slowly.
  const options = { executablePath, args: ["--disable-gpu", ...args], timeout: PATIENCE_MS };
  // With no folder named, the profile is a temporary one. Its first tab keeps the window open.
  const browser = await chromium.launchPersistentContext("", options);
  browser.setDefaultTimeout(PATIENCE_MS);
  return browser;
}
