import { defineConfig } from "vitest/config";
import { catalogues } from "./tools/catalogues.js";
import { listings } from "./tools/listings.js";

export default defineConfig({
  plugins: [catalogues(), listings()],
  test: {
    include: ["tests/unit/*.test.js"],
    setupFiles: "tests/unit/setup.js",
    // The default leaves one core idle, which on two cores is half.
    maxWorkers: "100%",
    // The tests make much short-lived garbage, which a larger young generation collects less often.
    execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
    allowOnly: false,
    restoreMocks: true,
    // Only against a hang. Some tests run a compiler, on a machine that may be busy.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
