import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogues } from "./tools/catalogues.js";
import { listings } from "./tools/listings.js";
import { notices } from "./tools/notices.js";
import { python } from "./tools/python.js";

// The oldest browsers that work. The message `browsers` names the same ones to a user whose browser does not.
const target = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const npmPackage: UserConfig = {
  build: { target, lib: { entry: "www/engine/index.ts", formats: ["es"], fileName: "queenstep" }, emptyOutDir: false },
};

const dropBuildInstructions: Plugin = {
  name: "drop-build-instructions",
  transformIndexHtml: { order: "pre", handler: (html) => html.replace(/<!-- The build removes.*<\/main>/s, "") },
};

/** As part of the script, the wasm would stay in memory three times over. So the page keeps it in its HTML. */
function wasmInTemplate(): Plugin {
  let children = "";
  return {
    name: "wasm-in-template",
    transform: {
      filter: { id: /generated\/wasm\.ts$/ },
      handler(code) {
        [, children = ""] = code.split('"');
        return 'export const packedWasm = () => document.getElementById("wasm").content.textContent;';
      },
    },
    transformIndexHtml: () => [{ tag: "template", attrs: { id: "wasm" }, children, injectTo: "body" }],
  };
}

const page: UserConfig = {
  plugins: [
    dropBuildInstructions,
    catalogues(),
    listings(),
    notices(),
    python(target),
    wasmInTemplate(),
    viteSingleFile(),
  ],
  build: { target, emptyOutDir: false, modulePreload: false },
  // Under file:// only a classic worker can start from a blob.
  worker: { format: "iife" },
};

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...(mode === "package" ? npmPackage : page) }));
