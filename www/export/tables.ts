// A table as text. The first row holds the columns' names, and the last column the state.
import { t } from "../locales";

type Writer = (rows: string[][], title: string) => string;

const md: Writer = ([names = [], ...rows], title) => {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  const body = rows.map((cells) => [...cells.slice(0, -1), `\`${cells.at(-1)}\``]);
  return `# ${title}\n\n${[names, names.map(() => "---"), ...body].map(line).join("")}`;
};

/** A spreadsheet would run a cell that starts like a formula, and read "(1, 2)" as a negative number. */
const asText = (cell: string): string =>
  cell.startsWith("(") ? t("export-square", { at: cell }) : cell.replace(/^[=+\-@\t\r]/, "'$&");

const csvCell = (cell: string): string => `"${asText(cell).replaceAll('"', '""')}"`;

// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
const csv: Writer = (rows) => `\ufeff${rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;

const texText = (words: string): string => words.replace(/[_&%$#{}]/g, "\\$&");

const tex: Writer = (rows, title) => {
  const [names, ...body] = rows.map((cells) => `${cells.map(texText).join(" & ")} \\\\`);
  return String.raw`\documentclass{article}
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
