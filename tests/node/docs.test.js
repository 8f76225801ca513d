// Holds the READMEs and docs/ to the package and to the files of the project.
// tests/unit/docs.test.js holds them to the page.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import init, { checkTrace, readBoards } from "../../dist/queenstep.js";
import { root } from "../../tools/shell.js";

const PACKAGE = new URL("../../dist/queenstep.js", import.meta.url).href;
const PREAMBLE =
  'import init, { Search, solve, count, readBoards, checkAnswer, checkTrace } from "queenstep"; await init();\n';
const RESULT = /^ *(.+?); *\/\/ => (.+)$/gm;
const PAGES = readdirSync(join(root, "docs"))
  .filter((file) => file.endsWith(".md"))
  .map((file) => `docs/${file}`);
const READMES = ["README.md", "README.zh.md"];
const FILES = [...READMES, ...PAGES];

const read = (file) => readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n");
/** The first group of each match. There must be one, so that a change of layout cannot leave a test with no cases. */
function found(text, pattern) {
  const all = Array.from(text.matchAll(pattern), ([, group]) => group);
  assert.ok(all.length > 0, `nothing matches ${pattern}`);
  return all;
}
const blocks = (file, language) =>
  Array.from(read(file).matchAll(new RegExp(`^\`\`\`(?:${language})\\n(.*?)^\`\`\``, "gms")), ([, code]) => code);
const prose = (file) => read(file).replace(/^```.*?^```/gms, "");
const spans = (text) => found(text, /`(.+?)`/g);

/** The cells of the first table after some words, without its head. */
function table(file, after) {
  const [, rest = ""] = read(file).split(after);
  const [rows] = found(rest, /^\| -.*\n((?:\|.*\n)+)/gm);
  return found(rows, /^\|(.*)\|$/gm).map((row) => row.split("|").map((cell) => cell.trim()));
}

await init();

/**
 * Runs a block as a module. One that does not import "queenstep" gets all of it, loaded.
 * Each comment must be of the form `expression; // => value`, and must be reached and be true.
 */
