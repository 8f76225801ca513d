// The stages of `npm test`. tools/test.js starts each in a process of its own, as `node tools/stages.js NAME`.
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromiumPath, headlessPath, skipWithoutFirefox, skipWithoutWebKit } from "./browser.js";
import { skipWithout, skipWithoutChineseFont, skipWithoutChineseTex, WASM_TARGET } from "./install.js";
import { checkPythonTypes, installMypy } from "./mypy.js";
import { root, run, runPackage } from "./shell.js";

/** @param {string} folder */
function nodeTests(folder) {
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  // On two cores Node would run one file at a time.
  const flags = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
  run(process.execPath, [...flags, ...files.map((file) => `${folder}/${file}`)]);
}

async function installChromium() {
  await chromiumPath();
  await headlessPath();
}

/**
 * `install` gets the programs that a stage needs. It runs during the build, and before any test that needs one, because
 * apt cannot run twice at once.
 * @type {Record<string, { install?: () => unknown, run: () => unknown }>}
 */
export const STAGES = {
  lint: {
    install: installMypy,
    async run() {
      // The quick checks come first, so that they fail soon.
      run("cargo", ["fmt", "--all", "--check"]);
      runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
      runPackage("typescript", "tsc", []);
      // Imported late: a fresh clone has no node_modules when this file is first read.
      (await import("./ruff.js")).lintPython();
      checkPythonTypes();
      run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
      run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"]);
    },
  },
  rust: { run: () => run("cargo", ["test", "--locked"]) },
  unit: {
    install() {
      skipWithout("python3", "python3");
      skipWithout("g++", "g++");
      skipWithout("javac", "default-jdk-headless");
      skipWithoutChineseTex();
    },
    // Where the user has set this to "production", a simulated page cannot import Node's modules.
    run: () => runPackage("vitest", "vitest", ["run"], { NODE_ENV: "test" }),
  },
  node: { install: installChromium, run: () => nodeTests("tests/node") },
  page: {
    async install() {
      await installChromium();
      skipWithoutChineseFont();
      skipWithout("cairosvg", "cairosvg");
    },
    run: () => runPackage("@playwright/test", "playwright", ["test"]),
  },
  browsers: {
    async install() {
      await installChromium();
      skipWithoutFirefox();
      skipWithoutWebKit();
    },
    run: () => nodeTests("tests/browsers"),
  },
};

if (realpathSync(process.argv[1] ?? "") === fileURLToPath(import.meta.url)) {
  const [name = "", ...others] = process.argv.slice(2);
  if (name === "install") for (const stage of others) await STAGES[stage]?.install?.();
  else await STAGES[name]?.run();
}
