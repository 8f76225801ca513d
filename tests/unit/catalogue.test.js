// tsc checks that each message that is named in full exists. These tests cover the ids that are put together as the
// page runs, and the folder that each message is in.
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { argumentsOf, cataloguesOf, messagesOf } from "../../tools/messages.js";
import { FEATURE_KEYS, PROBLEM_KEYS, SCREEN_KEYS } from "../../www/app/settings";
import { PROBLEMS } from "../../www/problems";
import { idsIn, read } from "./support.js";

const catalogue = messagesOf("en");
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
/** The arguments that a graph's problem adds to the engine's, so that a message can number vertices from the book's base. */
const ADDED = { "unknown-vertex": ["first", "last"] };

const CODED = [
  ...variantsOf("Refusal")
    .filter(({ code }) => !NOT_MET.includes(code))
    .map(({ code, fields }) => [`error-${code}`, [...fields, ...(ADDED[code] ?? [])]]),
  ...variantsOf("Note").map(({ code, fields }) => [`note-${code}`, fields]),
  ...variantsOf("ListError").map(({ code, fields }) => [`list-error-${code}`, fields]),
  ...variantsOf("ListNote").map(({ code, fields }) => [`list-note-${code}`, fields]),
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

const pathsOf = (files) =>
  readdirSync(new URL("../../www", import.meta.url), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => files.test(path) && !path.includes("generated"));
const textOf = (files) =>
  pathsOf(files)
    .map((path) => read(`www/${path}`))
    .join("\n");
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, match]) => match);

const programs = textOf(/problems\/.*programs\/\w+\.\w+$|blanks\.txt$/);
/** The comments of the listings. `// n +` is left out, because it is a division in Python. */
const comments = found(programs, /^(?!%%)(?:.*\s)?(?:#|\/\/) (?!n \+)(.*?)(?:\s+[?@]\S+)*$/gm);
const commentIds = found(comments.join(), /\{(\$?[\w-]+)\}/g)
  .flatMap((id) => (id.startsWith("$") ? found(programs, new RegExp(`^%let ${id.slice(1)} (\\S+)`, "gm")) : id))
  .map((id) => `comment-${id}`);

test("each comment of a listing is a message", () => {
  expect(comments.length).toBeGreaterThan(35);
  expect(comments.filter((comment) => !/^(\{[$\w-]+\})+$/.test(comment))).toEqual([]);
  expect(commentIds.filter((id) => !messages.has(id))).toEqual([]);
});

const [, keywords] = /word: .*\(\?:(.*)\)/.exec(read("tools/listings.js"));
const pseudocodeIds = [...keywords.replaceAll(" ", "-").split("|"), ...found(programs, /⟨(\w+)/g)].map(
  (id) => `pseudocode-${id}`,
);

test("each keyword and phrase of pseudocode is a message, and no other", () => {
  expect(new Set([...messages.keys()].filter((id) => id.startsWith("pseudocode-")))).toEqual(new Set(pseudocodeIds));
});

test("no message is unused", () => {
  const source = textOf(/\.tsx?$/);
  const named = new Set([
    ...found(source, /"([\w.-]+)"/g),
    ...found(catalogue, /\{ ([\w.-]+) \}/g),
    ...commentIds,
    ...pseudocodeIds,
  ]);
  // The `${}` in a template of an id may stand for any string or key in the source of the page or of the engine.
  const fillers = new Set([...named, ...found(declarations, /"([\w-]+)"/g), ...found(source, /(\w+):/g)]);
  // The crate in /fix names each kind of mistake.
  for (const file of readdirSync("fix/src/table"))
    for (const name of found(read(`fix/src/table/${file}`), /"([\w-]+)"/g)) fillers.add(name);
  const patterns = found(source, /`((?:[\w.-]|\$\{[^}`]*\})+)`/g)
    .map((template) => template.split(/\$\{.*?\}/))
    .filter((parts) => parts.length === 2 && /\w/.test(parts.join("")));
  // `<Options id="x">` uses the messages `x-OPTION` and `x-OPTION.note`.
  const lists = found(source, /<Options\s[^>]*?\bid="([\w-]+)"/g);
  patterns.push(...lists.flatMap((id) => ["", ".note"].map((end) => [`${id}-`, end])));
  const isBuilt = (id) =>
    patterns.some(
      ([start, end]) =>
        id.startsWith(start) && id.endsWith(end) && fillers.has(id.slice(start.length, id.length - end.length)),
    );
  const isOption = (id) =>
    Object.entries({ ...PROBLEM_KEYS, ...SCREEN_KEYS, ...FEATURE_KEYS }).some(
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

test("each message is in a catalogue that has been added by the time that it is used", () => {
  const catalogues = cataloguesOf("en");
  const folders = [...catalogues.keys()];
  const homes = new Map(folders.flatMap((folder) => idsIn(catalogues.get(folder)).map((id) => [id, folder])));
  const homeOf = (id) => (messages.has(id) ? homes.get(id.replace(/\..*/, "")) : undefined);
  /** The innermost folder with a catalogue that holds this path. The page's own catalogue is in locales/. */
  const folderOf = (path) =>
    folders
      .filter((folder) => `${path}/`.startsWith(`${folder}/`))
      .sort()
      .at(-1) ?? "locales";

  const uses = new Map(folders.map((folder) => [folder, found(catalogues.get(folder), /\{ ([\w.-]+) \}/g)]));
  const added = new Map(folders.map((folder) => [folder, ["locales", folder]]));
  for (const path of pathsOf(/\.tsx?$/)) {
    // A union of strings is a type, and uses no message.
    const [source, folder] = [read(`www/${path}`).replace(/"[\w.-]+"(\s+\| "[\w.-]+")+/g, ""), folderOf(path)];
    // A string of one word is taken for an id only in a call of `t`, because most such strings are something else.
    uses.get(folder).push(...found(source, /"(\w+[.-][\w.-]+)"/g), ...found(source, /\bt\((?:[^"()]*\? )?"(\w+)"/g));
    // `problemText` puts the problem's name or `any` before an id. That problem's own catalogue has been added.
    for (const id of found(source, /\b(?:problem|event)Text\([^,]+, "([\w.-]+)"/g)) {
      const ids = ["any", ...Object.keys(PROBLEMS)].map((name) => `${name}-${id}`);
      uses.get(folder).push(...ids.filter((id) => !homeOf(id)?.startsWith("problems/")));
    }
    // The page imports every problem, but a problem's catalogue is added only when that problem is first used.
    if (folder === "locales") continue;
    const imports = found(source, /^(?:import|export) (?!type )[^;]*? from "(\.[^"]*)"/gm);
    added.get(folder).push(...imports.map((target) => folderOf(posix.join(path, "..", target))));
  }
  const isAdded = (home, folder) =>
    added.get(folder).some((other) => home === other || home === `${other}/entry`) ||
    (folder.startsWith("features/") && home.startsWith("problems/"));
  const misplaced = [...uses].flatMap(([folder, ids]) =>
    ids.flatMap((id) => {
      const home = homeOf(id);
      return home && !isAdded(home, folder) ? `${folder} uses ${id}, which is in ${home}` : [];
    }),
  );
  expect([isAdded("features/compare", "features/compare/entry"), isAdded("problems/queens", "locales")]).toEqual([
    false,
    false,
  ]);
  expect([...new Set(misplaced)]).toEqual([]);
});
