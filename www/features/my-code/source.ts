// Takes a program out of what it was copied with: a Markdown text with fences, a notebook, or line numbers.
import { languageOf } from "../../engine/core";
import { isRunnable } from "./entry/languages";
import { withoutLineNumbers } from "./line-numbers";

const FENCED = /^([ \t]*)(`{3,}|~{3,})[ \t]*([\w+#-]*)[^\n`]*\n(.*?)(?:^[ \t]*\2[`~]*[ \t]*$|(?!.))/gms;
const NOT_CODE = /^(text|txt|output|console|bash|sh|shell|json|plaintext)$/i;

function fromNotebook(text: string): string | undefined {
  if (!/^\s*{/.test(text) || !text.includes('"cell_type"')) return undefined;
  try {
    const { cells } = JSON.parse(text) as { cells: { cell_type: string; source: string | string[] }[] };
    const code = cells.filter(({ cell_type }) => cell_type === "code").map(({ source }) => [source].flat().join(""));
    // A line that starts with % or ! is a command to the notebook, and not Python.
    return `${code.join("\n\n").replace(/^([ \t]*)(?=%%?\w|![a-z])/gm, "$1# ")}\n`;
  } catch {
    return undefined;
  }
}

function fromMarkdown(text: string): string | undefined {
  const blocks = Array.from(text.matchAll(FENCED)).filter(([, , , tag = ""]) => !NOT_CODE.test(tag));
  const before = text.slice(0, blocks[0]?.index);
  // A fence inside a docstring or a comment belongs to the program around it.
  const isQuoted = before.split(/"""|'''/).length % 2 === 0 || before.lastIndexOf("/*") > before.lastIndexOf("*/");
  const codes = blocks.map(([, indent = "", , tag, code = ""]) => {
    return { code: code.replace(new RegExp(`^${indent}`, "gm"), ""), tag, language: languageOf(code) };
  });
  // An article may give one program in several languages, or in several parts.
  const first = codes.find(({ language }) => isRunnable(language)) ?? codes.find((it) => it.language) ?? codes[0];
  const parts = codes.filter(
    (it) => it === first || (it.language ? it.language === first?.language : it.tag && it.tag === first?.tag),
  );
  return isQuoted || !first ? undefined : parts.map(({ code }) => code).join("\n");
}

export function programIn(pasted: string): string {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const code = fromNotebook(text) ?? fromMarkdown(text);
  const unnumbered = withoutLineNumbers(code ?? text);
  // The moves of a dry run may be numbered too, and must reach Check my answer as they are.
  return unnumbered && languageOf(unnumbered) ? unnumbered : (code ?? pasted);
}
