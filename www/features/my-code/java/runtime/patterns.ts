// Runs Java's regular expressions as JavaScript's, where the two agree.
import { arrayOf, type JavaArray } from "./arrays";
import { Unsupported } from "./objects";
import type { JavaString } from "./program";

const SPACES = " \\t-\\r";
const ESCAPE = String.raw`\\(?:u[\da-fA-F]{4}|[dDwWstnrf]|[^\da-zA-Z])`;
/** One piece of a pattern that means the same in both languages, or that `SAME` puts in JavaScript's words. */
const PIECE = new RegExp(
  String.raw`${ESCAPE}|\\[SbB]|\[\^?(?:${ESCAPE}|&(?!&)|[^[\]\\&])+\]|\((?:\?(?:[:=!]|<[=!])|(?!\?))|\{\d+(?:,\d*)?\}|[^[\\({]`,
  "gy",
);
const SAME: Record<string, string> = {
  "\\s": `[${SPACES}]`,
  "\\S": `[^${SPACES}]`,
  ".": "[^\\n\\r\\u0085\\u2028\\u2029]",
  $: "(?=\\n?$)",
};

const compiled = new Map<string, RegExp>();

function expressionOf(pattern: string, isWhole: boolean): RegExp {
  const key = `${isWhole} ${pattern}`;
  const known = compiled.get(key);
  if (known) return known;
  const [pieces, refusal] = [pattern.match(PIECE) ?? [], new Unsupported(`Pattern("${pattern}")`)];
  if (pieces.join("") !== pattern) throw refusal;
  const inClass = (piece: string): string => piece.replace(/\\./g, (it) => (it === "\\s" ? SPACES : it));
  const source = pieces.map((piece) => SAME[piece] ?? inClass(piece)).join("");
  try {
    const made = isWhole ? new RegExp(`^(?:${source})$`) : new RegExp(source, "g");
    compiled.set(key, made);
    return made;
  } catch {
    throw refusal;
  }
}

export const matches = ({ text }: JavaString, pattern: JavaString): boolean =>
  expressionOf(pattern.text, true).test(text);

export function matchesIn({ text }: JavaString, pattern: JavaString): JavaArray {
  const found = [...text.matchAll(expressionOf(pattern.text, false))];
  return arrayOf(
    "[I",
    found.flatMap(({ index, 0: match }) => [index, index + match.length]),
  );
}

export function hasProperty(letter: number, { text }: JavaString): boolean {
  const expression = compiled.get(text) ?? new RegExp(`\\p{${text}}`, "u");
  compiled.set(text, expression);
  return expression.test(String.fromCharCode(letter));
}
