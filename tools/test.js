// `npm test`: every check and every test. `npm test -- lint node` runs only the named stages.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath, headlessPath } from "./browser.js";
import { build } from "./build.js";
import { installRustLinters, skipWithoutChineseTex, WASM_TARGET } from "./install.js";
import { checkPythonTypes } from "./mypy.js";
import { fail, root, run, runPackage } from "./shell.js";

/** @param {string} folder */
async function nodeTests(folder) {
  // Installed now, so that no two tests install at once.
  await chromiumPath();
  await headlessPath();
  const files = readdirSync(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  // On two cores Node would run one file at a time.
  const flags = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
  run(process.execPath, [...flags, ...files.map((file) => `${folder}/${file}`)]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const stages = {
  async lint() {
    installRustLinters();
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
    run("cargo", ["clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"]);
    runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    runPackage("typescript", "tsc", []);
    // Imported late: a fresh clone has no node_modules until the build.
    (await import("./ruff.js")).lintPython();
    checkPythonTypes();
  },
  rust() {
    run("cargo", ["test", "--locked"]);
  },
  unit() {
    // Installed now, so that no two tests install at once.
    skipWithoutChineseTex();
    // Vite's build leaves this at "production", and then a simulated page cannot import Node's modules.
    runPackage("vitest", "vitest", ["run"], { NODE_ENV: "test" });
  },
  node: () => nodeTests("tests/node"),
  page: () => runPackage("@playwright/test", "playwright", ["test"]),
  browsers: () => nodeTests("tests/browsers"),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
const toRun = chosen.map(
  (name) => stages[name] ?? fail(`there is no stage "${name}"; the stages are ${Object.keys(stages).join(", ")}.`),
);
await build();
for (const stage of toRun) await stage();
