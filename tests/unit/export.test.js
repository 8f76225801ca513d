import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { skipWithoutChineseTex } from "../../tools/install.js";
import { messageOf } from "../../www/app/errors";
import { change, link, notices, problem, run } from "../../www/app/state";
import { solutionsFile, tableFile, treeFile } from "../../www/features/handouts/files";
import { printSheet } from "../../www/features/handouts/print/sheets";
import { chooseScope, refusal, startExport } from "../../www/features/handouts/state";
import { TABLES } from "../../www/features/handouts/tables";
import { t } from "../../www/locales";
import { sourceOf } from "../../www/panels/code/listing";
import { PROBLEMS } from "../../www/problems";
import { columnsOf, rowOf } from "../../www/problems/dry-run";
import { bugNumber, METHOD_NAMES, MISTAKES } from "../../www/problems/queens/methods";
import { COLOURINGS, graphLink, openAfresh } from "./support.js";

const WRITERS = { svg: treeFile, worksheet: printSheet, tex: tableFile, csv: tableFile, md: tableFile };
const write = (format, whole, cancel = new AbortController().signal) =>
  (WRITERS[format] ?? solutionsFile)(format, whole, cancel);

const textOf = (format, rows, title) => [...TABLES[format](rows, title)].join("");

test("no cell becomes a formula or breaks its table", () => {
  expect(textOf("csv", [["=1", "+1", "-1", "@a", "\t1", 'a"b']]).trim()).toBe(`"'=1","'+1","'-1","'@a","'\t1","a""b"`);
  expect(textOf("md", [["a|b"]], "")).toContain("| a\\|b |");
  expect(textOf("tex", [["a&b%"]], "#1")).toMatch(/\{\\#1\}.*a\\&b\\%/s);
});

test.each([
  ["n=8", "whole", "svg", "15,721 nodes, and the limit is 1,000. Try the first solution only, a smaller n or"],
  ["n=8", "whole", "tex", "17,868 rows, and the limit is 2,000. Try “Place and undo”, the first"],
  ["n=8&stop=first", "whole", "worksheet", "982 rows, and the limit is 400. Try “Place and undo”, a smaller"],
  ["n=20&step=30000", "step", "csv", "30,000 rows, and the limit is 20,000. Try “Place and undo” or an earlier"],
  ["n=8&detail=summary", "whole", "tex", "2,792 rows, and the limit is 2,000. Try the first solution only"],
  ["n=8&detail=moves", "whole", "tex", "4,204 rows, and the limit is 2,000. Try “Summary”, the first"],
  ["n=11&detail=summary", "whole", "csv", "over 166,925 rows"],
  ["n=13&step=999999999", "whole", "json", "73,712 solutions, and the limit is 20,000."],
  ["n=32", "whole", "csv", "The end of this search is not known"],
  ["n=32&stop=first", "whole", "grids", "nor its size. Try a smaller n."],
  ["mistake=no-undo", "whole", "json", /\b(bug|mistake)\b/],
  ["", "step", "md", "no steps"],
  [
    graphLink(COLOURINGS.petersen),
    "whole",
    "svg",
    "1,615 nodes, and the limit is 1,000. Try the first solution only, a smaller graph",
  ],
])("#%s (%s) is refused as %s, until the scope changes", async (link, scope, format, message) => {
  const download = vi.spyOn(URL, "createObjectURL");
  openAfresh(link);
  chooseScope(scope);
  await startExport((whole, cancel) => write(format, whole, cancel));
  expect(refusal.value).toMatch(message);
  expect(download).not.toHaveBeenCalled();
  chooseScope(scope === "whole" ? "step" : "whole");
  expect(refusal.value).toBe(false);
});

test("colouring has its own dry run and solutions", async () => {
  openAfresh("problem=colouring&stop=first&step=2");
  const table = await write("md", false);
  expect(table.name).toBe("colouring-4-step-2-dry-run.md");
  expect((await table.text()).split("\n").slice(2)).toEqual([
    "| Step | Vertex | Choice | Action | State |",
    "| --- | --- | --- | --- | --- |",
    "| 1 | 0 | purple (0): first safe colour | Place | `[0, _, _, _]` |",
    "| 2 | 1 | purple (0): first colour | Reject: used by vertex 0 | `[0, _, _, _]` |",
    "",
  ]);
  expect(await (await write("json", true)).text()).toBe("[[0,1,0,1]]\n");
});

test.each(["stop=first", "n=7&base=1&method=forward", "problem=colouring&step=61"])(
  "the exported summary of #%s has the rows of the screen, numbered from 1",
  async (link) => {
    openAfresh(`detail=summary&${link}`);
    const whole = run.step.value === 0;
    const entries = run.entries("summary", 0, whole ? Infinity : run.step.value, 5000);
    const rows = entries.map((entry, index) => [String(index + 1), ...rowOf(problem.value, "summary", entry).cells]);
    const [title, , ...lines] = (await (await write("md", whole)).text()).split("\n");
    expect(lines[0]).toMatch(/^\| # \|/);
    expect([title, "", ...lines].join("\n")).toBe(
      textOf("md", [columnsOf(problem.value, true), ...rows], title.slice(2)),
    );
  },
);

test.each([
  ["csv", "text/csv"],
  ["md", "text/markdown"],
  ["tex", "application/x-tex"],
  ["json", "application/json"],
  ["grids", "text/plain"],
])("a %s file has its type", async (format, type) => {
  openAfresh("");
  expect((await write(format, true)).type).toBe(type);
});

test.each([
  ["n=12&method=slope&step=1", `queens [0${", _".repeat(11)}]`],
  ["problem=colouring&vertices=12&step=1", `[0${", _".repeat(11)}]`],
])("the State of #%s is written in full", async (link, state) => {
  openAfresh(link);
  for (const format of ["md", "csv"]) expect(await (await write(format, false)).text()).toContain(state);
});

test.each([
  ["n=3", "json", "[]"],
  ["n=2", "grids", "n = 2, no solutions"],
  ["problem=subset-sum&items=4,1,2&target=9", "vectors", "There is no solution."],
])("the solutions of #%s as %s say that there is none", async (link, format, content) => {
  openAfresh(link);
  expect((await (await write(format, true)).text()).trim()).toBe(content);
  expect(notices.value.join()).toContain("There is no solution");
});

test.each(Object.keys(PROBLEMS))("the title and the headings of %s start with a capital", async (name) => {
  openAfresh(`problem=${name}`);
  const [title, , headings] = (await (await write("md", true)).text()).split("\n");
  expect(title).toMatch(/^# [A-Z\d]/);
  expect(headings).toMatch(/^(\| [A-Z]\w* ){5}\|$/);
});

const SEARCHES = [
  ...METHOD_NAMES.flatMap((method) => [`method=${method}`, `method=${method}&by=column&stop=first`]),
  ...Object.keys(PROBLEMS).map((name) => `problem=${name}`),
];

test("in Chinese, no table has a word of English, and pseudocode has only the program's names", async () => {
  const NAMES =
    /^(solve|place|undo|n|m|i|k|v|[rcsd]|d[rc]|row|col|rows|columns|board|queens|count|directions|clashes|abs|isValid|Q|edges|items|used|safe|vertex|colour|path|slot|order|taken?|total|target|later|sum|min|\w+_\w+)$/;
  for (const link of SEARCHES) {
    openAfresh(`locale=zh&${link}&step=30`);
    expect((await (await write("md", false)).text()).match(/[A-Za-z]+/g), link).toBeNull();
    const words = problem.value.listing("pseudocode")?.flatMap((line) => sourceOf(line).match(/[A-Za-z]\w*/g) ?? []);
    expect(words?.filter((word) => !NAMES.test(word)) ?? [], link).toEqual([]);
  }
});

test("a name stays plain text in Markdown", async () => {
  openAfresh("problem=permutations&items=_a_,b&step=1");
  expect(await (await write("md", false)).text()).toContain(
    "| item \\_a\\_: first safe item | Place | `order [_a_, _]",
  );
});

test.skipIf(skipWithoutChineseTex()).each([
  ["pdflatex", "method=slope"],
  ["pdflatex", "problem=permutations&items=Zürich,a_b,Zürich,a2"],
  ["xelatex", "problem=hamiltonian&names=北京,α,Омск,D"],
  ["xelatex", "locale=zh&method=forward&detail=summary"],
  ["xelatex", "locale=zh&problem=subset-sum&detail=summary"],
])("%s compiles the table of #%s, and has every character of it", async (engine, link) => {
  openAfresh(link);
  const folder = mkdtempSync(join(tmpdir(), "queenstep-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "table.tex"), await (await write("tex", true)).text());
  execFileSync(engine, ["-halt-on-error", "-interaction=batchmode", "table.tex"], { cwd: folder });
  const log = readFileSync(join(folder, "table.log"), "utf8");
  expect(log).toContain("Output written on table.pdf");
  expect(log).not.toContain("Missing character");
});

test.each(MISTAKES)("no export or refusal names the hidden bug %s", async (mistake) => {
  const texts = [];
  for (const format of ["json", "grids", "vectors", "md", "csv", "tex"]) {
    openAfresh(`view=practise&activity=bug&mistake=${bugNumber(mistake)}&hide=1`);
    const words = async (file) => file.name + (await file.text());
    texts.push(await write(format, true).then(words, messageOf));
  }
  for (const changes of [{ n: 9 }, { method: "mrv" }, { by: "column" }, { given: [[0, 0]] }]) {
    expect(change(changes)).toBe(false);
    texts.push(...notices.value, link.value);
  }
  expect(texts[0]).toContain("Take the bug out first.");
  for (const name of [mistake, t(`mistake-${mistake}`)]) expect(texts.join()).not.toContain(name);
});
