// Lints the project's Python. Ruff's own WebAssembly build comes with `npm ci`, so nobody needs pip.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { fail, output, root } from "./shell.js";

// The listings are templates, not Python. The unit tests run what they expand to.
const OUR_PYTHON = ["*.py", ":!www/problems/*/programs/*"];

export function lintPython() {
  const ruff = new Workspace({ "line-length": 120 }, PositionEncoding.Utf16);
  const files =
    output("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...OUR_PYTHON]) ??
    fail("git could not list the Python files to lint.");
  const faults = (files.match(/.+/g) ?? []).flatMap((file) => {
    const source = readFileSync(join(root, file), "utf8");
    /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
    const found = ruff.check(source);
    if (found.length)
      return found.map((fault) => `${file}:${fault.start_location.row}: ${fault.code} ${fault.message}`);
    return ruff.format(source) === source ? [] : [`${file}: not formatted`];
  });
  if (faults.length) fail(`ruff failed\n${faults.join("\n")}`);
}
