// `npm run bench`: the benchmark table. `npm run bench -- count` runs only the named measures.
//
// A measure is a module in measures/ that exports `measure(context)`, which resolves to its rows. It runs in
// a fresh tab that shows the built page, so it can import the engine or drive the page itself.
import { readdirSync, readFileSync } from "node:fs";
import { arch, cpus, type } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath } from "../tools/browser.js";
import { build } from "../tools/build.js";
import { inertText } from "../tools/inert-text.js";
import { fail, root } from "../tools/shell.js";
import { buildRelease } from "./release.js";

/** @typedef {import("./race.js").Row} Row */
/** @typedef {import("./race.js").Side} Side */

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
 * Runs a measure, with the `Context` of race.js. Only a measure that asks for the release has it built.
 * @param {import("@playwright/test").Browser} browser @param {string} name
 * @returns {Promise<Row[]>}
 */
async function runMeasure(browser, name) {
  const script = await bundle(name);
  /** @param {Side} side */
  async function newTab(side, link = "", slowdown = 1) {
    const file = join(side === "product" ? join(root, "dist") : buildRelease(), "index.html");
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(exposeWasmMemory);
    await page.addInitScript(script);
    // A new window keeps a core busy for a while, which would be timed as part of either page.
    if (slowdown > 1) await page.waitForTimeout(WINDOW_START_MS);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(`${pathToFileURL(file)}#${link}`);
    return page;
  }

  const main = await newTab("product");
  /** @type {Partial<Record<Side, import("@playwright/test").Page>>} */
  const tabs = {};
  /** @type {Omit<import("./race.js").Context, "loadRelease">} */
  const actions = {
    async openTab(side, link, slowdown) {
      await tabs[side]?.close();
      tabs[side] = await newTab(side, link, slowdown);
    },
    async callInPage(side, exported, ...args) {
      tabs[side] ??= await newTab(side);
      return tabs[side].evaluate(`bench.${exported}(...${JSON.stringify(args)})`);
    },
    pressKey: async (side, key) => tabs[side]?.keyboard.press(key),
  };
  for (const [name, action] of Object.entries(actions)) await main.exposeFunction(name, action);
  await main.exposeFunction("readRelease", () => readFileSync(join(buildRelease(), "queenstep.js"), "utf8"));
  /** @type {Row[]} */
  const rows = await main.evaluate(`bench.measure({
    ${Object.keys(actions)},
    async loadRelease() {
      const engine = await import(URL.createObjectURL(new Blob([await readRelease()], { type: "text/javascript" })));
      await engine.default();
      return engine;
    },
  })`);
  for (const page of [main, ...Object.values(tabs)]) await page.close();
  return rows;
}

/** A Markdown table. @param {Row[]} rows */
function table(rows) {
  const time = (/** @type {number | undefined} */ ms) => ms?.toFixed(ms < 100 ? 1 : 0) ?? "";
  const heading = ["Measure", "Queenstep", "Baseline", "Result", "Target", "Verdict"];
  const body = rows.map(({ measure, product, baseline, result, target }) => {
    const verdict = target ? [target.text, target.met ? "met" : "MISSED"] : ["", ""];
    return [measure, time(product), time(baseline), result, ...verdict];
  });
  const widths = heading.map((title, column) => Math.max(title.length, ...body.map((row) => row[column]?.length ?? 0)));
  return [heading, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));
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
  /** @type {Row[]} */
  const rows = [];
  for (const name of chosen) {
    console.error(`Measuring ${name}...`);
    rows.push(...(await runMeasure(browser, name)));
  }
  const processor = `${cpus()[0]?.model.trim()}, ${cpus().length} logical cores`;
  console.log(`\n${table(rows)}\n\nChromium ${browser.version()} on ${type()} ${arch()}, ${processor}.`);
} finally {
  await browser.close();
}
