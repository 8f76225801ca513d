// tsc checks each message that is named in full. These tests cover the ids that are put together as the page runs.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { argumentsOf } from "../../tools/messages.js";
import { PROBLEM_KEYS, SCREEN_KEYS } from "../../www/app/settings";
import { PROBLEMS } from "../../www/problems";
import { read } from "./support.js";

const catalogue = read("www/locales/en.ftl");
const messages = new Map(argumentsOf(catalogue).map(({ id, names }) => [id, names]));
const declarations = read("www/engine/generated/queenstep.d.ts").replace(/\/\*.*?\*\//gs, "");

/** The code and the fields of each variant of one of the engine's types. */
function variantsOf(type) {
  const [, union] = new RegExp(`^export type ${type} = (.*?);$`, "ms").exec(declarations);
  if (!union.includes("{")) return union.split(" | ").flatMap(variantsOf);
  return Array.from(union.matchAll(/\{ code: "([\w-]+)"(.*?)\}/gs), ([, code, fields]) => ({
    code,
    fields: fields.match(/\w+(?=\??:)/g) ?? [],
  }));
}

/** Only a caller of the package can meet these: the page builds its own arguments, and keeps to each limit. */
const NOT_MET = [
  ...[...variantsOf("InputError"), ...variantsOf("SearchError")].map(({ code }) => code),
  "survey-needs-empty-board",
];
/** What colouring adds, to count from the book's base. */
const ADDED = { "unknown-vertex": ["first", "last"] };

const CODED = [
  ...variantsOf("Refusal")
    .filter(({ code }) => !NOT_MET.includes(code))
    .map(({ code, fields }) => [`error-${code}`, [...fields, ...(ADDED[code] ?? [])]]),
  ...variantsOf("Note").map(({ code, fields }) => [`note-${code}`, fields]),
];

test("each error and note that the page can meet has a message", () => {
  const ids = CODED.map(([id]) => id);
  expect(ids).toEqual(
    expect.arrayContaining(["error-bad-size", "error-edge-loop", "error-text-no-board", "note-mark"]),
  );
  expect(ids.filter((id) => !messages.has(id))).toEqual([]);
});

test("the message of an error or note uses only arguments that the engine gives", () => {
  const unknown = CODED.flatMap(([id, fields]) =>
    (messages.get(id) ?? []).filter((name) => !fields.includes(name)).map((name) => `${id}: $${name}`),
  );
  expect(unknown).toEqual([]);
});

const textOf = (files) =>
  readdirSync(new URL("../../www", import.meta.url), { recursive: true })
    .filter((path) => files.test(path) && !path.includes("generated"))
    .map((path) => read(`www/${path}`))
    .join("\n");
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);

const programs = textOf(/programs[\\/]\w+\.\w+$/);
/** Python's `//` divides, and is followed by more code. */
const comments = found(programs, /^(?!%%)(?:.*\s)?(?:#|\/\/) (?!n \+)(.*?)(?:\s+[?@]\S+)*$/gm);
const commentIds = found(comments.join(), /\{(\$?[\w-]+)\}/g)
  .flatMap((id) => (id.startsWith("$") ? found(programs, new RegExp(`^%let ${id.slice(1)} (\\S+)`, "gm")) : id))
  .map((id) => `comment-${id}`);

test("each comment of a listing is a message", () => {
  expect(comments.length).toBeGreaterThan(40);
  expect(comments.filter((comment) => !/^(\{[$\w-]+\})+$/.test(comment))).toEqual([]);
  expect(commentIds.filter((id) => !messages.has(id))).toEqual([]);
});

test("no message is unused", () => {
  const source = textOf(/\.tsx?$/);
  const named = new Set([...found(source, /"([\w.-]+)"/g), ...found(catalogue, /\{ ([\w.-]+) \}/g), ...commentIds]);
  // A gap in an id is filled with a string or a key of the page or of the engine.
  const fillers = new Set([...named, ...found(declarations, /"([\w-]+)"/g), ...found(source, /(\w+):/g)]);
  const patterns = found(source, /`((?:[\w.-]|\$\{[^}`]*\})+)`/g)
    .map((template) => template.split(/\$\{.*?\}/))
    .filter((parts) => parts.length === 2 && /\w/.test(parts.join("")));
  // A list of options names each one, and its note, after its own id.
  const lists = found(source, /<Options\s[^>]*?\bid="([\w-]+)"/g);
  patterns.push(...lists.flatMap((id) => ["", ".note"].map((end) => [`${id}-`, end])));
  const isBuilt = (id) =>
    patterns.some(
      ([start, end]) =>
        id.startsWith(start) && id.endsWith(end) && fillers.has(id.slice(start.length, id.length - end.length)),
    );
  const isOption = (id) =>
    Object.entries({ ...PROBLEM_KEYS, ...SCREEN_KEYS }).some(
      ([name, key]) => id.startsWith(`${name}-`) && key.read(id.slice(name.length + 1)) !== null,
    );
  const ofProblem = new RegExp(`^(any|${Object.keys(PROBLEMS).join("|")})-`);
  function isUsed(id) {
    if (named.has(id) || isBuilt(id) || isOption(id)) return true;
    if (/\.(rest|option)$/.test(id)) return isUsed(id.replace(/\.\w+$/, ""));
    return ofProblem.test(id) && isUsed(id.replace(ofProblem, ""));
  }
  expect(["queens-never-said", "error-never-met", "method-arrays.unread"].filter(isUsed)).toEqual([]);
  expect([...messages.keys()].filter((id) => !isUsed(id))).toEqual([]);
});
