// The third-party crates that go into the wasm.
import { dirname } from "node:path";
import { WASM_TARGET } from "./install.js";
import { fail, output } from "./shell.js";

/** @param {string} command */
const cargo = (command) => output("cargo", [...command.split(" "), "--locked"]) ?? fail(`cargo ${command} failed`);

/** @returns {{ name: string, folder: string }[]} */
export function linkedCrates() {
  // Macros, and the unicode-ident that they use, run only while compiling.
  const shipped = "--workspace --exclude queenstep-bindgen";
  const tree = cargo(
    `tree ${shipped} --target ${WASM_TARGET} --edges normal,no-proc-macro --prune unicode-ident --prefix none`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ packages: { name: string, version: string, source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
}
