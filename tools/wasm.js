// Compiles a crate to wasm and writes its bindings.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { linkedCrates } from "./crates.js";
import { WASM_TARGET } from "./install.js";
import { output, root, runAlongside, scriptOf } from "./shell.js";

export const GENERATED = join(root, "www/engine/generated");
const BINDGEN = join(root, "tools/bindgen/src/main.rs");

/** Panic messages name source files. This setting keeps the folders of the building machine out of them. */
function hideFolders() {
  const folders = new Set([
    ...linkedCrates().map(({ folder }) => dirname(folder)),
    output("rustc", ["--print", "sysroot"]),
  ]);
  const flags = Array.from(folders, (folder) => `--remap-path-prefix=${folder}=`);
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

export const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** Returns the path of the wasm. @param {string} crate */
async function compile(crate) {
  // Cargo would take these instead of the project's flags, and the counter would lose its SIMD.
  delete process.env.RUSTFLAGS;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  const target = ["--target", WASM_TARGET, "--target-dir", TARGET_FOLDER];
  // Cargo skips link-time optimisation if it is also building the rlib.
  const wasmOnly = ["rustc", "--package", crate, "--lib", "--crate-type", "cdylib"];
  await runAlongside("cargo", [...wasmOnly, "--release", "--locked", ...target, "--config", hideFolders()]);
  return join(TARGET_FOLDER, WASM_TARGET, `release/${crate.replace("-", "_")}.wasm`);
}

/**
 * Builds the program that writes the bindings, and returns its path. It runs only briefly, so to optimise it would take
 * longer than it saves. Cargo locks a target folder while it compiles, so this one is built in a folder of its own.
 */
async function buildBindgen() {
  const folder = join(TARGET_FOLDER, "bindgen");
  const unoptimised = ["opt-level=0", "debug=false"].flatMap((setting) => ["--config", `profile.dev.${setting}`]);
  const options = ["--package", "queenstep-bindgen", "--quiet", "--locked", "--target-dir", folder];
  await runAlongside("cargo", ["build", ...options, ...unoptimised]);
  return join(folder, "debug/queenstep-bindgen");
}

/**
 * Writes the bindings and the optimised wasm to `folder`.
 * @param {string} bindgen @param {string} compiled @param {string} folder
 */
async function bind(bindgen, compiled, folder) {
  await runAlongside(bindgen, [compiled, folder]);
  const wasm = join(folder, `${basename(compiled, ".wasm")}_bg.wasm`);
  // Browsers swap in optimised code only between calls, so a hot function must not merge into its only caller.
  const keepCalls = "--one-caller-inline-max-function-size=0";
  const passes = ["-O3", keepCalls, "--strip-debug", "--strip-producers"];
  await runAlongside(process.execPath, [scriptOf("binaryen", "wasm-opt"), wasm, ...passes, "-o", wasm]);
  // The page holds the wasm as base64, and opens sooner if there is less of that to read.
  writeFileSync(`${wasm}.gz`, gzipSync(readFileSync(wasm), { level: 9 }));
}

/**
 * The folder that `make` has filled for this wasm. wasm-opt is slow, so it runs only for new input.
 * @param {string} compiled @param {(folder: string) => Promise<void>} make
 */
async function madeOnce(compiled, make) {
  const hash = createHash("sha256");
  for (const input of [compiled, BINDGEN, new URL(import.meta.url)]) hash.update(readFileSync(input));
  const parent = join(dirname(compiled), "bound", basename(compiled));
  const folder = join(parent, hash.digest("hex"));
  if (!existsSync(folder)) {
    rmSync(parent, { recursive: true, force: true });
    // Renamed when whole, so that an interrupted build leaves nothing to be trusted.
    await make(`${folder}.part`);
    renameSync(`${folder}.part`, folder);
  }
  return folder;
}

/**
 * The last step of compiling a crate uses one core, and so does wasm-opt. So each crate is bound while the next compiles.
 * @param {Record<string, string>} crates for each crate, the folder that gets its bindings and its wasm
 */
export async function buildWasm(crates) {
  const bindgen = buildBindgen();
  /** @param {string} compiled @param {string} generated */
  async function deliver(compiled, generated) {
    const made = await madeOnce(compiled, async (folder) => bind(await bindgen, compiled, folder));
    rmSync(generated, { recursive: true, force: true });
    cpSync(made, generated, { recursive: true });
  }
  const deliveries = [];
  for (const [crate, generated] of Object.entries(crates)) deliveries.push(deliver(await compile(crate), generated));
  await Promise.all([bindgen, ...deliveries]);
}
