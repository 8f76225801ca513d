// Translates java/library for the page, with the translator's wasm.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";
import { bundleScript } from "./script-text.js";
import { fail, root } from "./shell.js";

const RUNNER = join(root, "www/features/my-code/java");
const LIBRARY = join(root, "java/library");
export const JAVA_GENERATED = join(RUNNER, "generated");

/** @param {string} source */
async function nodesOf(source) {
  await Parser.init();
  const grammar = await Language.load(join(root, "node_modules/tree-sitter-java/tree-sitter-java.wasm"));
  const tree = new Parser().setLanguage(grammar).parse(source) ?? fail("the Java grammar did not load.");
  // Node cannot import TypeScript, so the page's own module is bundled first.
  /** @type {typeof import("../www/features/my-code/syntax/nodes.js")} */
  const { listNodes } = runInNewContext(`${await bundleScript(join(RUNNER, "../syntax/nodes.ts"), undefined)};worker`);
  return listNodes(tree.walk());
}

export async function translateLibrary() {
  const translator = await import(pathToFileURL(join(JAVA_GENERATED, "queenstep_java.js")).href);
  translator.initSync({ module: readFileSync(join(JAVA_GENERATED, "queenstep_java_bg.wasm")) });

  // The files are translated as one source, since each class may name any other.
  const lines = readdirSync(LIBRARY)
    .sort()
    .flatMap((file) =>
      readFileSync(join(LIBRARY, file), "utf8")
        .split(/\r?\n/)
        .map((text, at) => ({ text, place: `java/library/${file}:${at + 1}` })),
    );
  const source = lines.map(({ text }) => text).join("\n");
  const translated = translator.translateLibrary(source, await nodesOf(source));
  const { refusal } = JSON.parse(translated);
  if (refusal) fail(`${lines[refusal.line - 1]?.place}: ${refusal.error ?? `${refusal.name} is unsupported`}`);
  writeFileSync(join(JAVA_GENERATED, "library.json.gz"), gzipSync(translated, { level: 9 }));
}
