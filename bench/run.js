// `npm run bench`: the benchmark's tables. `npm run bench -- count` runs only the named measures.
//
// A measure is a module in measures/ that exports `measure(context)`, which resolves to its rows. It runs in
// a fresh tab that shows the built page, so it can import the engine or drive the page itself.
// The measure `crate` is benches/crate.rs, which prints its rows as JSON, one a line.
import { readdirSync } from "node:fs";
import { arch, cpus, type } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath } from "../tools/browser.js";
import { build } from "../tools/build.js";
import { inertText } from "../tools/inert-text.js";
import { fail, output, root } from "../tools/shell.js";
import { memoryWatch, timeCommands } from "./machine.js";
import { table } from "./table.js";

/** @typedef {import("./race.js").Row} Row */

const FOLDER = join(root, "bench/measures");
const WINDOW_START_MS = 2000;

/** A measure and its imports, as one script that puts its exports in `bench`. @param {string} name */
async function bundle(name) {
  const vite = await import("vite");
  const result = await vite.build({
    root,
    configFile: false,
    logLevel: "error",
    plugins: [inertText()],
    build: {
      write: false,
      minify: false,
      lib: { entry: join(FOLDER, `${name}.js`), formats: ["iife"], name: "bench" },
    },
  });
  const [built] = [result].flat();
  return built && "output" in built
    ? `${built.output[0].code}; globalThis.bench = bench`
    : fail(`${name} did not build.`);
}

/** Runs in the page, before the engine starts. */
function exposeWasmMemory() {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await Reflect.apply(instantiate, self, args);
      // The engine is started first. My code's parser is a second module.
      if (!("wasmMemory" in globalThis)) Object.assign(globalThis, { wasmMemory: instance.exports?.memory });
      return instance;
    },
  });
}

/**
 * Runs a measure, with the `Context` of race.js.
 * @param {import("@playwright/test").Browser} browser @param {string} name
 * @returns {Promise<Row[]>}
 */
async function runMeasure(browser, name) {
  const script = await bundle(name);
  async function newTab(link = "", slowdown = 1) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(exposeWasmMemory);
    await page.addInitScript(script);
    // A new window keeps a core busy for a while, which would be timed as part of the page.
    await page.waitForTimeout(WINDOW_START_MS);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#${link}`);
    return page;
  }

  const main = await newTab();
  /** @type {import("@playwright/test").Page | undefined} */
  let second;
  /** @type {import("./race.js").Context} */
  const context = {
    async openTab(link, slowdown) {
      await second?.close();
      second = await newTab(link, slowdown);
    },
    async callInPage(exported, ...args) {
      second ??= await newTab();
      return second.evaluate(`bench.${exported}(...${JSON.stringify(args)})`);
    },
    pressKey: async (key) => second?.keyboard.press(key),
    timeCommands,
    ...(await memoryWatch(browser, () => second?.requestGC())),
  };
  for (const [name, action] of Object.entries(context)) await main.exposeFunction(name, action);
  /** @type {Row[]} */
  const rows = await main.evaluate(`bench.measure({ ${Object.keys(context)} })`);
  for (const page of [main, second]) await page?.close();
  return rows;
}

/** @returns {Row[]} */
function measureCrate() {
  const lines = output("cargo", ["bench", "--locked", "--bench", "crate"]) ?? fail("cargo bench --bench crate failed.");
  return lines.split("\n").map((line) => JSON.parse(line));
}

const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"))
  .concat("crate");
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const name of chosen) {
  if (!known.includes(name)) fail(`there is no measure "${name}"; the measures are ${known.join(", ")}.`);
}

await build();
// Imported late, since the build is what installs it.
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({
  executablePath: await chromiumPath(),
  args: ["--enable-precise-memory-info", "--js-flags=--expose-gc"],
});
try {
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    console.log(table(name === "crate" ? measureCrate() : await runMeasure(browser, name)));
  }
  const processor = `${cpus()[0]?.model.trim()}, ${cpus().length} logical cores`;
  console.log(`\nChromium ${browser.version()} on ${type()} ${arch()}, ${processor}.`);
} finally {
  await browser.close();
}
