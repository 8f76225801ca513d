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

/**
 * The files that run students' programs. To start Python and Clang, and for Node to optimise their wasm, takes longer
 * than most of these files' tests, so they share a process. program-runners measures the engine's memory, and needs its own.
 */
const PROGRAMS = "tests/unit/{clang-*,java-*,lab,listings-*,printed-traces,program-!(runners)}.test.js";
const UNIT_SETUP = ["tests/unit/setup.js", "tests/unit/setup-features.js"];

export default defineConfig({
  plugins: [inertText(), listings(), outlines(), scriptText(), noWorkers],
  test: {
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["tests/unit/*.test.js"], exclude: [PROGRAMS], setupFiles: UNIT_SETUP },
      },
      {
        extends: true,
        test: {
          name: "programs",
          include: [PROGRAMS],
          // The sandbox's stand-in comes first, since a module that has imported the real one would keep it for every later file.
          setupFiles: [...UNIT_SETUP, "tests/unit/program-support.js"],
          isolate: false,
          // By default Node optimises thousands of Clang's functions that run too seldom to repay it.
          execArgv: ["--wasm-tiering-budget=50000000"],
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
