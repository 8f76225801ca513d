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

/** The minifier writes every string as a template, which a browser reads at less than half the speed. */
const quoteWasm: Plugin = {
  name: "quote-wasm",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") file.code = file.code.replace(/`(H4sI[\w+/=]+)`/, '"$1"');
    }
  },
};

const page: UserConfig = {
  plugins: [dropBuildInstructions, catalogues(), listings(), notices(), python(target), quoteWasm, viteSingleFile()],
  build: { target, emptyOutDir: false, modulePreload: false },
  // Under file:// only a classic worker can start from a blob.
  worker: { format: "iife" },
};

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...(mode === "package" ? npmPackage : page) }));
