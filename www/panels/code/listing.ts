// Makes the program that is displayed, by picking those lines of a template that suit the settings.

import type compiled from "*?listing";
import { addCatalogue, type Catalogue, lookUp } from "../../locales";
import { lettersIn } from "../../ui/letters";
import { chunks } from "../../ui/lists";
import common from "./common.txt?listing";

export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust", "pseudocode"] as const;
export type ListingLanguage = (typeof LANGUAGES)[number];
export type Template = typeof compiled;
/** A program, in each language that it has. */
export type Templates = Partial<Record<ListingLanguage, Template>>;

/**
 * An anchor is a tag that says what a line does. `start` is the first line of the recursive function. `helper` is the
 * first line of any other function that holds a `mistake`, and that function's name is the last word before its first
 * "(". `pass` passes on the `True` that the recursive call returned, in a program that has a separate line for that.
 * `omission` marks a `mistake` whose own line is right, but after which lines are missing.
 */
export type Anchor =
  | "start"
  | "record"
  | "loop"
  | "blocked"
  | "reject"
  | "place"
  | "call"
  | "pass"
  | "undo"
  | "fail"
  | "fault"
  | "mistake"
  | "omission"
  | "helper";

export interface CodeLine {
  tokens: { text: string; kind?: "keyword" | "number" | "string" | "comment" }[];
  anchors: Anchor[];
}

const KINDS = { k: "keyword", n: "number", s: "string", c: "comment" } as const;
const ITEMS_PER_LINE = 5;
const MAX_DIGITS_INLINE = 8;
const MAX_LIST_INLINE = 36;
const MAX_WRAPPED_LINE = 56;

export const sourceOf = (line: CodeLine | undefined): string => line?.tokens.map(({ text }) => text).join("") ?? "";

/**
 * Returns the last line of the function that starts at `first`. In a language with braces, that is the closing brace.
 */
function endOf(sources: string[], first: number): number {
  const indent = sources[first]?.search(/\S/) ?? 0;
  const after = sources.findIndex(
    (source, index) => index > first && /\S/.test(source) && source.search(/\S/) <= indent,
  );
  if (sources[after]?.trim() === "}") return after;
  return sources.slice(0, after < 0 ? undefined : after).findLastIndex((source) => source.trim());
}

/**
 * A line with more characters than this may wrap. To fit it in a narrow box would make all the type too small to read.
 */
const LONG_LINE = 48;

interface Extent {
  /** How many rows the lines may take. A blank line takes half a row, and a long one takes two. */
  rows: number;
  /** The length of the longest line. */
  columns: number;
}

const startOf = (lines: CodeLine[]): number => lines.findIndex(({ anchors }) => anchors.includes("start"));

