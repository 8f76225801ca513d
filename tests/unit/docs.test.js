// Checks the manual against the page. tests/node/docs.test.js checks it against the package.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { messagesOf } from "../../tools/messages.js";
import { readLink } from "../../www/app/link";
import { DEFAULTS } from "../../www/app/settings";
import { firstDifference, firstWrongSize, homeworkVariant } from "../../www/engine/core";
import { readHandIn } from "../../www/features/homework/hand-in";
import { markHandIn } from "../../www/features/homework/marking";
import { t } from "../../www/locales";
import { MISTAKES } from "../../www/problems/queens/methods";
import { read } from "./support.js";

const PAGES = readdirSync(new URL("../../docs", import.meta.url)).filter((file) => file.endsWith(".md"));
const MANUAL = ["README.md", "README.zh.md", ...PAGES.map((page) => `docs/${page}`)].map(read).join("\n");

/** The groups of each match. There must be one, so that a change of layout cannot leave a test with no cases. */
function found(text, pattern) {
  const all = Array.from(text.matchAll(pattern), (match) => match.slice(1));
  expect(all, String(pattern)).not.toEqual([]);
  return all;
}

test("every link opens with no message, and has only keys that the page knows", () => {
  for (const [link] of found(MANUAL, /[#&]([a-z]+=[\w.,=&;-]+)/g)) {
    expect(readLink(link).notices, link).toEqual([]);
    for (const [key] of found(link, /([a-z]+)=/g)) expect({ ...DEFAULTS, step: 0 }, link).toHaveProperty(key);
  }
});

test("the tables of keys have every key, and no other", () => {
  const [[tables]] = found(read("docs/reference.md"), /^## Link keys$(.*?)^## /gms);
  const keys = found(tables, /^\| (`.+?) \|/gm).flatMap(([cell]) => found(cell, /`(.+?)`/g).flat());
  expect(keys.sort()).toEqual([...Object.keys(DEFAULTS), "step", "climb"].sort());
});

test("every label in bold is the page's", () => {
  const labels = found(messagesOf("en"), /^(?:(?: +\.)?[\w-]+ =| +\*?\[\w+\]) (.+?)\s*$/gm).flat();
  // The manual quotes only the part of this label before its colon.
  labels.push("Top bar");
  // Bold text with a full stop is a lead-in of the manual, and not a label.
  const bold = found(MANUAL, /\*\*([A-Z][^*.]+)\*\*/g).flatMap(([words]) => words.replace(/\s+/g, " ").split(" > "));
  expect(bold.filter((label) => !labels.includes(label))).toEqual([]);
});

test("the table of bugs has their numbers, names and first differences", () => {
  const rows = found(read("docs/practise.md"), /^\| (\d) +\| `(.+?)` +\| (.+?) +\| (?:step|never; \D+) (\d+)/gm);
  const shownAt = (mistake) => firstDifference({ n: 4, mistake }) ?? firstWrongSize({ n: 4, mistake });
  expect(rows).toEqual(
    MISTAKES.map((mistake, index) => [index + 1, mistake, t(`mistake-${mistake}`), shownAt(mistake)].map(String)),
  );
});

test("the homework's lengths are as the manual says, and its file can be marked", () => {
  const manual = read("docs/homework.md");
  for (const [length, ...stated] of found(manual, /^\| (\w+) +\| (\d)×\d +\| (\d+) +\| (\d+) +\| (\d)×/gm)) {
    const { n, moves, among, puzzleSize } = homeworkVariant(length.toLowerCase(), "row", 482130, "s007");
    expect(stated.map(Number)).toEqual([n, moves, among, puzzleSize]);
  }
  const [[file]] = found(manual, /^```json(.*?)```/gms);
  expect(markHandIn(readHandIn(file), DEFAULTS).tasks).toHaveLength(2);
});
