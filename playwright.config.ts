import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tools/browser.js";

export default defineConfig({
  testDir: "tests/page",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, launchOptions: { executablePath: await chromiumPath() } },
});
