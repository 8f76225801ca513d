// The displayed programs: picks the lines of a file in programs/ that belong to one variant.
import type { By, Method, Mistake, Square, Stop } from "../engine/core.js";
import common from "./programs/common.txt?listing";
import pseudocode from "./programs/pseudocode.txt?listing";
import java from "./programs/Queens.java?listing";
import cpp from "./programs/queens.cpp?listing";
import javascript from "./programs/queens.js?listing";
import python from "./programs/queens.py?listing";
import rust from "./programs/queens.rs?listing";

export const LANGUAGES = ["python", "java", "cpp", "javascript", "rust", "pseudocode"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a line does. `start` is the first line of the recursive function. */
export type Anchor =
  "start" | "record" | "loop" | "blocked" | "reject" | "place" | "call" | "undo" | "fail" | "fault" | "mistake";

interface Variant {
  n: number;
  method: Method;
  stop: Stop;
  by: By;
  /** From 0, whatever `base` is. */
  given: readonly Readonly<Square>[];
  blocked: readonly Readonly<Square>[];
  mistake?: Mistake | undefined;
  base: 0 | 1;
  /** Ignored unless the method is `arrays`, without a mistake. */
  countOnly: boolean;
}

interface Token {
  text: string;
  kind?: "keyword" | "number" | "string" | "comment";
}

export interface Listing {
  lines: { tokens: Token[]; anchors: Anchor[] }[];
  source: string;
}

const TEMPLATES = { python, java, cpp, javascript, rust, pseudocode };
const KINDS = { k: "keyword", n: "number", s: "string", c: "comment" } as const;
const SQUARES_PER_LINE = 6;

function exists(language: Language, { method, mistake, given, blocked }: Variant): boolean {
  if (language === "python") return true;
  const methods = language === "java" ? ["arrays", "slope", "scan", "bitmask"] : ["arrays"];
  return methods.includes(method) && !mistake && given.length + blocked.length === 0;
}

/** The items of a Python list, on lines of their own if there are many. */
function tuples(squares: Variant["given"], base: number): string {
  const items = squares.map(([row, col]) => `(‹n${row + base}›, ‹n${col + base}›)`);
  if (items.length <= SQUARES_PER_LINE) return items.join(", ");
  return `${items.map((item, index) => `${index % SQUARES_PER_LINE ? " " : "\n    "}${item},`).join("")}\n`;
}

/** The names that a template starts with. A condition asks whether one is set. */
function settings(variant: Variant): Map<string, string> {
  const program = variant.mistake ?? variant.method;
  const names = {
    [program]: true,
    n: `‹n${variant.n}›`,
    first: variant.stop === "first",
    "by-column": variant.by === "column",
    "from-1": variant.base === 1,
    count: variant.countOnly && program === "arrays",
    given: tuples(variant.given, variant.base),
    blocked: tuples(variant.blocked, variant.base),
  };
  return new Map(Object.entries(names).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
}

function tokens(line: string): Token[] {
  return Array.from(line.matchAll(/‹(.)(.*?)›|[^‹]+/g), ([plain, kind, text = ""]) =>
    kind ? { text, kind: KINDS[kind as keyof typeof KINDS] } : { text: plain },
  );
}

/** The program that makes exactly this search, or nothing if the language lacks it. */
export function listing(language: Language, variant: Variant): Listing | undefined {
  if (!exists(language, variant)) return undefined;
  const names = settings(variant);
  const holds = (condition: string) =>
    !condition || condition.startsWith("!") !== condition.split(/[!|]/).some((name) => names.has(name));

  const lines: Listing["lines"] = [];
  for (const [template, conditions, tags = "", name] of [...common, ...TEMPLATES[language]]) {
    if (!conditions.split(" ").every(holds)) continue;
    const text = template.replace(/\$(\w+)/g, (unknown, key) => names.get(key) ?? unknown);
    if (name) {
      names.set(name, text);
      continue;
    }
    const anchors = tags.split(" ").flatMap((tag) => {
      const [anchor, condition = ""] = tag.split(":");
      return anchor && holds(condition) ? [anchor as Anchor] : [];
    });
    lines.push(...text.split("\n").map((line) => ({ tokens: tokens(line), anchors })));
  }
  return { lines, source: lines.map((line) => `${line.tokens.map(({ text }) => text).join("")}\n`).join("") };
}
