// Turns what a student has typed into a source that tree-sitter can parse. Every line stays on its line.
import type { ClangLanguage } from "../bundle-data";
import { type Clang, preprocess } from "../compiler/commands";

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'/g;
/** Tree-sitter understands a source with these directives as it is. Keeping a constant's name also reads better. */
const SIMPLE_DIRECTIVE = /^\s*#\s*(include|pragma|define\s+\w+\s+\(?[-+]?\d[\w.]*\)?\s*$)/;

/** A word processor or a Chinese keyboard puts these in place of plain signs. Normalising finds the others. */
const PLAIN_SIGNS: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "–": "-",
  "−": "-",
  "\u200b": " ",
  "\ufeff": " ",
};

/** Replaces the comments and the insides of literals with spaces, so that a pattern finds only code. */
export const codeOf = (source: string): string =>
  source.replace(COMMENT_OR_LITERAL, (found) => found.replace(found.startsWith("/") ? /./g : /[^"'\n]/g, " "));

/** Replaces each match of a pattern in the code, leaving comments and literals alone. */
function replaceInCode(source: string, pattern: RegExp, replace: (found: RegExpExecArray) => string): string {
  let [text, at] = ["", 0];
  for (const found of codeOf(source).matchAll(pattern)) {
    text += source.slice(at, found.index) + replace(found);
    at = found.index + found[0].length;
  }
  return text + source.slice(at);
}

/** Expands the program's own macros. The headers are left out meanwhile, as their text would bury the program's. */
async function withMacrosExpanded(clang: Clang, source: string, language: ClangLanguage): Promise<string> {
  const expanded = await preprocess(clang, language, source.replace(/^[ \t]*#\s*include/gm, "#pragma __q_include"));
  // Compiling the source will report the same error.
  if (expanded === undefined) return source;
  const lines = source.split("\n").map(() => "");
  let at = 0;
  for (const line of expanded.split("\n")) {
    const marked = /^# (\d+) "/.exec(line)?.[1];
    if (marked) at = Number(marked) - 1;
    else if (at++ < lines.length) lines[at - 1] += line.replace("#pragma __q_include", "#include");
  }
  return lines.join("\n");
}

/** Writes the `int` that old C leaves out before a function, and that g++ lets a program leave out before `main`. */
function withReturnTypes(source: string, language: ClangLanguage): string {
  const code = codeOf(source);
  const isOutermost = (at: number): boolean =>
    code.slice(0, at).split("{").length === code.slice(0, at).split("}").length;
  const heads = /(?=\b(\w+)\s*\([^;{}()]*\)\s*{)(?<=(?:^|[;}]|#.*\n)\s*)/g;
  const typed = replaceInCode(source, heads, ({ 1: name, index }) =>
    (name === "main" || language === "c") && isOutermost(index) ? "int " : "",
  );
  // In WebAssembly a `main` of another type cannot be called.
  return replaceInCode(typed, /\bvoid(?=\s+main\s*\()/g, () => "int ");
}

export async function prepare(clang: Clang, typed: string, language: ClangLanguage): Promise<string> {
  // Windows ignores the case of a file's name.
  const lines = typed.replace(/\r\n?/g, "\n").replace(/(#\s*include\s*[<"])windows\.h/gi, "$1windows.h");
  const source = replaceInCode(
    lines,
    /[\u00a0\u2000-\u202f\u2212\u3000\ufeff-\uff5e]/g,
    ([sign]) => PLAIN_SIGNS[sign] ?? sign.normalize("NFKC"),
  );
  const hasMacros = codeOf(source)
    .split("\n")
    .some((line) => /^\s*#/.test(line) && !SIMPLE_DIRECTIVE.test(line));
  return withReturnTypes(hasMacros ? await withMacrosExpanded(clang, source, language) : source, language);
}

/** Returns the first line that uses `long`, which has 32 bits here and 64 on most other machines. */
export function lineWithLong(source: string): number | undefined {
  const type = /(?<!\blong\s+(?:(?:un)?signed\s+|int\s+)?)\blong\b(?!\s+(?:\w+\s+)?(?:long|double)\b)/;
  const at = codeOf(source).search(new RegExp(`${type.source}|\\b\\d+[uU]?[lL][uU]?\\b|\\bU?LONG_M(AX|IN)\\b`));
  return at < 0 ? undefined : source.slice(0, at).split("\n").length;
}
