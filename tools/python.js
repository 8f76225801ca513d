// Writes dist/python.js: Pyodide, its standard library, the worker, the runner and the grammar, as data in one classic script.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { pythonNotices } from "./notices.js";
import { bundleScript } from "./script-text.js";
import { root } from "./shell.js";
import { gzipped, hashOf, packedOnce, sibling } from "./sibling.js";

export const PYTHON_FOLDER = join(root, "www/features/my-code/python");

/** @param {string} file */
const readPyodide = (file) => readFileSync(join(root, "node_modules/pyodide", file));

/** Bytecode suits only the Python that wrote it, so Pyodide itself runs the script. */
function packLibrary() {
  const script = readFileSync(join(root, "tools/precompile.py"));
  return packedOnce([readPyodide("python_stdlib.zip"), script], async () => {
    const pyodide = await loadPyodide();
    pyodide.runPython(script.toString());
    return pyodide.FS.readFile("library.zip");
  });
}

/** @param {string[]} target the browsers */
export const python = (target) =>
  sibling({ name: "python.js", variable: "PYTHON_FILE", notices: pythonNotices() }, async () => {
    const worker = await bundleScript(join(PYTHON_FOLDER, "worker.ts"), target);
    /** @type {import("../www/features/my-code/python/bundle-data.js").Bundle} */
    const bundle = {
      build: hashOf([worker]),
      worker,
      files: {
        wasm: await gzipped(readPyodide("pyodide.asm.wasm")),
        library: (await packLibrary()).toString("base64"),
      },
      grammar: await gzipped(readFileSync(join(root, "node_modules/tree-sitter-python/tree-sitter-python.wasm"))),
    };
    return bundle;
  });
