// The programs that hold many edits behind switches, as the crate in /fix writes them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test, vi } from "vitest";
import "./program-support.js";
import { functionsOf } from "../../www/engine/core";
import { loadGrammar } from "../../www/features/my-code/analyser";
import { exampleOf, programOf } from "../../www/features/my-code/examples";
import { loadFixes } from "../../www/features/my-code/fix";
import { describeEdits, listEdits, nextBatch, refuseBatch } from "../../www/features/my-code/fix/tasks";
import { entryOf, NO_PROBES } from "../../www/features/my-code/judge/trial";
import { openRunner } from "../../www/features/my-code/runners";
import { LIMITS } from "../../www/features/my-code/sandbox/protocol";
import CASES from "../fixtures/my-code.json";
import SCRIPTS from "../fixtures/programs.json";

const FOLDER = "www/features/my-code/fix";
const GRAMMARS = import.meta.glob("../../node_modules/tree-sitter-*/tree-sitter-*.wasm", {
  query: "?inert",
  import: "default",
  eager: true,
});
const { signal } = new AbortController();

/** Starts a search, and returns how many edits it has. */
async function startSearch(language, source, suspects = [], error = undefined) {
  vi.useRealTimers();
  await loadGrammar(language, GRAMMARS[`../../node_modules/tree-sitter-${language}/tree-sitter-${language}.wasm`]);
  await loadFixes(language, signal);
  return listEdits({ language, source, suspects, error, isSpellingOnly: false });
}

/** Without reports on the single edits there are no pairs, so this ends after the singles. */
function* allBatches() {
  for (let batch = nextBatch([]); batch; batch = nextBatch([])) yield batch;
}

/** Returns what a program's method returns with each of the settings, or else how it ends. */
async function answersOf(language, source, id, given, settings) {
  const runner = await openRunner(language, source, signal, () => {});
  if (typeof runner.sites !== "string") return settings.map(() => "unreadable");
  const entry = entryOf(
    functionsOf(runner.sites).find((it) => it.name === exampleOf(id).method),
    given,
  );
  const answers = [];
  for (const switches of settings) {
    const request = {
      plan: NO_PROBES,
      isRecorded: false,
      entry,
      stdin: "",
      argv: [],
      limits: { ...LIMITS, seconds: 1e6 },
    };
    const { returned, end } = await runner.run({ ...request, switches, maxTicks: 600 });
    answers.push(returned[0] ?? end.kind);
  }
  runner.end();
  return answers;
}

test.each([
  ["python", "n-queens-2", "[4]"],
  ["javascript", "combination-sum-2", "[[2,1,3,2],5]"],
  ["java", "n-queens-2", "[4]"],
])("in %s, each switch does what its edit does as text", async (language, id, given) => {
  await startSearch(language, programOf(id, language));
  let compared = 0;
  for (const { source, candidates } of allBatches()) {
    const switched = await answersOf(
      language,
      source,
      id,
      given,
      candidates.map((it) => it[1]),
    );
    for (const [at, [edits]] of candidates.entries()) {
      const text = describeEdits(edits).source;
      const [answer] = await answersOf(language, text, id, given, [[]]);
      // Java refuses a statement that can never run, which behind a switch still can.
      if (answer === "unreadable" && language === "java") continue;
      assert.equal(switched[at], answer, text);
      compared++;
    }
  }
  assert.ok(compared > 60);
});

test("the edits on suspect lines, and in the helpers that those call, come first", async () => {
  const source = programOf("n-queens", "python");
  const firstLines = async (suspects) => {
    await startSearch("python", source, suspects);
    const [{ candidates }] = allBatches();
    return candidates.slice(1, 4).map(([edits]) => describeEdits(edits).edits[0].line);
  };
  assert.equal((await firstLines([16]))[0], 16);
  assert.ok(!(await firstLines([16])).includes(8));
  assert.ok((await firstLines([21])).includes(8));
});

test("a batch that fails loses the edit that the error points at, and is otherwise split", async () => {
  await startSearch("cpp", programOf("n-queens", "cpp"));
  const batches = allBatches();
  const whole = batches.next().value;
  refuseBatch([whole.source.split("\n").findIndex((it) => it.includes("gap == 0 && gap")) + 1]);
  const mended = batches.next().value;
  assert.equal(mended.candidates.length, whole.candidates.length - 1);
  assert.ok(!mended.source.includes("gap == 0 && gap"));
  refuseBatch([]);
  const halves = [batches.next().value, batches.next().value].map((it) => it.candidates.map(([edits]) => edits));
  assert.deepEqual(
    halves.flat(),
    mended.candidates.map(([edits]) => edits),
  );
  assert.ok(Math.abs(halves[0].length - halves[1].length) <= 1);
});

test("no edit puts a list where JavaScript would turn it into a text", async () => {
  const length = await startSearch("javascript", programOf("subsets", "javascript"));
  const written = Array.from({ length }, (_, at) => describeEdits([at]).edits[0].new);
  assert.ok(written.includes("i = 0"));
  assert.deepEqual(
    written.filter((it) => /(i = |pick\(|nums\[)(path|result|nums)\b/.test(it)),
    [],
  );
});

test("every program, whole or cut short, gets its edits and its batches without a fault", async () => {
  const languages = { py: "python", js: "javascript", java: "java", cpp: "cpp", c: "c" };
  const folders = ["www/features/my-code/examples/programs", "tests/fixtures/clang", "tests/fixtures/java"];
  const files = folders.flatMap((folder) => readdirSync(folder).map((it) => `${folder}/${it}`));
  const programs = [
    ...files.map((it) => ({ language: languages[it.split(".").at(-1)], source: readFileSync(it, "utf8") })),
    ...[...CASES, ...SCRIPTS].map(({ language = "python", source }) => ({ language, source })),
  ].filter((it) => it.language);
  let edits = 0;
  for (const { language, source } of programs) {
    for (const text of [source.replace(/ < (\w+)/g, " < $1 - 1"), `${source.slice(0, source.length * 0.6)}“é”`]) {
      edits += await startSearch(language, text, [], "index");
      for (const { source: written } of allBatches()) assert.ok(written.length > 0);
    }
  }
  assert.ok(edits > 10_000);
});

test("every mistake in the table has a sentence", () => {
  const table = readdirSync("fix/src/table")
    .map((it) => readFileSync(`fix/src/table/${it}`, "utf8"))
    .join();
  const named = table.matchAll(/(?:Edit::\w+\(|add\(|moved\(\s*program,)\s*"([a-z-]+)"/g);
  const mistakes = new Set(Array.from(named, ([, name]) => name));
  const sentences = readFileSync(`${FOLDER}/en.ftl`, "utf8").split("fix-why")[1];
  assert.ok(mistakes.size > 35);
  assert.deepEqual(
    [...mistakes].filter((it) => !sentences.includes(`.${it} =`)),
    [],
  );
});
