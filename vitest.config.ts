import { defineConfig } from "vitest/config";
import { catalogues } from "./tools/catalogues.js";
import { listings } from "./tools/listings.js";

export default defineConfig({
  plugins: [catalogues(), listings()],
  test: {
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/unit/*.test.js"], setupFiles: "tests/unit/setup.js" } },
      {
        extends: true,
        test: {
          name: "screens",
          include: ["tests/screens/*.test.js"],
          environment: "happy-dom",
          setupFiles: ["tests/unit/setup.js", "tests/screens/setup.js"],
          isolate: false,
        },
      },
    ],
    // The default leaves one core idle, which on two cores is half.
    maxWorkers: "100%",
    allowOnly: false,
    restoreMocks: true,
    // Only against a hang. Some tests run a compiler, on a machine that may be busy.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