/** Returns only the recursive function, followed by the functions `place` and `undo`. */
export function solveAndHelpers(lines: CodeLine[]): CodeLine[] {
  const sources = lines.map(sourceOf);
  const helpers = [/\p{L} place\(/u, /\p{L} undo\(/u].map((head) => sources.findIndex((source) => head.test(source)));
  return [startOf(lines), ...helpers]
    .filter((first) => first >= 0)
    .flatMap((first) => [...lines.slice(first, endOf(sources, first) + 1), { tokens: [], anchors: [] }]);
}

/** Returns the extent of the recursive function, or with `all` of every line from its start on. */
export function extentOf(lines: CodeLine[], part: "function" | "all"): Extent {
  const [sources, first] = [lines.map(sourceOf), startOf(lines)];
  const shown = sources.slice(first, part === "all" ? undefined : endOf(sources, first) + 1);
  const widths = shown.map(lettersIn);
  const rows = widths.reduce((sum, width) => sum + (width === 0 ? 0.5 : width > LONG_LINE ? 2 : 1), 0);
  return { rows, columns: Math.max(...widths) };
}

/** Writes a number with the markup that colours it in a template. */
export const literal = (value: number): string => `‹n${value}›`;

const wrapped = (items: string[], perLine = ITEMS_PER_LINE): string =>
  `${items.map((item, index) => `${index % perLine ? " " : "\n    "}${item},`).join("")}\n`;

/** Returns how many of these texts fit on a line of a list. */
const perLineOf = (texts: string[]): number =>
  Math.max(1, Math.min(ITEMS_PER_LINE, Math.floor(MAX_WRAPPED_LINE / (Math.max(...texts.map(lettersIn)) + 2))));

/** Writes the items of a list of pairs. A long list is spread over several lines. */
export function pairs(all: number[][], base: number, [open, close]: string = "()"): string {
  const items = all.map((pair) => `${open}${pair.map((value) => literal(value + base)).join(", ")}${close}`);
  if (
    all
      .flat()
      .map((value) => value + base)
      .join("").length <= MAX_DIGITS_INLINE
  )
    return items.join(", ");
  return wrapped(items);
}

/** Writes the items of a list of numbers or of strings. A long list is spread over several lines. */
export function literals(all: (number | string)[]): string {
  const plain = all.map((item) => JSON.stringify(item));
  const coloured = all.map((item, index) => (typeof item === "number" ? literal(item) : `‹s${plain[index]}›`));
  return plain.join(", ").length <= MAX_LIST_INLINE ? coloured.join(", ") : wrapped(coloured, perLineOf(plain));
}

/** Writes a list as a comment, on as many lines as it needs. */
export const commented = (all: string[], language: ListingLanguage): string =>
  chunks(all, perLineOf(all))
    .map((line) => `‹c${language === "python" ? "#" : "//"} ${line.join(", ")}›`)
    .join("\n");

const translated = (comment: string): string =>
  comment.replace(/\{([\w-]+)\}/g, (written, id) => lookUp(`comment-${id}`) ?? written);

const PSEUDOCODE: Catalogue = import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true });

function pseudocodeText(id: string, [first, second]: string[] = []): string {
  addCatalogue(PSEUDOCODE);
  return lookUp(`pseudocode-${id}`, { first, second }) ?? id;
}

/** Puts the keywords and phrases of a template's pseudocode into the page's language. */
const worded = (code: string): string =>
  code
    .replace(/‹w(.*?)›/g, (_, word) => `‹k${pseudocodeText(word.replace(" ", "-"))}›`)
    .replace(/⟨(\w+) ?(.*?)⟩/g, (_, id, args) => pseudocodeText(id, args.split("; ")));

function tokens(line: string): CodeLine["tokens"] {
  return Array.from(line.matchAll(/‹(.)(.*?)›|[^‹]+/g), ([plain, kind, text = ""]) =>
    kind ? { text: kind === "c" ? translated(text) : text, kind: KINDS[kind as keyof typeof KINDS] } : { text: plain },
  );
}

/**
 * Returns the lines of a template whose conditions hold, with each `$name` replaced by its value. `given` holds the
 * names that are set at the start. A condition asks whether a name is set, and a name whose value is `false` is not.
 */
export function fill(template: Template, given: Record<string, string | boolean>): CodeLine[] {
  const names = new Map(Object.entries(given).filter(([, value]) => value !== false));
  const holds = (condition: string) =>
    !condition || condition.startsWith("!") !== condition.split(/[!|]/).some((name) => names.has(name));

  const lines: CodeLine[] = [];
  for (const [code, conditions, tags = "", name] of [...common, ...template]) {
    if (!conditions.split(" ").every(holds)) continue;
    const text = worded(code).replace(/\$(\w+)/g, (unknown, key) => String(names.get(key) ?? unknown));
    if (name) {
      const key = name.replace("+", "");
      names.set(key, key !== name && names.has(key) ? `${names.get(key)}\n${text}` : text);
      continue;
    }
    const anchors = tags.split(" ").flatMap((tag) => {
      const [anchor, condition = ""] = tag.split(":");
      return anchor && holds(condition) ? [anchor as Anchor] : [];
    });
    const indented = text.replaceAll("\n", `\n${/^ */.exec(text)}`);
    lines.push(...indented.split("\n").map((line) => ({ tokens: tokens(line), anchors })));
  }
  return lines;
}
