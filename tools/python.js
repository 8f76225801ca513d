// Writes dist/python.js: Pyodide, its standard library, the worker and the runner, as data in one classic script.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { pythonNotices } from "./notices.js";
import { bundleScript } from "./script-text.js";
import { root } from "./shell.js";
import { TARGET_FOLDER } from "./wasm.js";

export const PYTHON_FOLDER = join(root, "www/features/my-code/python");

/** @param {string} file */
const readPyodide = (file) => readFileSync(join(root, "node_modules/pyodide", file));
/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/**
 * Packing is slow, so it runs only for new input.
 * @param {Buffer[]} inputs @param {() => Promise<Uint8Array>} pack
 */
async function packedOnce(inputs, pack) {
  const cached = join(TARGET_FOLDER, "python", hash(Buffer.concat(inputs)));
  if (!existsSync(cached)) {
    mkdirSync(dirname(cached), { recursive: true });
    // Renamed when whole, so that an interrupted build leaves nothing to be trusted.
    writeFileSync(`${cached}.part`, await pack());
    renameSync(`${cached}.part`, cached);
  }
  return readFileSync(cached, "base64");
}

function packWasm() {
  const wasm = readPyodide("pyodide.asm.wasm");
  return packedOnce([wasm], async () => gzipSync(wasm, { level: 9 }));
}

/** Bytecode suits only the Python that wrote it, so Pyodide itself runs the script. */
function packLibrary() {
  const script = readFileSync(join(root, "tools/precompile.py"));
  return packedOnce([readPyodide("python_stdlib.zip"), script], async () => {
    const pyodide = await loadPyodide();
    pyodide.runPython(script.toString());
    return pyodide.FS.readFile("library.zip");
  });
}

/**
 * Also tells the page which python.js is its own, and how long that is.
 * @param {string[]} target the browsers
 * @returns {import("vite").Plugin}
 */
export function python(target) {
  let source = "";
  return {
    name: "python",
    async config() {
      const worker = await bundleScript(join(PYTHON_FOLDER, "worker.ts"), target);
      /** @type {import("../www/features/my-code/python/bundle-data.js").Bundle} */
      const bundle = {
        build: hash(worker),
        worker,
        wasm: await packWasm(),
        library: await packLibrary(),
      };
      const script = `/*\n${pythonNotices()}*/\ndocument.currentScript.bundle = ${JSON.stringify(bundle)};\n`;
      // In ASCII it reads the same whatever encoding a server declares.
      source = script.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
      return {
        define: {
          "import.meta.env.PYTHON_BUILD": JSON.stringify(bundle.build),
          "import.meta.env.PYTHON_BYTES": source.length,
        },
      };
    },
    // Not emitted with the bundle, which one-file.js replaces.
    writeBundle({ dir = "" }) {
      writeFileSync(join(dir, "python.js"), source);
    },
  };
}
