// Finds the Chromium that tests and the benchmark drive, and installs one if there is none.
import { existsSync, readFileSync } from "node:fs";
import { canInstallDebianPackages, installDebianPackages } from "./install.js";
import { fail, runPackage, which } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** @returns {Promise<string>} the path of the browser */
export async function chromiumPath() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM is set to ${chosen}, which does not exist.`);
  const onPath = NAMES.map(which).find(Boolean);
  if (onPath) return onPath;

  // Ubuntu has apt too, but its chromium package only points to a snap.
  if (canInstallDebianPackages && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"))) {
    installDebianPackages(["chromium", "fonts-dejavu-core"]);
    return which("chromium") ?? fail("Debian's chromium was installed, but is not on PATH.");
  }
  const { chromium } = await import("@playwright/test");
  if (!existsSync(chromium.executablePath())) runPackage("@playwright/test", "playwright", ["install", "chromium"]);
  return chromium.executablePath();
}
