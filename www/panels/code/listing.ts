// The displayed programs: picks the lines of a template that belong to one variant.

import type Template from "*?listing";
import { lookUp } from "../../locales";
import { lettersIn } from "../../ui/letters";
import common from "./common.txt?listing";

export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust", "pseudocode"] as const;
export type Language = (typeof LANGUAGES)[number];
/** A problem's program, in each language that it has. */
export type Templates = Partial<Record<Language, typeof Template>>;

/**
 * What a line does. `start` is the first line of the recursive function. `helper` is the first line of any other
 * function that holds a `mistake`, and that function's name is the last word before its first "(".
 * `pass` returns the `True` that the call before it gave, where that has a line of its own.
 * `omission` is a `mistake` that is right in itself: lines are missing after it.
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

export interface Line {
  tokens: { text: string; kind?: "keyword" | "number" | "string" | "comment" }[];
  anchors: Anchor[];
}

const KINDS = { k: "keyword", n: "number", s: "string", c: "comment" } as const;
const ITEMS_PER_LINE = 5;
const MAX_DIGITS_INLINE = 8;
const MAX_LIST_INLINE = 40;

export const sourceOf = (line: Line | undefined): string => line?.tokens.map(({ text }) => text).join("") ?? "";

/** The last line of the function that starts at `first`, which is its closing brace in a language that has one. */
function endOf(sources: string[], first: number): number {
  const indent = sources[first]?.search(/\S/) ?? 0;
  const after = sources.findIndex(
    (source, index) => index > first && /\S/.test(source) && source.search(/\S/) <= indent,
  );
  if (sources[after]?.trim() === "}") return after;
  return sources.slice(0, after < 0 ? undefined : after).findLastIndex((source) => source.trim());
}

/** A longer line wraps in a narrow box, rather than make all the type too small for a class to read. */
const LONG_LINE = 48;

interface Extent {
  /** How many rows they may take. A blank line takes half a row, and a long one two. */
  rows: number;
  /** The length of the longest. */
  columns: number;
}

const startOf = (lines: Line[]): number => lines.findIndex(({ anchors }) => anchors.includes("start"));

/** The recursive function, followed by the functions `place` and `undo` and by nothing else. */
export function solveAndHelpers(lines: Line[]): Line[] {
  const sources = lines.map(sourceOf);
  const helpers = [/\w place\(/, /\w undo\(/].map((head) => sources.findIndex((source) => head.test(source)));
  return [startOf(lines), ...helpers]
    .filter((first) => first >= 0)
    .flatMap((first) => [...lines.slice(first, endOf(sources, first) + 1), { tokens: [], anchors: [] }]);
}

/** The extent of the recursive function, or of all the lines from its start on. */
export function extentOf(lines: Line[], part: "function" | "all"): Extent {
  const [sources, first] = [lines.map(sourceOf), startOf(lines)];
  const shown = sources.slice(first, part === "all" ? undefined : endOf(sources, first) + 1);
  const widths = shown.map(lettersIn);
  const rows = widths.reduce((sum, width) => sum + (width === 0 ? 0.5 : width > LONG_LINE ? 2 : 1), 0);
  return { rows, columns: Math.max(...widths) };
}

/** A number as a template colours it. */
export const literal = (value: number): string => `‹n${value}›`;

const wrapped = (items: string[]): string =>
  `${items.map((item, index) => `${index % ITEMS_PER_LINE ? " " : "\n    "}${item},`).join("")}\n`;

/** The items of a list of pairs, on lines of their own if there are many. */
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

/** The items of a list of numbers, on lines of their own if there are many. */
export function numbers(all: number[]): string {
  if (all.join(", ").length <= MAX_LIST_INLINE) return all.map(literal).join(", ");
  return wrapped(all.map(literal));
}

const translated = (comment: string): string =>
  comment.replace(/\{([\w-]+)\}/g, (written, id) => lookUp(`comment-${id}`) ?? written);

function tokens(line: string): Line["tokens"] {
  return Array.from(line.matchAll(/‹(.)(.*?)›|[^‹]+/g), ([plain, kind, text = ""]) =>
    kind ? { text: kind === "c" ? translated(text) : text, kind: KINDS[kind as keyof typeof KINDS] } : { text: plain },
  );
}

/** `given` are the names that the template starts with. A condition asks whether one is set, and `false` is not. */
export function fill(template: typeof Template, given: Record<string, string | boolean>): Line[] {
  const names = new Map(Object.entries(given).filter(([, value]) => value !== false));
  const holds = (condition: string) =>
    !condition || condition.startsWith("!") !== condition.split(/[!|]/).some((name) => names.has(name));

  const lines: Line[] = [];
  for (const [code, conditions, tags = "", name] of [...common, ...template]) {
    if (!conditions.split(" ").every(holds)) continue;
    const text = code.replace(/\$(\w+)/g, (unknown, key) => String(names.get(key) ?? unknown));
    if (name) {
      names.set(name, text);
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
