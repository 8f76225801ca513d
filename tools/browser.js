// Finds the browsers that tests and the benchmark drive, and installs Chromium if there is none.
import { existsSync, readFileSync } from "node:fs";
import { canInstallDebianPackages, installDebianPackages, skipUnlessOnPath } from "./install.js";
import { fail, runPackage, which } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

/**
 * Makes Chromium optimise less code. A test's page is open so briefly that optimising takes more time than it saves.
 * tests/browsers/engines.test.js and the benchmark go without this flag, and so run the page as users do.
 */
export const BRIEF_PAGES = "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --wasm-tiering-budget=100000000";

// Ubuntu has apt too, but its chromium package only points to a snap.
const canInstallDebians = () =>
  canInstallDebianPackages && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/** @returns {Promise<string>} the path of the browser */
export async function chromiumPath() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM is set to ${chosen}, which does not exist.`);
  const onPath = NAMES.map(which).find(Boolean);
  if (onPath) return onPath;

  if (canInstallDebians()) {
    installDebianPackages(["chromium", "fonts-dejavu-core"]);
    return which("chromium") ?? fail("Debian's chromium was installed, but is not on PATH.");
  }
  const { chromium } = await import("@playwright/test");
  if (!existsSync(chromium.executablePath())) runPackage("@playwright/test", "playwright", ["install", "chromium"]);
  return chromium.executablePath();
}

/**
 * The browser for most tests: Chromium's headless shell if it can be had, since it draws no window and takes
 * far less of the processor.
 * @returns {Promise<string | undefined>} its path, or nothing for the shell that Playwright installs with its Chromium
 */
export async function headlessPath() {
  if (process.env.CHROMIUM) return chromiumPath();
  const shell = () => SHELLS.map(which).find(Boolean);
  if (!shell() && process.env.CI && canInstallDebians()) {
    installDebianPackages(["chromium-headless-shell", "fonts-dejavu-core"]);
  }
  const path = shell() ?? (await chromiumPath());
  return path === (await import("@playwright/test")).chromium.executablePath() ? undefined : path;
}

export const FIREFOX_NAMES = ["firefox-esr", "firefox"];
export const skipWithoutFirefox = () => skipUnlessOnPath(FIREFOX_NAMES, ["firefox-esr"]);
export const skipWithoutWebKit = () =>
  skipUnlessOnPath(["WebKitWebDriver"], ["webkit2gtk-driver"]) || skipUnlessOnPath(["Xvfb"], ["xvfb"]);
