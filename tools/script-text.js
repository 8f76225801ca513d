// A Vite plugin: `import read from "./worker.ts?script"` gives a function that returns that module and all that it
// imports, as the source of one classic script. The sandbox starts a worker from such a text.
import { build } from "vite";
import { inertText } from "./inert-text.js";
import { root } from "./shell.js";

const SUFFIX = "?script";

/**
 * A classic script has no URL of its own. Vite would also take `import.meta.url` as a cue to add a library's wasm a
 * second time.
 * @type {import("vite").Plugin}
 */
export const withoutModuleUrl = {
  name: "without-module-url",
  enforce: "pre",
  transform: (code, id) => (id.includes("node_modules") ? code.replaceAll("import.meta.url", '"file:///"') : undefined),
};

/**
 * Returns the source of the script.
 * @param {string} entry @param {string[] | undefined} target the browsers
 */
export async function bundleScript(entry, target) {
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [withoutModuleUrl, inertText()],
    build: {
      target,
      write: false,
      lib: { entry, formats: ["iife"], name: "worker" },
      // These concern parts of Pyodide and tree-sitter that never run here.
      rolldownOptions: {
        external: [/^node:/, "ws", "fs/promises", "module"],
        checks: { eval: false, commonJsVariableInEsm: false },
      },
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`Vite gave no script for ${entry}`);
  return result.output[0].code;
}

/**
 * @param {string[]} [target] the browsers
 * @returns {import("vite").Plugin}
 */
export function scriptText(target) {
  return {
    name: "script-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const script = await bundleScript(id.slice(0, -SUFFIX.length), target);
      return { code: `export default () => ${JSON.stringify(script)};`, moduleType: "js" };
    },
  };
}
