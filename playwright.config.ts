import { defineConfig } from "@playwright/test";
import { BRIEF_PAGES, headlessPath } from "./tools/browser.js";

/** These save processor time, and change nothing that the page can see. */
const THRIFT = [
  "--disable-gpu",
  "--in-process-gpu",
  // A load keeps its frame and compositor.
  "--enable-features=RenderDocument:level/crashed-frame",
  BRIEF_PAGES,
];

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since a test often waits for a frame.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    // A new tab costs as much as most tests. tests/page/page.js resets what Playwright does not.
    reuseContext: true,
    // A test of motion, or of what motion could spoil, asks for it with `MOTION`.
    reducedMotion: "reduce",
    launchOptions: { executablePath: await headlessPath(), args: THRIFT },
  },
});
