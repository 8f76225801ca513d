// What the tools do on other people's machines. Each machine is made up, and no program is really run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { commandLine, root } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "queenstep-machine-"));
after(() => rmSync(scratch, { recursive: true }));

/** Maps a pattern for a command to what the command prints, or to `null` if it fails. The first match is used. */
const WORKING = { "rustc --version": "rustc 1.88.0", "target-libdir": root, "rustup which": "own-rustc", "": "fine" };

/** Runs in a process of its own. */
async function pretend({ call, node, uid, answers }) {
  const { default: processes } = await import("node:child_process");
  Object.defineProperty(process, "version", { value: node });
  process.getuid = () => uid;
  processes.spawnSync = (program, args, { stdio }) => {
    const line = [program, ...args].join(" ");
    if (stdio === "inherit") console.log(line);
    const [, stdout] = answers.find(([pattern]) => new RegExp(pattern).test(line));
    return { status: stdout === null ? 1 : 0, stdout };
  };
  (await import("node:module")).syncBuiltinESMExports();
  const [name, ...args] = call;
  (await import("./tools/install.js"))[name](...args);
}

/** Calls a function of tools/install.js. Returns the commands that would change the machine, and the error. */
function on({ node = "v22.12.0", uid = 1000, programs = ["cargo", "rustc"], answers = {}, CI }, ...call) {
  const PATH = mkdtempSync(join(scratch, "path-"));
  for (const name of programs) {
    for (const ending of ["", ".exe"]) writeFileSync(join(PATH, name + ending), "", { mode: 0o755 });
  }
  const machine = { call, node, uid, answers: [answers, WORKING].flatMap(Object.entries) };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--eval", `(${pretend})(${JSON.stringify(machine)})`],
    {
      cwd: root,
      env: { PATH, CI },
      encoding: "utf8",
    },
  );
  assert.equal(status, stderr ? 1 : 0);
  return { ran: stdout.trim(), error: stderr.trim() };
}
const NOTHING = { ran: "", error: "" };

test("Node must be one that Vite runs on", () => {
  const range = (folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")).engines.node;
  assert.equal(range("."), range("node_modules/vite"));
  for (const node of ["v20.19.0", "v22.12.0", "v24.0.0"]) assert.deepEqual(on({ node }, "installToolchain"), NOTHING);
  for (const node of ["v18.20.0", "v20.18.3", "v21.7.3", "v22.11.0"]) {
    const { ran, error } = on({ node }, "installToolchain");
    assert.equal(ran, "");
    assert.match(error, new RegExp(`Node ${node} .*22\\.12`));
  }
});

test("node_modules is installed again if Vite cannot load from it", () => {
  assert.match(on({ answers: { vite: null } }, "installToolchain").ran, /npm(-cli\.js)? ci .*--include=optional/);
});

const LACKS = [
  [
    "installToolchain",
    { "target-libdir": null },
    /^rustup target add wasm32/,
    /lacks the wasm32.*libstd-rust-dev-wasm32/s,
  ],
  ["installToolchain", { "rustc --version": "rustc 1.87.0" }, /"rustup update"/, /1\.87\.0 is too old.*upgrade it/s],
  ["installRustLinters", { "clippy --version": null }, /^rustup component add/, /rust-clippy/],
  ["installRustLinters", { "fmt --version": null }, /^rustup component add/, /rustfmt/],
];

test("what Rust lacks is left to rustup only if that Rust is rustup's", () => {
  for (const [call, answers, withRustup, advice] of LACKS) {
    const managed = on({ answers }, call);
    assert.match(managed.ran + managed.error, withRustup);
    for (const [other, end] of [
      [{ "^rustup": null }, /install Rust from https:\/\/rustup\.rs/],
      [{ "^rustc --print sysroot": "/opt/homebrew" }, /so that rustup's is used/],
    ]) {
      const { ran, error } = on({ answers: { ...answers, ...other } }, call);
      assert.equal(ran, "");
      for (const part of [advice, /rustc\S* is not from rustup/, end]) assert.match(error, part);
    }
  }
});

test("with CI set a missing program is installed, by sudo if need be, or else its packages are named", () => {
  const need = (machine) => on({ CI: "true", ...machine }, "skipUnlessOnPath", ["absent"], ["one", "two"]);
  const programs = ["apt-get", "sudo"];
  assert.match(need({ programs }).ran, /^sudo .*apt-get .*update\nsudo .*noninteractive apt-get .*install .*one two$/);
  assert.match(need({ programs, uid: 0 }).ran, /^env .*apt-get .*update\nenv .*apt-get .*install .*one two$/);
  assert.match(need({ programs, answers: { "^sudo": null } }).error, /as root: apt-get install one two$/);
  const { ran, error } = need({ programs: ["apt-get"] });
  assert.equal(ran, "");
  assert.match(error, /absent is missing.*as root: apt-get install one two$/);
  assert.deepEqual(need({ programs, CI: undefined }), NOTHING);
});

test("npm and npx start with no shell where Windows has them, and their arguments stay whole", (t) => {
  const scripts = join(scratch, "Program Files/node_modules/npm/bin");
  mkdirSync(scripts, { recursive: true });
  const { execPath, env } = process;
  t.after(() => Object.assign(process, { execPath, env }));
  Object.assign(process, { execPath: join(scratch, "Program Files/node.exe"), env: {} });
  for (const program of ["npm", "npx"]) {
    const script = join(scripts, `${program}-cli.js`);
    writeFileSync(script, "");
    assert.deepEqual(commandLine(program, ["a b"]), [process.execPath, [script, "a b"]]);
  }
});
