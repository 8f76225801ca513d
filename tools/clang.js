// Writes dist/clang.js: Clang, what programs are compiled with, the two workers and the two grammars.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { commands } from "@yowasp/clang";
import { clangNotices } from "./notices.js";
import { bundleScript } from "./script-text.js";
import { fail, root } from "./shell.js";
import { gzipped, hashOf, packedOnce, sibling } from "./sibling.js";

export const CLANG_FOLDER = join(root, "www/features/my-code/clang");

/** @param {string} path */
const readModule = (path) => readFileSync(join(root, "node_modules", path));

/** Returns a folder as Clang takes it. @param {string} folder @returns {import("@yowasp/clang").Tree} */
const treeOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? treeOf(path) : readFileSync(path, "utf8")];
    }),
  );

/** Returns the files that every program is compiled with, by their paths in the folder `support`. */
export async function supportFiles() {
  const folder = join(CLANG_FOLDER, "support");
  const [support, flags] = [treeOf(folder), JSON.parse(readFileSync(join(CLANG_FOLDER, "flags.json"), "utf8"))];
  /** @param {"clang" | "clang++"} driver @param {string[]} words @param {unknown} sources what the result depends on */
  const compile = (driver, words, sources) =>
    packedOnce([readModule("@yowasp/clang/package.json"), words.join(" "), JSON.stringify(sources)], async () => {
      // Loading is silent only when it is asked for by itself.
      await commands[driver](undefined, {}, { fetchProgress() {} });
      const files = await commands[driver]([...words, "-o", "output"], { support }, { decodeASCII: false });
      return files?.output instanceof Uint8Array ? files.output : fail(`${words.at(-1)} was not compiled.`);
    });
  const header = ["-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(h|hpp|txt)$/.test(path),
  );
  /** @type {Map<string, Uint8Array>} */
  const files = new Map(paths.sort().map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]));
  const [runtime, precompiled] = ["/support/runtime.c", "/support/include/precompiled.hpp"];
  files.set("runtime.o", await compile("clang", ["-O2", "-isystem", "/support/include", "-c", runtime], support));
  files.set(
    "precompiled.pch",
    await compile("clang++", [...flags.both, ...flags.cpp, ...header, precompiled], support.include),
  );
  return files;
}

/** @param {Iterable<[string, Uint8Array]>} files */
const packed = async (files) =>
  Object.fromEntries(await Promise.all(Array.from(files, async ([name, bytes]) => [name, await gzipped(bytes)])));

/** @param {string[]} target the browsers */
export const clang = (target) =>
  sibling({ name: "clang.js", variable: "CLANG_FILE", notices: clangNotices() }, async () => {
    const names = readdirSync(join(root, "node_modules/@yowasp/clang/gen")).filter((name) => name.startsWith("llvm"));
    // The compiler is gzipped on other threads while the header is precompiled on this one.
    const [compiler, support, worker, runtime, grammars] = await Promise.all([
      packed(names.map((name) => [name, readModule(`@yowasp/clang/gen/${name}`)])),
      supportFiles().then((files) => packed(Array.from(files, ([path, bytes]) => [`support/${path}`, bytes]))),
      bundleScript(join(CLANG_FOLDER, "compiler/worker.ts"), target),
      bundleScript(join(CLANG_FOLDER, "runtime/index.ts"), target),
      packed(["c", "cpp"].map((name) => [name, readModule(`tree-sitter-${name}/tree-sitter-${name}.wasm`)])),
    ]);
    /** @type {import("../www/features/my-code/clang/bundle-data.js").Bundle} */
    const bundle = {
      build: hashOf([worker, runtime, ...Object.values(support)]),
      worker,
      runtime,
      files: { ...compiler, ...support },
      grammars,
    };
    return bundle;
  });
