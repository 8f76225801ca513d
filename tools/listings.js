// A Vite plugin: `import lines from "./programs/queens.py?listing"` parses and colours a program,
// so that the page needs no tokeniser. www/panels/code/listing.ts then picks one variant's lines.
//
// The notation, in every language:
//
//   code  ?first          keep this line if the name `first` is set
//   code  ?slope|scan     ... if either is set; ?!slope|scan if neither is; several ? must all hold
//   code  @place          an anchor; @mistake:no-undo is one only if `no-undo` is set
//   %if a|b, %else, %end  the same conditions, for a block
//   %let name text        sets a name; from here on, $name stands for the text
//   %text name            sets a name to the lines of code that follow, up to the next directive
//   code  # {id}          a comment, which is the locale's message `comment-id`
//   ⟨id a; b⟩             a phrase of pseudocode, which is the message `pseudocode-id` with the arguments a and b
//   %% remark             never displayed
//
// A file is coloured as the language that its extension names. In a .txt file, a line is coloured as the language that
// its conditions name, or else as pseudocode. Each keyword of pseudocode is a message too, such as `pseudocode-if`.
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import Prism from "prismjs";
import loadLanguages from "prismjs/components/index.js";

const SUFFIX = "?listing";

loadLanguages(["python", "java", "cpp", "rust"]);

/** @type {Record<string, Prism.Grammar | undefined>} */
const GRAMMARS = {
  ".py": Prism.languages.python,
  ".java": Prism.languages.java,
  ".cpp": Prism.languages.cpp,
  ".js": Prism.languages.javascript,
  ".rs": Prism.languages.rust,
};

const PSEUDOCODE = {
  comment: /\/\/.*/,
  string: /".*?"/,
  // `$none` is a blank, and no keyword.
  word: /(?<!\$)\b(?:procedure|if|then|and|or|not|for each|for|in|from|down to|to|while|do|continue|return|print|true|false|none)\b/,
  number: /\b\d+\b/,
};

/** The letter for each of Prism's token types that gets a colour. @type {Record<string, string>} */
const KINDS = {
  word: "w",
  keyword: "k",
  boolean: "k",
  directive: "k",
  number: "n",
  string: "s",
  char: "s",
  comment: "c",
};

/** Wraps each coloured token, as in `‹kreturn› ‹n1›`. @param {Prism.TokenStream} stream @returns {string} */
function colour(stream, isColoured = false) {
  if (typeof stream === "string") return stream;
  if (Array.isArray(stream)) return stream.map((token) => colour(token, isColoured)).join("");
  const kind = isColoured ? undefined : KINDS[stream.type];
  return kind ? `‹${kind}${colour(stream.content, true)}›` : colour(stream.content, isColoured);
}

/** @param {string[]} conditions */
const grammarNamedIn = (conditions) =>
  Prism.languages[conditions.join(" ").match(/(?<!\S)(python|java|cpp)\b/)?.[1] ?? ""] ?? PSEUDOCODE;

/** @param {string} source @param {Prism.Grammar | undefined} grammar */
function compile(source, grammar) {
  /** The conditions of the open blocks. @type {string[]} */
  const blocks = [];
  /** The name and conditions of the `%text` that is open. @type {{ name: string, conditions: string[] } | undefined} */
  let text;
  const lines = [];
  for (const line of source.trimEnd().split(/\r?\n/)) {
    const [, code = "", tags = ""] = line.match(/^(.*?)((?:\s+[?@][\w!|:-]+)*)$/) ?? [];
    const [, directive, word = "", rest = ""] = code.match(/^%(%|\w+) ?(\S*) ?(.*)$/) ?? [];
    const tagged = (/** @type {string} */ sign) =>
      tags.split(/\s+/).flatMap((tag) => (tag.startsWith(sign) ? [tag.slice(1)] : []));
    if (directive) text = directive === "text" ? { name: `+${word}`, conditions: tagged("?") } : undefined;
    if (directive === "if") {
      blocks.push(word);
    } else if (directive === "else" || directive === "end") {
      const condition = blocks.pop();
      if (!condition) throw new Error(`%${directive} has no %if`);
      if (directive === "else") blocks.push(`!${condition}`.replace("!!", ""));
    } else if (directive && !["let", "text", "%"].includes(directive)) {
      throw new Error(`%${directive} is not a directive`);
    } else if (!directive || directive === "let") {
      const conditions = [...blocks, ...(text?.conditions ?? []), ...tagged("?")];
      const coloured = colour(Prism.tokenize(directive ? rest : code, grammar ?? grammarNamedIn(conditions)));
      const entry = [coloured, conditions.join(" "), tagged("@").join(" "), text?.name ?? word];
      while (entry.length > 2 && !entry.at(-1)) entry.pop();
      lines.push(entry);
    }
  }
  if (blocks.length > 0) throw new Error(`%if ${blocks.at(-1)} has no %end`);
  return lines;
}

/** @returns {import("vite").Plugin} */
export function listings() {
  return {
    name: "listings",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const file = id.slice(0, -SUFFIX.length);
      this.addWatchFile(file);
      const lines = compile(readFileSync(file, "utf8"), GRAMMARS[extname(file)]);
      // A browser reads JSON several times faster than it compiles the same data as script.
      return { code: `export default JSON.parse(${JSON.stringify(JSON.stringify(lines))});`, moduleType: "js" };
    },
  };
}
