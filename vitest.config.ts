import { defineConfig, type Plugin } from "vitest/config";
import { inertText } from "./tools/inert-text.js";
import { listings } from "./tools/listings.js";
import { outlines } from "./tools/outlines.js";
import { scriptText } from "./tools/script-text.js";

/** No worker is bundled or started. Jobs then run on the page, in slices, as they do where workers are forbidden. */
const noWorkers: Plugin = {
  name: "no-workers",
  enforce: "pre",
  load: (id) => (id.endsWith("?worker&inline") ? "export default undefined;" : undefined),
};

export default defineConfig({
  plugins: [inertText(), listings(), outlines(), scriptText(), noWorkers],
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/unit/*.test.js"],
          setupFiles: ["tests/unit/setup.js", "tests/unit/setup-features.js"],
        },
      },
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
    // Vitest would leave a file of a package to Node, which knows nothing of `?inert`.
    server: { deps: { inline: [/\.wasm\?inert$/] } },
    allowOnly: false,
    restoreMocks: true,
    // These limits only catch a hang. They are long because some tests run a compiler, on a machine that may be busy.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
