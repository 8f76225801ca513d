// Compiles the Rust library and writes its bindings to www/engine/generated.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { linkedCrates } from "./crates.js";
import { WASM_TARGET } from "./install.js";
import { output, root, run, runPackage } from "./shell.js";

export const GENERATED = join(root, "www/engine/generated");
const ZOPFLI = join(root, "tools/zopfli.js");

/** Panic messages name source files. This setting keeps the folders of the building machine out of them. */
function hideFolders() {
  const folders = new Set([
    ...linkedCrates().map(({ folder }) => dirname(folder)),
    output("rustc", ["--print", "sysroot"]),
  ]);
  const flags = Array.from(folders, (folder) => `--remap-path-prefix=${folder}=`);
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

const TARGET_FOLDER = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Returns the path of the wasm.
 * @param {string} folder Cargo's target folder.
 * @param {string[]} flags
 */
function compile(folder, ...flags) {
  // Cargo would take these instead of the project's flags, and the counter would lose its SIMD.
  delete process.env.RUSTFLAGS;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  const target = ["--target", WASM_TARGET, "--target-dir", folder];
  // Cargo skips link-time optimisation if it is also building the rlib.
  const wasmOnly = ["rustc", "--lib", "--crate-type", "cdylib"];
  run("cargo", [...wasmOnly, "--release", "--locked", ...target, "--config", hideFolders(), ...flags]);
  return join(folder, WASM_TARGET, "release/queenstep.wasm");
}

/**
 * Writes the bindings and the optimised wasm to `folder`, and returns the path of that wasm.
 * @param {string} compiled
 * @param {string} folder
 */
function bind(compiled, folder) {
  const cargo = ["--locked", "--target-dir", TARGET_FOLDER];
  run("cargo", ["run", "--package", "queenstep-bindgen", ...cargo, "--", compiled, folder]);
  const wasm = join(folder, "queenstep_bg.wasm");
  // Browsers swap in optimised code only between calls, so a hot function must not merge into its only caller.
  const keepCalls = "--one-caller-inline-max-function-size=0";
  // Copies of one generic function then lie side by side, where gzip finds what they share.
  const passes = ["-O3", keepCalls, "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  runPackage("binaryen", "wasm-opt", [wasm, ...passes, "-o", wasm]);
  return wasm;
}

export async function buildWasm() {
  const compiled = compile(TARGET_FOLDER);

  // wasm-opt is the slow part, so it runs only for new input.
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(ZOPFLI))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${hash.digest("hex")}\n`;
  const inlined = join(GENERATED, "wasm.ts");
  if (existsSync(inlined) && readFileSync(inlined, "utf8").startsWith(stamp)) return;

  // Base64 hides repeats from a server's gzip, so the wasm is compressed first.
  const wasm = bind(compiled, GENERATED);
  run(process.execPath, [ZOPFLI, wasm, `${wasm}.gz`]);
  const base64 = readFileSync(`${wasm}.gz`, "base64");
  writeFileSync(inlined, `${stamp}export const packedWasm: string = "${base64}";\n`);
}

/**
 * The engine with `runKernel`, which is not shipped. It has its own target folder, so it never replaces the real one.
 * @param {string} folder Where to write the bindings.
 */
export function buildKernelWasm(folder) {
  return bind(compile(join(TARGET_FOLDER, "test-kernels"), "--features", "test-kernels"), folder);
}
