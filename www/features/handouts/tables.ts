// Writes a table as Markdown, CSV, tab-separated text or LaTeX. In a dry run's table, the first row holds the names of
// the columns, and the last column holds the state.
import { t } from "../../locales";

/** Yields the text of a file in pieces, so that a long table can be written in slices. */
type Writer = (rows: string[][], title: string) => Generator<string>;

const md: Writer = function* ([names = [], ...rows], title) {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  // Underscores round a user's name would make it italic, and a program's tests may hold other marks of Markdown.
  const plain = (text: string): string => text.replace(/[_*`\\]|<(?=\S)|(?<=\])\(/g, "\\$&");
  yield `# ${plain(title)}\n\n${line(names)}${line(names.map(() => "---"))}`;
  for (const cells of rows) yield line([...cells.slice(0, -1).map(plain), `\`${cells.at(-1)}\``]);
};

/** Puts an apostrophe before a cell that starts like a formula, so that a spreadsheet does not run it. */
const asText = (cell: string): string => cell.replace(/^[=+\-@\t\r]/, "'$&");

/** Text is always quoted and a number never is, so that a reader of the file can tell them apart. */
const csvCell = (cell: string | number): string =>
  typeof cell === "number" ? String(cell) : `"${asText(cell).replaceAll('"', '""')}"`;

/** Excel takes a file for UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";

const csvLine = (cells: (string | number)[]): string => `${cells.map(csvCell).join(",")}\r\n`;

export const toCsv = (rows: (string | number)[][]): string => BYTE_ORDER_MARK + rows.map(csvLine).join("");

/** Puts the word "square" before a cell such as "(1, 2)", which a spreadsheet would read as a negative number. */
const namingSquares = (cells: string[]): string[] =>
  cells.map((at) => (at.startsWith("(") ? t("export-square", { at }) : at));

const csv: Writer = function* (rows) {
  yield BYTE_ORDER_MARK;
  for (const cells of rows) yield csvLine(namingSquares(cells));
};

/**
 * Returns tab-separated text for the clipboard. A spreadsheet pastes it as columns, and a word processor can turn it
 * into a table.
 */
export const toTsv = (rows: string[][]): string =>
  rows.map((cells) => `${namingSquares(cells).map(asText).join("\t")}\n`).join("");

const TEX_NAMES: Record<string, string> = {
  "\\": "backslash",
  "^": "asciicircum",
  "~": "asciitilde",
  "<": "less",
  ">": "greater",
  "|": "bar",
};
const texText = (words: string): string =>
  words.replace(/[_&%$#{}\\^~<>|]/g, (sign) => (TEX_NAMES[sign] ? `\\text${TEX_NAMES[sign]}{}` : `\\${sign}`));

/**
 * The start of a document for each engine. It takes the page's typeface if the TeX installation has it, and otherwise
 * keeps TeX's own sans serif. The package `inter` needs `fontaxes`, which some installations lack.
 */
const PREAMBLES = {
  pdflatex: String.raw`\documentclass{article}
\IfFileExists{inter.sty}{\IfFileExists{fontaxes.sty}{\usepackage{inter}}{}}{}`,
  xelatex: String.raw`% !TEX program = xelatex
\documentclass{ctexart}
\xeCJKDeclareCharClass{CJK}{"0370 -> "04FF}
\IfFontExistsTF{Inter-Regular.otf}{\setsansfont{Inter-Regular.otf}[BoldFont=Inter-Bold.otf]}{}`,
};

/**
 * pdfLaTeX sets only Latin letters. The page's language or a user's names may have others, and the document then takes
 * XeLaTeX with a Chinese font, which has Greek and Cyrillic letters too.
 */
const preambleFor = (texts: string[]): string =>
  PREAMBLES[texts.some((text) => /[^\P{L}\p{sc=Latin}]/u.test(text)) ? "xelatex" : "pdflatex"];

const texLine = (cells: string[]): string => `${cells.map(texText).join(" & ")} \\\\`;

const tex: Writer = function* ([names = [], ...rows], title) {
  yield String.raw`${preambleFor([title, ...names, ...rows.flat()])}
\renewcommand{\familydefault}{\sfdefault}
\renewcommand{\arraystretch}{1.15}
\usepackage[margin=2cm]{geometry}
\usepackage{array,longtable}
\newcolumntype{P}[1]{>{\raggedright\arraybackslash}p{#1\linewidth}}
\begin{document}
\section*{${texText(title)}}
\small
\begin{longtable}{rlP{.18}P{.27}P{.28}}
${texLine(names)} \hline
\endhead
`;
  for (const cells of rows) yield `${texLine(cells)}\n`;
  yield "\\end{longtable}\n\\end{document}\n";
};

export const TABLES = { md, csv, tex };
