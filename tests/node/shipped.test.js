// What the build ships: its licence notices, and nothing of the machine that built it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.js";

const read = (path, encoding = "utf8") => readFileSync(join(root, path), encoding);
const page = read("dist/index.html");
const [notices, pythonNotices, clangNotices] = read("dist/NOTICES.txt").split(
  /\n====\n\n(?=The third-party software in \w+\.js)/,
);

test("the page and the package carry the same licence notices", () => {
  assert.ok(page.includes(`<!--\n${notices}-->`));
  const names = notices.split(/[,\s]+/);
  for (const name of [
    "preact",
    "@fluent/bundle",
    "d3-transition",
    "@preact/signals-core",
    "d3-zoom",
    "d3-drag",
    "@codemirror/view",
    "web-tree-sitter",
    "tree-sitter-javascript",
    "tree-sitter-java",
    "serde_json",
    "node-inspect-extracted",
    "fflate",
    "serde",
    "wasm-bindgen",
    "Rust",
    "@fontsource-variable/inter",
    "@fontsource-variable/jetbrains-mono",
  ]) {
    assert.ok(names.includes(name), `${name} is shipped`);
  }
  for (const name of ["@fluent/syntax", "typescript", "proptest", "syn"]) {
    assert.ok(!names.includes(name), `${name} is not shipped`);
  }
  assert.match(notices, /Copyright .* Jason Miller/);
  assert.match(notices, /Copyright .* Mike Bostock/);
  assert.match(notices, /Apache License\s+Version 2.0/);
  assert.match(notices, /Permission is hereby granted, free of charge, to any person/);
  assert.match(notices, /SIL OPEN FONT LICENSE Version 1.1/);
  assert.match(notices, /Permission to use, copy, modify/);
});

test("python.js and the package carry the same licence notices", () => {
  assert.ok(read("dist/python.js").startsWith(`/*\n${pythonNotices}*/`));
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  assert.ok(pythonNotices.includes(`github.com/pyodide/pyodide/tree/${version}`));
  assert.match(pythonNotices, /Mozilla Public License.*PYTHON SOFTWARE FOUNDATION LICENSE/s);
});

test("clang.js and the package carry the same licence notices", () => {
  assert.ok(read("dist/clang.js").startsWith(`/*\n${clangNotices}*/`));
  assert.match(clangNotices, /LLVM Exceptions to the Apache 2.0 License.*Rich Felker.*tree-sitter-cpp/s);
});

const WASM = ["www/engine/generated/queenstep_bg.wasm", "www/features/my-code/java/generated/queenstep_java_bg.wasm"];

test("no folder of the building machine is shipped", () => {
  const files = readdirSync(join(root, "dist"), { recursive: true }).filter((file) => file.includes("."));
  for (const file of [...files.map((name) => `dist/${name}`), ...WASM]) {
    const text = read(file, "latin1");
    for (const folder of [root, homedir(), "registry/src"]) {
      assert.ok(!text.includes(`${folder}/`), `${file} names ${folder}`);
    }
  }
});
