// What a measure cannot do from inside the browser: read the browser's memory, and run other programs.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { output } from "../tools/shell.js";

const SAMPLE_MS = 200;

/** @param {import("@playwright/test").Browser} browser @param {() => unknown} collectGarbage */
export async function memoryWatch(browser, collectGarbage) {
  const session = await browser.newBrowserCDPSession();
  async function megabytes() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const sizes = output("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]) ?? "";
    return sizes.split(/\s+/).reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0);
  }
  let isWatching = false;
  let growth = Promise.resolve(0);
  /** @param {number} first @param {() => unknown} beforeEach */
  async function sample(first, beforeEach) {
    let peak = first;
    while (isWatching) {
      await sleep(SAMPLE_MS);
      await beforeEach();
      peak = Math.max(peak, await megabytes());
    }
    return peak - first;
  }
  return {
    async watchMemory(collectsGarbage = false) {
      const beforeEach = collectsGarbage ? collectGarbage : () => {};
      await beforeEach();
      isWatching = true;
      growth = sample(await megabytes(), beforeEach);
    },
    memoryGrowth() {
      isWatching = false;
      return growth;
    },
  };
}

/** @type {import("./race.js").Context["timeCommands"]} */
export async function timeCommands(files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-bench-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const start = performance.now();
    const outputs = commands.map(([program = "", ...args]) => execFileSync(program, args, { cwd, encoding: "utf8" }));
    return { time: performance.now() - start, output: outputs.join("").trim() };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
