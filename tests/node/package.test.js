// The package and the crate as others get them: installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expect as hasty } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { BRIEF_PAGES, headlessPath } from "../../tools/browser.js";
import { commandLine, root } from "../../tools/shell.js";
import { TARGET_FOLDER } from "../../tools/wasm.js";
import { launchChromium, PATIENCE_MS } from "../browsers/chromium.js";
import { RIGHT, RIGHT_C, RIGHT_CPP, RIGHT_JAVA, RIGHT_JAVASCRIPT } from "../browsers/programs.js";

const expect = hasty.configure({ timeout: PATIENCE_MS });
const browser = await launchChromium(await headlessPath(), BRIEF_PAGES);
const scratch = mkdtempSync(join(tmpdir(), "queenstep-"));
after(() => browser.close().finally(() => rmSync(scratch, { recursive: true, force: true })));

// Windows spells it Path, so PATH is set apart.
const inherited = Object.entries(process.env).filter(
  ([key]) => !/^(npm_(?!config_(registry|cache))|GIT_|NODE_TEST|Path$)/.test(key),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: process.env.PATH,
  CARGO_TARGET_DIR: TARGET_FOLDER,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

function exec(cwd, program, args, more = {}) {
  try {
    return execFileSync(...commandLine(program, args), {
      cwd,
      env: { ...env, ...more },
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

/** Puts empty files first on PATH, in the place of Rust's programs. */
function withoutRust() {
  const folder = mkdtempSync(join(scratch, "no-rust-"));
  for (const name of ["cargo", "rustc", "rustup"]) {
    for (const ending of ["", ".exe"]) writeFileSync(join(folder, name + ending), "", { mode: 0o755 });
  }
  return { PATH: folder + delimiter + env.PATH };
}

/**
 * A git hook that spares a clone a minute of compiling what is already in the shared target folder. Cargo goes by
 * dates, so each file gets the date of its original.
 */
function withWarmCaches() {
  const hooks = mkdtempSync(join(scratch, "hooks-"));
  const script = `#!/usr/bin/env node
    const { statSync, utimesSync } = require("node:fs");
    const original = (path) => ${JSON.stringify(root)} + "/" + path;
    for (const file of String(require("node:child_process").execFileSync("git", ["ls-files", "-z"])).match(/[^\\0]+/g)) {
      const { atime, mtime } = statSync(original(file));
      utimesSync(file, atime, mtime);
    }`;
  writeFileSync(join(hooks, "post-checkout"), script, { mode: 0o755 });
  return { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: hooks };
}

// A git repository of the sources as they are now, committed or not.
const repository = join(scratch, "queenstep.git");
exec(scratch, "git", ["init", "--bare", repository]);
const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((set) => [
  "-c",
  set,
]);
for (const command of ["add --all", "commit -m sources"]) {
  exec(root, "git", [...settings, "--git-dir", repository, "--work-tree", root, ...command.split(" ")]);
}

/** Starts `npx queenstep`, and returns the address that it prints. */
async function npxQueenstep(t, cwd) {
  // To kill npx would leave the server running. So both end when their input does.
  const untilInputEnds = encodeURIComponent('process.stdin.on("end", process.exit).resume()');
  const npx = spawn(...commandLine("npx", ["--no", "queenstep"]), {
    cwd,
    env: { ...env, PORT: "0", NODE_OPTIONS: `--import=data:text/javascript,${untilInputEnds}` },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(npx, "close");
  t.after(() => npx.stdin.end() && closed);
  const printed = String(await Promise.race([once(npx.stdout, "data"), closed]));
  return printed.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? assert.fail(`npx queenstep ended with ${printed}`);
}

async function newPage(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  return page;
}

const SMALLEST = "docs/examples/smallest.html";

/** Makes each pause instant, and notes the caption and the board that were on show for it. */
function noteEachPause() {
  window.shown = [];
  const { setTimeout } = window;
  window.setTimeout = (resume) => {
    const rows = Array.from(document.querySelector("table").rows, ({ cells }) =>
      Array.from(cells, (cell) => (cell.textContent ? "Q" : ".")).join(""),
    );
    window.shown.push(`${document.querySelector("[role=status]").textContent}: ${rows}`);
    return setTimeout(resume);
  };
}

/** What the smallest page must show: a caption and a board for each step of the known trace of n=4, but no rejection. */
function expectedPauses() {
  const { trace_n4 } = JSON.parse(readFileSync(join(root, "tests/fixtures/figures.json"), "utf8"));
  const rows = Array(4).fill("....");
  let solutions = 0;
  return trace_n4.values.match(/[PU]\d\d|S/g).map(([kind, row, col]) => {
    if (kind === "S") return `solution ${++solutions}: ${rows}`;
    rows[row] = kind === "P" ? `${".".repeat(col)}Q`.padEnd(4, ".") : "....";
    return `${kind === "P" ? "place" : "undo"} (${row}, ${col}): ${rows}`;
  });
}

const EXAMPLE = `
import init, { Search, solve, count, readBoards, checkAnswer } from "queenstep";
await init();
const search = new Search({ n: 4 });
let placed = 0;
for (const event of search) if (event.kind === "place" && event.row >= 0) placed++;
search.seek(44);
const boards = solve({ n: 4 });
const read = readBoards("2 4 1 3").boards.length;
const { correct } = checkAnswer(JSON.stringify(boards));
console.log(JSON.stringify([placed, search.frame().queens, search.total(), boards[0], count({ n: 8 }), read, correct]));
`;
const PRINTED = '[16,[[0,2],[1,0]],78,[".Q..","...Q","Q...","..Q."],92,1,true]';

const MISUSES = `
import type { Frame, SearchEvent, Setup } from "queenstep";
export const typed: [Setup, Frame, SearchEvent[], string[][]] = [{ n: 4 }, search.frame(), [...search], boards];
// @ts-expect-error
new Search({ n: "4" });
// @ts-expect-error
count({ n: 4, method: "magic" });
// @ts-expect-error
for (const event of search) event.board;
// @ts-expect-error
search.frame().counts.nothing;
// @ts-expect-error
new Search({ n: 4, metod: "mrv" });

// A search or a setup that names no problem is one of queens.
export const bare: Search = search;
export const narrowed = (value: unknown) => value instanceof Search && value.frame().queens;
export class Mine extends Search { queens = () => this.frame().queens; }
export const untyped: [string[][], Search] = [solve(JSON.parse("{}")), new Search(JSON.parse("{}"))];
export const named: Frame = new Search({ problem: "queens", n: 4 }).frame();

import type { Method } from "queenstep";
const rowScan: Setup = { n: 8, method: "row-scan" satisfies Method };
export const methods: [Search, Search, string[][], number] = [new Search({ n: 8, method: "rays" }), new Mine(rowScan), solve(rowScan), count(rowScan)];

import type { ColouringEvent, ColouringFrame, ColouringSetup, Refusal } from "queenstep";
const graph: ColouringSetup = { problem: "colouring", vertices: 2, edges: [[0, 1]], colours: 2 };
const colouring = new Search({ problem: "colouring", vertices: 2, edges: [[0, 1]], colours: 2 });
export const coloured: [ColouringFrame, ColouringEvent[], number[][], number] = [colouring.frame(), [...colouring], solve(graph), count(graph)];
export const most = (refusal: Refusal) => (refusal.code === "bad-vertices" ? refusal.most : 0);
// @ts-expect-error
colouring.frame().queens;
// @ts-expect-error
export const mixed: Search = colouring;
// @ts-expect-error
new Search({ problem: "colouring", vertices: 2, colours: 2 });

import type { PermutationsEvent, PermutationsSetup, SubsetSumEvent, SubsetSumSetup } from "queenstep";
const sums: SubsetSumSetup = { problem: "subset-sum", items: [3, 5] as const, target: 8 };
const orders: PermutationsSetup = { problem: "permutations", items: [1, 1] };
export const onItems: [SubsetSumEvent[], PermutationsEvent[], number[][]] = [[...new Search(sums)], [...new Search(orders)], solve(orders)];
// @ts-expect-error
new Search({ problem: "subset-sum", items: [3] });
export const unbounded: SubsetSumSetup = { ...sums, overshoot: false };

const words = new Search({ problem: "permutations", items: ["a", "b"] });
const numbers: Search<"permutations"> = new Search({ problem: "permutations", items: [1, 2] });
export const worded: [string[], PermutationsEvent<string>[], string[][]] = [words.frame().values, [...words], solve({ problem: "permutations", items: ["a"] })];
export const numbered: [number[], number] = [numbers.frame().values, count({ problem: "permutations", items: ["a"] })];
// @ts-expect-error
solve({ problem: "permutations", items: ["a", 1] });
// @ts-expect-error
export const misread: number[] = words.frame().values;

import type { HamiltonianEvent, HamiltonianFrame, HamiltonianRejection, HamiltonianSetup } from "queenstep";
const tour: HamiltonianSetup = { problem: "hamiltonian", vertices: 3, edges: [[0, 1]] };
export const toured: [HamiltonianFrame, HamiltonianEvent[], number[][]] = [new Search(tour).frame(), [...new Search(tour)], solve(tour)];
export const end = (why: HamiltonianRejection) => (why.cause === "no-edge" ? why.from : 0);
// @ts-expect-error
new Search({ problem: "hamiltonian", vertices: 3, edges: [], colours: 2 });
`;

const PROGRAMS = { Python: RIGHT, JavaScript: RIGHT_JAVASCRIPT, Java: RIGHT_JAVA, C: RIGHT_C, "C++": RIGHT_CPP };

const SOURCES = {
  "a packed file, without Rust"() {
    // The other tests are reading dist/, so it is packed as it is. The install from git tests the build.
    exec(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", scratch], withoutRust());
    const file = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
    return [[join(scratch, file)], withoutRust()];
  },
  // npm 12 refuses a git URL without this flag.
  "a git URL": () => [["--allow-git=root", `git+${pathToFileURL(repository)}`], withWarmCaches()],
};

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const app = mkdtempSync(join(scratch, "app-"));
    const write = (file, text) => writeFileSync(join(app, file), text);
    const installed = join(app, "node_modules/queenstep");

    test("it is the build alone, with no dependencies", () => {
      write("package.json", '{ "type": "module" }');
      write("example.js", EXAMPLE);
      const [args, more] = source();
      exec(app, "npm", ["install", ...args], more);
      const list = (folder) => readdirSync(folder).filter((file) => !file.startsWith("."));
      assert.deepEqual(list(join(app, "node_modules")), ["queenstep"]);
      assert.deepEqual(list(join(installed, "dist")), [
        "NOTICES.txt",
        "clang.js",
        "index.html",
        "policy.txt",
        "python.js",
        "queenstep.d.ts",
        "queenstep.js",
      ]);
      assert.deepEqual(list(join(installed, "tools")), ["serve.js"]);
    });

    test("the example runs in Node", () => {
      assert.equal(exec(app, process.execPath, ["example.js"]).trim(), PRINTED);
    });

    test("the types are strict, whole and free of internals", () => {
      write("typed.ts", EXAMPLE + MISUSES);
      const tsc = [join(root, "node_modules/typescript/bin/tsc"), "typed.ts", "--strict", "--noEmit"];
      exec(app, process.execPath, [...tsc, "--module", "nodenext"]);
      exec(app, process.execPath, [...tsc, "--module", "esnext", "--moduleResolution", "bundler"]);
      const types = readFileSync(join(installed, "dist/queenstep.d.ts"), "utf8");
      assert.doesNotMatch(types, /\b(Timeline|Scene|InitOutput|WebAssembly)\b|__wb|: any\b/);
    });

    test("the example runs in a Vite page, served and built", async (t) => {
      write("index.html", '<link rel="icon" href="data:,"><script type="module" src="./example.js"></script>');
      const address = { host: "127.0.0.1", port: 0 };
      const config = { root: app, configFile: false, logLevel: "error", server: address, preview: address };
      await build(config);
      for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
        t.after(() => server.close());
        const page = await newPage(t);
        const printed = page.waitForEvent("console", (message) => message.type() === "log");
        await page.goto(server.resolvedUrls.local[0]);
        assert.equal((await printed).text(), PRINTED);
      }
    });

    test("npx queenstep", async (t) => {
      const address = await npxQueenstep(t, app);
      const page = await newPage(t);

      await t.test("serves the page and its languages on loopback, and no other file", async () => {
        for (const [path, file] of Object.entries({
          "": "index.html",
          "python.js": "python.js",
          "clang.js": "clang.js",
        })) {
          const served = await (await fetch(address + path)).text();
          assert.ok(served === readFileSync(join(installed, "dist", file), "utf8"), file);
        }
        assert.equal((await fetch(`${address}package.json`)).status, 404);
      });

      await page.goto(`${address}#view=practise&activity=program&n=4`);
      const result = page.locator("[data-verdict], [data-unavailable]");
      for (const [language, program] of Object.entries(PROGRAMS)) {
        await t.test(`runs a program in ${language}`, async () => {
          await page.getByRole("textbox", { name: "Your program" }).fill(program);
          await expect(result).toHaveCount(0);
          await page.getByRole("button", { name: "Run", exact: true }).click();
          await result.waitFor();
          assert.equal(await result.getAttribute("data-verdict"), "right", await result.textContent());
        });
      }

      await t.test(
        "serves the smallest page, which shows each place and undo, and an edit after a reload",
        async () => {
          const source = readFileSync(join(installed, SMALLEST), "utf8");
          assert.ok(source.trimEnd().split("\n").length <= 80, "it has at most 80 lines");
          assert.doesNotMatch(source, /.{121}/);
          await page.addInitScript(noteEachPause);
          await page.goto(address + SMALLEST);
          await expect(page.getByRole("status")).toContainText("Solutions found: 2.");
          assert.deepEqual(await page.evaluate(() => window.shown), expectedPauses());
          writeFileSync(join(installed, SMALLEST), source.replace("n = 4", "n = 1"));
          await page.reload();
          await expect(page.getByRole("status")).toContainText("Solutions found: 1.");
        },
      );

      await t.test("is what the smallest page asks for when it is opened as a file", async () => {
        await page.goto(pathToFileURL(join(installed, SMALLEST)).href);
        await expect(page.getByRole("status")).toContainText("npx queenstep");
      });
    });
  });
}

test("a clone has LF line ends, even with the settings of Git for Windows", () => {
  exec(scratch, "git", ["clone", "--config", "core.autocrlf=true", repository, "windows"]);
  const files = exec(join(scratch, "windows"), "git", ["ls-files", "--eol"]);
  assert.match(files, /w\/lf .*package\.json/);
  assert.doesNotMatch(files, /i\/lf +w\/crlf/);
});

test("npm install in a clone builds nothing, and needs no Rust", () => {
  exec(scratch, "git", ["clone", repository, "clone"]);
  exec(join(scratch, "clone"), "npm", ["install", "--omit=dev"], withoutRust());
  assert.ok(!existsSync(join(scratch, "clone/dist")));
});

test("the crate packs, and its example runs in a crate that depends on the packed files", () => {
  exec(root, "cargo", ["package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", scratch]);
  const user = join(scratch, "user");
  mkdirSync(join(user, "packed"), { recursive: true });
  const file = readdirSync(join(scratch, "package")).find((name) => name.endsWith(".crate"));
  // The path is relative, since GNU tar takes "C:" for a host.
  exec(user, "tar", ["-xf", `../package/${file}`, "-C", "packed", "--strip-components=1"]);
  // Cargo goes by dates, so with those of the originals it compiles again just when a source has changed.
  for (const path of readdirSync(join(user, "packed"), { recursive: true }).filter((name) => name.endsWith(".rs"))) {
    const { atime, mtime } = statSync(join(root, path));
    utimesSync(join(user, "packed", path), atime, mtime);
  }
  cpSync(join(root, "Cargo.lock"), join(user, "Cargo.lock"));
  writeFileSync(
    join(user, "Cargo.toml"),
    `package = { name = "user", edition = "2024" }
     bin = [{ name = "user", path = "packed/docs/examples/dry_run.rs" }]
     dependencies.queenstep.path = "packed"
     profile.dev = { debug = false, incremental = false }`,
  );
  // With a target named, the crate gets a folder of its own, and shares the macros that the project has compiled.
  const host = exec(user, "rustc", ["--print", "host-tuple"]).trim();
  const printed = exec(user, "cargo", ["run", "--target", host]);
  assert.match(printed, /^1: place \[0, 0\]\n.*\n\.Q\.\.\n\.\.\.Q\nQ\.\.\.\n\.\.Q\.\nn=8: \d+ of 92 .* 17868\n$/s);
});
