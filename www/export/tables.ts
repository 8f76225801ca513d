// A table as text. The first row holds the columns' names, and the last column the state.
import { t } from "../locales";

type Writer = (rows: string[][], title: string) => string;

const md: Writer = ([names = [], ...rows], title) => {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  const body = rows.map((cells) => [...cells.slice(0, -1), `\`${cells.at(-1)}\``]);
  return `# ${title}\n\n${[names, names.map(() => "---"), ...body].map(line).join("")}`;
};

/** A spreadsheet would run a cell that starts like a formula. */
const asText = (cell: string): string => cell.replace(/^[=+\-@\t\r]/, "'$&");

/** Quotes tell text from a number. */
const csvCell = (cell: string | number): string =>
  typeof cell === "number" ? String(cell) : `"${asText(cell).replaceAll('"', '""')}"`;

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
export const toCsv = (rows: (string | number)[][]): string =>
  `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;

/** A spreadsheet would read "(1, 2)" as a negative number. */
const namingSquares = (cells: string[]): string[] =>
  cells.map((at) => (at.startsWith("(") ? t("export-square", { at }) : at));

const csv: Writer = (rows) => toCsv(rows.map(namingSquares));

/** For the clipboard. A spreadsheet takes tabs for columns, and a word processor can turn them into a table. */
export const toTsv = (rows: string[][]): string =>
  rows.map((cells) => `${namingSquares(cells).map(asText).join("\t")}\n`).join("");

const texText = (words: string): string => words.replace(/[_&%$#{}]/g, "\\$&");

const tex: Writer = (rows, title) => {
  const [names, ...body] = rows.map((cells) => `${cells.map(texText).join(" & ")} \\\\`);
  return String.raw`${t("tex-preamble")}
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
