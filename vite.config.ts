import { defineConfig, type Plugin, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { listings } from "./tools/listings.js";

const npmPackage: UserConfig = {
  build: { lib: { entry: "www/engine/index.ts", formats: ["es"], fileName: "queenstep" }, emptyOutDir: false },
};

const dropBuildInstructions: Plugin = {
  name: "drop-build-instructions",
  transformIndexHtml: { order: "pre", handler: (html) => html.replace(/<!-- The build removes.*<\/main>/s, "") },
};

const page: UserConfig = {
  plugins: [dropBuildInstructions, listings(), viteSingleFile()],
  build: { emptyOutDir: false, modulePreload: false },
  // Under file:// only a classic worker can start from a blob.
  worker: { format: "iife" },
};

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...(mode === "package" ? npmPackage : page) }));
