// Compiles the Rust library and writes its bindings to www/engine/generated.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { WASM_TARGET } from "./install.js";
import { root, run, runPackage } from "./shell.js";

export const GENERATED = join(root, "www/engine/generated");

export function buildWasm() {
  const target = join(root, "target");
  const cargo = ["--locked", "--target-dir", target];
  run("cargo", ["build", "--release", "--target", WASM_TARGET, ...cargo]);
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
  runPackage("binaryen", "wasm-opt", [wasm, "-O2", "--strip-debug", "--strip-producers", "-o", wasm]);

  // Base64 hides repeats from a server's gzip, so the wasm is compressed first.
  const base64 = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  writeFileSync(inlined, `${stamp}export const gzippedWasm: string = "${base64}";\n`);
}
