// The package and the crate as others get them: installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { chromiumPath } from "../../tools/browser.js";
import { root } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "queenstep-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

// Sharing the target folder spares compiling the dependencies again.
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const inherited = Object.entries(process.env).filter(
  ([key]) => !/^(npm_(?!config_(registry|cache))|GIT_|NODE_TEST)/.test(key),
);
const env = { ...Object.fromEntries(inherited), CARGO_TARGET_DIR: target, npm_config_prefer_offline: "true" };

function sh(cwd, program, args, more = {}) {
  const options = { cwd, env: { ...env, ...more }, encoding: "utf8", stdio: "pipe" };
  try {
    return execFileSync(program, args, { ...options, shell: process.platform === "win32" && program === "npm" });
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

/** A folder of programs that fail, first on PATH. */
function withoutRust() {
  const folder = mkdtempSync(join(scratch, "no-rust-"));
  for (const name of ["cargo", "rustc", "rustup"])
    writeFileSync(join(folder, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  return { PATH: folder + delimiter + env.PATH };
}

/** A git repository of the sources as they are now, committed or not. */
function copySources() {
  const folder = mkdtempSync(join(scratch, "source-"));
  const large = [".git", "target", "node_modules"].map((name) => join(root, name));
  cpSync(root, folder, { recursive: true, filter: (path) => !large.includes(path) });
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((set) => [
    "-c",
    set,
  ]);
  for (const command of ["init", "add --all", "commit -m sources", "clean -dfX"]) {
    sh(folder, "git", [...settings, ...command.split(" ")]);
  }
  return folder;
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

// Queens' types are as narrow as if there were no other problem.
export const bare: Search = search;
export const instance: InstanceType<typeof Search> = bare;
export const rows: string[][] = [] as ReturnType<typeof solve>;
export const sizes = (a: Parameters<typeof count>[0], b: Parameters<typeof solve>[0], c: ConstructorParameters<typeof Search>[0]) => a.n + b.n + c.n;
export const narrowed = (value: unknown) => value instanceof Search && value.frame().queens;
export class Mine extends Search { queens = () => this.frame().queens; }
export const untyped: [string[][], Search] = [solve(JSON.parse("{}")), new Search(JSON.parse("{}"))];
export const named: Frame = new Search({ problem: "queens", n: 4 }).frame();

// Later methods are taken, and widen neither Method nor Setup.
import type { AnyMethod, Method, QueensSetup } from "queenstep";
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Eight = "arrays" | "slope" | "scan" | "permutation" | "bitmask" | "forward" | "mrv" | "brute";
export const same: true[] = [] as (
  | Same<Method, Eight>
  | Same<AnyMethod, Eight | "row-scan" | "rays">
  | Same<Setup["method"], Eight | undefined>
  | Same<Parameters<typeof count>[0], Setup>
  | Same<Parameters<typeof solve>[0], Setup>
  | Same<ConstructorParameters<typeof Search>[0], Setup>
)[];
const rowScan: QueensSetup = { n: 8, method: "row-scan" };
export const later: [Search, Search, string[][], number] = [new Search({ n: 8, method: "rays" }), new Mine(rowScan), solve(rowScan), count(rowScan)];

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
`;

const SOURCES = {
  "a packed file, without Rust"() {
    // The other tests are reading dist/, so it is packed as it is. The install from git tests the build.
    sh(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", scratch], withoutRust());
    return [
      join(
        scratch,
        readdirSync(scratch).find((name) => name.endsWith(".tgz")),
      ),
      withoutRust(),
    ];
  },
  "a git URL": () => [`git+${pathToFileURL(copySources())}`],
};

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const app = mkdtempSync(join(scratch, "app-"));
    const write = (file, text) => writeFileSync(join(app, file), text);
    const installed = join(app, "node_modules/queenstep");

    test("it is the build alone, with no dependencies", () => {
      write("package.json", '{ "type": "module" }');
      write("example.js", EXAMPLE);
      const [spec, more] = source();
      sh(app, "npm", ["install", "--no-audit", spec], more);
      const list = (folder) => readdirSync(folder).filter((file) => !file.startsWith("."));
      assert.deepEqual(list(join(app, "node_modules")), ["queenstep"]);
      assert.deepEqual(list(join(installed, "dist")), [
        "NOTICES.txt",
        "index.html",
        "python.js",
        "queenstep.d.ts",
        "queenstep.js",
      ]);
      assert.deepEqual(list(join(installed, "tools")), ["serve.js"]);
    });

    test("the example runs in Node", () => {
      assert.equal(sh(app, process.execPath, ["example.js"]).trim(), PRINTED);
    });

    test("the types are strict, whole and free of internals", () => {
      write("typed.ts", EXAMPLE + MISUSES);
      const tsc = [join(root, "node_modules/typescript/bin/tsc"), "typed.ts", "--strict", "--noEmit"];
      sh(app, process.execPath, [...tsc, "--module", "nodenext"]);
      sh(app, process.execPath, [...tsc, "--module", "esnext", "--moduleResolution", "bundler"]);
      const types = readFileSync(join(installed, "dist/queenstep.d.ts"), "utf8");
      assert.doesNotMatch(types, /\b(Timeline|Scene|InitOutput|WebAssembly)\b|__wb|: any\b/);
    });

    test("the example runs in a Vite page, served and built", async (t) => {
      write("index.html", '<link rel="icon" href="data:,"><script type="module" src="./example.js"></script>');
      const browser = await chromium.launch({ executablePath: await chromiumPath() });
      t.after(() => browser.close());
      const address = { host: "127.0.0.1", port: 0 };
      const config = { root: app, configFile: false, logLevel: "error", server: address, preview: address };
      await build(config);
      for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
        t.after(() => server.close());
        const page = await browser.newPage();
        const printed = page.waitForEvent("console", (message) => message.type() === "log");
        await page.goto(server.resolvedUrls.local[0]);
        assert.equal((await printed).text(), PRINTED);
      }
    });

    test("npx queenstep serves the page on loopback", { timeout: 120_000 }, async (t) => {
      // In a process group of its own, so that the server ends with npx.
      const options = { cwd: app, env: { ...env, PORT: "0" }, detached: true, stdio: ["ignore", "pipe", "inherit"] };
      const npx = spawn("npx", ["--no", "queenstep"], options);
      t.after(() => process.kill(-npx.pid));
      const [address] = String(await once(npx.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
      assert.equal(await (await fetch(address)).text(), readFileSync(join(installed, "dist/index.html"), "utf8"));
      const python = await (await fetch(`${address}python.js`)).text();
      assert.ok(python === readFileSync(join(installed, "dist/python.js"), "utf8"));
      assert.equal((await fetch(`${address}package.json`)).status, 404);
    });
  });
}

test("npm install in a clone builds nothing, and needs no Rust", () => {
  const clone = copySources();
  sh(clone, "npm", ["install", "--omit=dev", "--no-audit"], withoutRust());
  assert.ok(!existsSync(join(clone, "dist")));
});

test("the crate packs, and its example runs in a crate that depends on the packed files", () => {
  sh(root, "cargo", ["package", "--locked", "--allow-dirty", "--no-verify", "--target-dir", scratch]);
  const user = join(scratch, "user");
  mkdirSync(join(user, "packed"), { recursive: true });
  const file = readdirSync(join(scratch, "package")).find((name) => name.endsWith(".crate"));
  // -m dates the files now, so that cargo cannot take an earlier build for them.
  sh(user, "tar", ["-xmf", join(scratch, "package", file), "-C", "packed", "--strip-components=1"]);
  cpSync(join(root, "Cargo.lock"), join(user, "Cargo.lock"));
  writeFileSync(
    join(user, "Cargo.toml"),
    `package = { name = "user", edition = "2024" }
     bin = [{ name = "user", path = "packed/docs/examples/dry_run.rs" }]
     dependencies.queenstep.path = "packed"`,
  );
  const printed = sh(user, "cargo", ["run", "--target-dir", join(target, "package-test")]);
  assert.match(printed, /^1: place \[0, 0\]\n.*\n\.Q\.\.\n\.\.\.Q\nQ\.\.\.\n\.\.Q\.\nn=8: \d+ of 92 .* 17868\n$/s);
});
