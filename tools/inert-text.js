// A Vite plugin: `import read from "./en.ftl?inert"` gives a function that returns the file's content.
// A Fluent file is given as text, and any other file as base64. A wasm file is gzipped first.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./shell.js";

/** The script that unpacks what lies gzipped in the page. */
export const UNPACKER = "./unpack-script.js";
const SUFFIX = "?inert";
/** The catalogues that Watch does not read when it opens. In the page they are gzipped, as the features' scripts are. */
const FEATURE_CATALOGUE = /^www\/features\/(?!.*\/entry\/).*\.ftl$/;

/**
 * The page passes a map, `texts`. Each file is then put in the map, for one-file.js to write into the HTML, where the
 * browser does not compile it. Without the map, as in the package and the tests, the content is part of the module.
 * @param {Map<string, string>} [texts] the content of each file, by the id of its element
 * @returns {import("vite").Plugin}
 */
export function inertText(texts) {
  return {
    name: "inert-text",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const file = id.slice(0, -SUFFIX.length);
      const name = relative(root, file)
        .replaceAll("\\", "/")
        .replace(/^.*node_modules\//, "");
      const bytes = file.endsWith(".wasm") ? gzipSync(readFileSync(file), { level: 9 }) : readFileSync(file);
      const content = bytes.toString(file.endsWith(".ftl") ? "utf8" : "base64");
      const isPacked = FEATURE_CATALOGUE.test(name);
      texts?.set(name, isPacked ? gzipSync(bytes, { level: 9 }).toString("base64") : content);
      const stored = `document.getElementById("${name}").text`;
      const inPage = isPacked ? `loadScript("${UNPACKER}").unpack(${stored})` : stored;
      const value = texts ? inPage : JSON.stringify(content);
      return { code: `export default () => ${value};`, moduleType: "js" };
    },
  };
}
