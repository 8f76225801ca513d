// What python.js and clang.js share. Each is a classic script beside the page that holds only data, which
// www/features/my-code/sandbox/sibling.ts loads.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { TARGET_FOLDER } from "./wasm.js";

/** @param {(string | Uint8Array)[]} parts */
export const hashOf = (parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

/**
 * Packing is slow, so it runs only for new input.
 * @param {(string | Uint8Array)[]} inputs @param {() => Promise<Uint8Array>} pack
 */
export async function packedOnce(inputs, pack) {
  const folder = join(TARGET_FOLDER, "packed");
  const cached = join(folder, hashOf(inputs));
  if (!existsSync(cached)) {
    mkdirSync(folder, { recursive: true });
    // Renamed when whole, so that an interrupted build leaves nothing to be trusted.
    const part = `${cached}.${process.pid}`;
    writeFileSync(part, await pack());
    renameSync(part, cached);
  }
  return readFileSync(cached);
}

/** Returns a file gzipped and in base64. @param {Uint8Array} bytes */
export const gzipped = async (bytes) =>
  (await packedOnce([bytes], () => promisify(gzip)(bytes, { level: 9 }))).toString("base64");

/**
 * Writes the file `name` beside the page, and tells the page as `import.meta.env[variable]` which file is its own.
 * @param {{ name: string, variable: string, notices: string }} file
 * @param {() => Promise<{ build: string }>} makeBundle
 * @returns {import("vite").Plugin}
 */
export function sibling({ name, variable, notices }, makeBundle) {
  let source = "";
  return {
    name,
    async config() {
      const bundle = await makeBundle();
      const script = `/*\n${notices}*/\ndocument.currentScript.bundle = ${JSON.stringify(bundle)};\n`;
      // In ASCII it reads the same whatever encoding a server declares.
      source = script.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
      const file = { name, build: bundle.build, bytes: source.length };
      return { define: { [`import.meta.env.${variable}`]: JSON.stringify(file) } };
    },
    // Not emitted with the bundle, which one-file.js replaces.
    writeBundle({ dir = "" }) {
      writeFileSync(join(dir, name), source);
    },
  };
}
