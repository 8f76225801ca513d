import { existsSync } from "node:fs";
import { defineConfig, type UserConfig } from "vite";
import { adoptedStyles } from "./tools/adopted-styles.js";
import { CLANG_FOLDER, clang } from "./tools/clang.js";
import { inertText } from "./tools/inert-text.js";
import { listings } from "./tools/listings.js";
import { LICENCE_FILE } from "./tools/notices.js";
import { oneFile } from "./tools/one-file.js";
import { outlines } from "./tools/outlines.js";
import { PYTHON_FOLDER, python } from "./tools/python.js";
import { scriptText, withoutModuleUrl } from "./tools/script-text.js";

// The oldest browsers that work. The message `browsers` names the same ones to a user whose browser does not.
const target = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

const npmPackage: UserConfig = {
  plugins: [inertText()],
  build: { target, lib: { entry: "www/engine/index.ts", formats: ["es"], fileName: "queenstep" }, emptyOutDir: false },
};

const inertTexts = new Map<string, string>();

/** The files and scripts of My code, but for its entry. They are over a third of the page. */
const MY_CODE = /tree-sitter|my-code\/(?!entry)/;

const page: UserConfig = {
  plugins: [
    inertText(inertTexts),
    listings(),
    outlines(),
    scriptText(target),
    withoutModuleUrl,
    adoptedStyles,
    existsSync(PYTHON_FOLDER) && python(target),
    existsSync(CLANG_FOLDER) && clang(target),
    oneFile(inertTexts, target, MY_CODE),
  ],
  build: {
    target,
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    license: { fileName: LICENCE_FILE },
    rolldownOptions: {
      input: "www/main.tsx",
      preserveEntrySignatures: "allow-extension",
      // Only Vite's helper for preloading modules uses `import.meta`, and this page leaves that helper out.
      // tree-sitter has an `eval` for grammars with inline JavaScript, which ours do not have.
      checks: { emptyImportMeta: false, eval: false },
      // tree-sitter imports these only under Node.
      external: ["fs/promises", "module"],
      // In this format each script asks for the others with `require`, which tools/one-file.js supplies.
      output: {
        format: "cjs",
        dynamicImportInCjs: false,
        strict: true,
        entryFileNames: "page.js",
        chunkFileNames: "[name].js",
      },
    },
  },
  // Under file:// only a classic worker can start from a blob.
  worker: { format: "iife", plugins: () => [inertText()] },
};

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...(mode === "package" ? npmPackage : page) }));