async function run(code) {
  let results = 0;
  const checked = (code.includes('from "queenstep"') ? code : PREAMBLE + code)
    .replace(/from "queenstep"/g, `from "${PACKAGE}"`)
    .replace(RESULT, (_, actual, stated) => `docsAssert.deepEqual(${actual}, ${stated}); reached.add(${results++});`);
  assert.ok(results > 0, "the block states no result");
  assert.doesNotMatch(checked, /(^|\s)\/[/*]/, "a comment is not of the form that is checked");
  const source = `import docsAssert from "node:assert/strict";
    const console = { log() {} };
    export const reached = new Set();
    ${checked}\n//# sourceURL=block`;
  const { reached } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  assert.equal(reached.size, results, "a stated result is never reached");
}

for (const file of FILES) {
  for (const [index, code] of blocks(file, "js|javascript").entries()) {
    test(`${file}, js block ${index + 1}`, () => run(code));
  }
}

test("a result that is wrong, unchecked or never reached fails", async () => {
  const code = blocks("docs/api.md", "js").find((block) => block.includes("checkAnswer("));
  await assert.rejects(run(code.replace("// => [1]", "// => [0]")), /deep-equal/);
  await assert.rejects(run(code.replace("// => [1]", "// [1]")), /not of the form/);
  await assert.rejects(run("count({ n: 4 });"), /no result/);
  await assert.rejects(run("try {} catch {\n1; // => 2\n}"), /never reached/);
});

test("the manual's Rust is the crate's example", () => {
  const [code] = blocks("docs/api.md", "rust");
  assert.ok(read("docs/examples/dry_run.rs").endsWith(code));
});

const GRID = ". Q . .\n. . . Q\nQ . . .\n. . Q .";
const QUEENS = [1, 3, 0, 2].map((col, row) => [row, col]);
const assertReads = (text) => assert.deepEqual(readBoards(text).boards, [{ n: 4, queens: QUEENS, blocked: [] }], text);

test("every example of a notation is the same board", () => {
  for (const [, examples] of table("docs/reference.md", "### Ways to write a board")) {
    for (const example of spans(examples.replaceAll("`<br>`", "⏎"))) assertReads(example.replaceAll("⏎", "\n"));
  }
});

test("each mark of a grid can mean what the manual says", () => {
  for (const [marks, meaning] of table("docs/reference.md", "### Marks in a grid")) {
    for (const mark of spans(marks)) assertReads(GRID.replaceAll(meaning === "empty" ? "." : "Q", mark));
  }
});

test("each word of a trace makes the move that the manual says", () => {
  // Each is wrong in its own way on a square that is safe and empty, or else attacked.
  const moves = { Placement: ["(1,1)", "attacked"], Undo: ["(1,2)", "not-placed"], Rejection: ["(1,2)", "skipped"] };
  for (const heading of ["## Moves\n", "### Moves in Chinese"]) {
    const examples = Object.fromEntries(table("docs/reference.md", heading));
    for (const [part, [square, cause]] of Object.entries(moves)) {
      for (const word of examples[part].split(", ").filter((word) => !word.includes("`"))) {
        const text = `place 0 0\n${word.replace("…", "queen")} ${square}`;
        assert.equal(checkTrace(text, { n: 4 }).difference.cause, cause, text);
      }
    }
  }
});

test("the manual's names and codes are the package's", () => {
  const types = read("dist/queenstep.d.ts");
  const namesIn = (file, after, column) => table(file, after).flatMap((cells) => spans(cells[column]));
  for (const [type, file, heading, column] of [
    ["Method", "docs/watch.md", "### Methods", 1],
    ["Mistake", "docs/practise.md", "### The bugs", 1],
    ["Cause", "docs/api.md", "### Causes of a difference", 0],
  ]) {
    const [union] = found(types, new RegExp(`^type ${type} = (.*)`, "gm"));
    assert.deepEqual(namesIn(file, heading, column).sort(), found(union, /"(.+?)"/g).sort());
  }
  const codes = [
    ...namesIn("docs/api.md", "### Errors", 0).filter((code) => !code.endsWith("…")),
    ...FILES.flatMap((file) => read(file).match(/(?<=`)(text|trace)-[a-z-]+(?=`)/g) ?? []),
  ];
  for (const code of codes) assert.ok(types.includes(`code: "${code}"`), code);
});

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

test("every link leads to a file, a heading or a definition", () => {
  for (const file of FILES) {
    const text = prose(file).replace(/`.+?`/g, "code");
    for (const [, link] of text.matchAll(/\]\((?!https?:)(.+?)\)/g)) {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(file), path) : file;
      assert.ok(existsSync(join(root, target)), `${file}: ${link}`);
      if (!anchor) continue;
      const anchors = found(prose(target), /^#+ (.+)$/gm).map(anchorOf);
      assert.ok(anchors.includes(anchor), `${file}: ${link}`);
    }
    for (const [, name] of text.matchAll(/\]\[(\w+)\]/g)) assert.ok(text.includes(`\n[${name}]: `), `${file}: ${name}`);
  }
});

test("each README leads to every page", () => {
  for (const readme of READMES) for (const page of PAGES) assert.ok(read(readme).includes(`](${page})`), page);
});

test("the pictures that the manual shows are the files in docs/pictures", () => {
  const shown = found(FILES.map(read).join("\n"), /pictures\/([\w.-]+)/g);
  assert.deepEqual([...new Set(shown)].sort(), readdirSync(join(root, "docs/pictures")).sort());
});

test("the architecture has every folder, and each path that it names exists", () => {
  for (const folder of ["src", "www"]) {
    const listed = table("docs/architecture.md", `| In \`${folder}/\``).flatMap(([name]) => spans(name));
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    for (const entry of entries) assert.ok(!entry.isDirectory() || listed.includes(`${entry.name}/`), entry.name);
  }
  const paths = found(prose("docs/architecture.md"), /`([a-z][a-z_/-]*\/[a-z_.-]+\.[a-z]+)`/g);
  for (const path of paths) {
    const exists = [".", "src", "www"].some((folder) => existsSync(join(root, folder, path)));
    assert.ok(exists, path);
  }
});
