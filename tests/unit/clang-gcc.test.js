// Runs programs in C and C++ on the page and under gcc, and compares what they print. The programs are in
// tests/fixtures/clang, and are model-written. Each gathers constructs that a probe could break.
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { skipWithout } from "../../tools/install.js";
import { root } from "../../tools/shell.js";
import { outcomeOn } from "./program-support.js";

const FOLDER = join(root, "tests/fixtures/clang");
const INPUT = "3 word\n1 2 3\n";

test.each(readdirSync(FOLDER))(
  "%s prints what it does under gcc",
  { skip: skipWithout("g++", "g++") },
  async (name) => {
    const [language, scratch] = [name.split(".")[1], mkdtempSync(join(tmpdir(), "queenstep-"))];
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const flags = language === "c" ? ["-std=gnu17", "-fpermissive"] : ["-std=gnu++17"];
    execFileSync(language === "c" ? "gcc" : "g++", [...flags, "-w", join(FOLDER, name), "-o", join(scratch, "run")]);
    // A pipe would break if the program ended without reading it.
    writeFileSync(join(scratch, "input"), INPUT);
    const wanted = execSync("./run < input", { cwd: scratch, encoding: "utf8" });

    const source = readFileSync(join(FOLDER, name), "utf8");
    const { end, printed, record } = await outcomeOn(language, { source, stdin: INPUT });
    expect([end, printed]).toEqual([{ kind: "finished" }, wanted]);
    // A program whose typed probes do not compile is still run, but without any variable.
    expect(record.join("\n")).toMatch(/^= /m);
  },
);
