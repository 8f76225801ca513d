// The displayed programs: picks the lines of a template that belong to one variant.

import type Template from "*?listing";
import { lookUp } from "../../locales";
import common from "./common.txt?listing";

export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust", "pseudocode"] as const;
export type Language = (typeof LANGUAGES)[number];
/** A problem's program, in each language that it has. */
export type Templates = Partial<Record<Language, typeof Template>>;

/**
 * What a line does. `start` is the first line of the recursive function. `helper` is the first line of any other
 * function that holds a `mistake`, and that function's name is the last word before its first "(".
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
