// Compiles the Rust library and writes its bindings to www/engine/generated.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { linkedCrates } from "./crates.js";
import { WASM_TARGET } from "./install.js";
import { output, root, run, runPackage } from "./shell.js";

export const GENERATED = join(root, "www/engine/generated");

/** Panic messages name source files. This setting keeps the folders of the building machine out of them. */
function hideFolders() {
  const folders = new Set([
    ...linkedCrates().map(({ folder }) => dirname(folder)),
    output("rustc", ["--print", "sysroot"]),
  ]);
  const flags = Array.from(folders, (folder) => `--remap-path-prefix=${folder}=`);
  return `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
}

export async function buildWasm() {
  // Cargo would take these instead of the project's flags, and the counter would lose its SIMD.
  delete process.env.RUSTFLAGS;
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const cargo = ["--locked", "--target-dir", target];
  run("cargo", ["build", "--release", "--target", WASM_TARGET, "--config", hideFolders(), ...cargo]);
  const compiled = join(target, WASM_TARGET, "release/queenstep.wasm");

  // wasm-opt is the slow part, so it runs only for new input.
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${hash.digest("hex")}\n`;
  const inlined = join(GENERATED, "wasm.ts");
  if (existsSync(inlined) && readFileSync(inlined, "utf8").startsWith(stamp)) return;

  run("cargo", ["run", "--package", "queenstep-bindgen", ...cargo, "--", compiled, GENERATED]);
  const wasm = join(GENERATED, "queenstep_bg.wasm");
  // Inlining whole functions, and scattering similar ones, would both make the wasm pack worse.
  const packable = ["--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"];
  runPackage("binaryen", "wasm-opt", [wasm, "-O2", ...packable, "--strip-debug", "--strip-producers", "-o", wasm]);

  // Base64 hides repeats from a server's gzip, so the wasm is compressed first.
  const { compress } = await import("lzma1");
  const base64 = Buffer.from(compress(readFileSync(wasm), 9)).toString("base64");
  writeFileSync(inlined, `${stamp}export const packedWasm: string = "${base64}";\n`);
}
