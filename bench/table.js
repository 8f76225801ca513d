// A measure's rows as a Markdown table.

/** @typedef {import("./race.js").Row} Row */

/** Three figures are more than a shared machine repeats. @param {number} value */
const rounded = (value) =>
  Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en", { maximumFractionDigits: 4 });

/** @param {number | undefined} time */
const duration = (time) =>
  time === undefined ? "" : time < 1000 ? `${rounded(time)} ms` : `${rounded(time / 1000)} s`;

/** @type {Record<string, (row: Row) => string>} */
const COLUMNS = {
  What: (row) => row.measure,
  Through: (row) => row.through,
  Time: (row) => duration(row.time),
  Baseline: ({ baseline }) => (baseline ? `${baseline.name}: ${duration(baseline.time)}` : ""),
  "Times as fast": ({ baseline, time }) => (baseline && time ? rounded(baseline.time / time) : ""),
  "Longest freeze": (row) => duration(row.freeze),
  Also: (row) => row.note ?? "",
};

/** Leaves out the columns that no row fills. @param {Row[]} rows */
export function table(rows) {
  const columns = Object.entries(COLUMNS)
    .filter(([, cellOf]) => rows.some(cellOf))
    .map(([heading, cellOf]) => {
      const cells = rows.map(cellOf);
      const width = Math.max(heading.length, ...cells.map((cell) => cell.length));
      return [heading, "-".repeat(width), ...cells].map((cell) => cell.padEnd(width));
    });
  const line = (/** @type {number} */ index) => `| ${columns.map((cells) => cells[index]).join(" | ")} |`;
  return Array.from({ length: rows.length + 2 }, (_, index) => line(index)).join("\n");
}
