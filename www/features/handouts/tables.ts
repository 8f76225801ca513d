// Writes a table as Markdown, CSV, tab-separated text or LaTeX. In a dry run's table, the first row holds the names of
// the columns, and the last column holds the state.
import { t } from "../../locales";

type Writer = (rows: string[][], title: string) => string;

const md: Writer = ([names = [], ...rows], title) => {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  // Underscores round a user's name would make it italic, and a program's tests may hold other marks of Markdown.
  const plain = (text: string): string => text.replace(/[_*`\\]|<(?=\S)|(?<=\])\(/g, "\\$&");
  const body = rows.map((cells) => [...cells.slice(0, -1).map(plain), `\`${cells.at(-1)}\``]);
  return `# ${plain(title)}\n\n${[names, names.map(() => "---"), ...body].map(line).join("")}`;
};

/** Puts an apostrophe before a cell that starts like a formula, so that a spreadsheet does not run it. */
const asText = (cell: string): string => cell.replace(/^[=+\-@\t\r]/, "'$&");

/** Text is always quoted and a number never is, so that a reader of the file can tell them apart. */
const csvCell = (cell: string | number): string =>
  typeof cell === "number" ? String(cell) : `"${asText(cell).replaceAll('"', '""')}"`;

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
export const toCsv = (rows: (string | number)[][]): string =>
  `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;

/** Puts the word "square" before a cell such as "(1, 2)", which a spreadsheet would read as a negative number. */
const namingSquares = (cells: string[]): string[] =>
  cells.map((at) => (at.startsWith("(") ? t("export-square", { at }) : at));

const csv: Writer = (rows) => toCsv(rows.map(namingSquares));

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
 * pdfLaTeX sets only Latin letters. The page's language or a user's names may have others, and the document then takes
 * XeLaTeX with a Chinese font, which has Greek and Cyrillic letters too.
 */
const preambleFor = (text: string): string =>
  /(?!\p{sc=Latin})\p{L}/u.test(text)
    ? '% !TEX program = xelatex\n\\documentclass{ctexart}\n\\xeCJKDeclareCharClass{CJK}{"0370 -> "04FF}'
    : "\\documentclass{article}";

const tex: Writer = (rows, title) => {
  const [names, ...body] = rows.map((cells) => `${cells.map(texText).join(" & ")} \\\\`);
  return String.raw`${preambleFor(`${title} ${rows}`)}
\usepackage[margin=2cm]{geometry}
\usepackage{array,longtable}
\newcolumntype{P}[1]{>{\raggedright\arraybackslash}p{#1\linewidth}}
\begin{document}
\section*{${texText(title)}}
\small
\begin{longtable}{rlP{.18}P{.27}P{.28}}
${names} \hline
\endhead
${body.join("\n")}
\end{longtable}
\end{document}
`;
};

export const TABLES = { md, csv, tex };
