// Dry runs of seeded searches, as the page exports them and as they are copied from the screen or a spreadsheet.

import { Excerpt, onScreen } from "../../www/features/handouts/excerpt";
import { tableFile } from "../../www/features/handouts/files";
import { cellsOf } from "../../www/panels/dry-run";
import { METHOD_NAMES } from "../../www/problems/queens/methods";
import { dice, openAfresh } from "./support.js";

/** Yields each combination of method, direction, detail and notation, with a random size, goal and set board. */
export function* searches(seed = 1, locale = "en") {
  const { below, pick } = dice(seed);
  for (const method of METHOD_NAMES) {
    for (const by of ["row", "column"]) {
      for (const detail of ["tests", "moves", "summary"]) {
        for (const notation of [0, 1, "chess"]) {
          const chess = notation === "chess";
          const base = chess ? below(2) : notation;
          const n = pick(method === "brute" ? [1, 2, 3, 3, 4] : [1, 2, 3, 4, 4, 4, 5, 5, 6]);
          const draw = (count) => Array.from({ length: count }, () => [below(n), below(n)]);
          const given = draw(pick([0, 0, 1]));
          const blocked = draw(pick([0, 0, 1, 3])).filter((square) => String(square) !== String(given[0]));
          yield searchOf(
            { n, method, by, stop: pick(["all", "first"]), given, blocked },
            { detail, base, chess, locale },
          );
        }
      }
    }
  }
}

/** `setup`, `base` and `chess` are what `checkTrace` takes, and `link` opens the same search on the page. */
export function searchOf(setup, { detail = "tests", base = 0, chess = false, locale = "en" } = {}) {
  const values = Object.entries({ ...setup, detail, base, chess: Number(chess), locale });
  const write = (value) => (Array.isArray(value) ? value.map((square) => square.join(".")).join() : String(value));
  const link = values.flatMap(([key, value]) => (write(value) ? `${key}=${write(value)}` : [])).join("&");
  return { link, setup, detail, base, chess };
}

const lines = (rows, divider) => rows.map((cells) => `${cells.join(divider)}\r\n`).join("");

/**
 * Opens a search on the page, and returns an object with the `text` for each `form` of its table, unless that is empty.
 * `kinds` has the kind of event of each row, and `firstLine` is the line of the first row, from 1.
 */
export async function exportedTables(search) {
  openAfresh(search.link);
  const excerpt = new Excerpt(onScreen(), true);
  const count = excerpt.rowCount(Infinity);
  if (count === 0) return [];
  const exported = async (format) => (await tableFile(format, true, new AbortController().signal)).text();
  const [md, csv, tex] = [await exported("md"), await exported("csv"), await exported("tex")];
  const rows = [...excerpt.eachRow(count)];
  const sheet = csv.match(/.+/g).map((line) => Array.from(line.matchAll(/"(.*?)"/g), ([, cell]) => cell));
  const quoted = sheet.map((cells) => cells.map((cell) => (cell.includes(",") ? `"${cell}"` : cell)));
  const forms = [
    ["Markdown", md, 5],
    ["CSV", csv, 2],
    ["LaTeX", tex, tex.split("\n").indexOf("\\endhead") + 2],
    ["screen", lines([excerpt.columns, ...rows.map(cellsOf)], "\t"), 2],
    ["screen, no header", lines(rows.map(cellsOf), "\t"), 1],
    ["spreadsheet, commas", lines(quoted, ","), 2],
    ["spreadsheet, semicolons", lines(sheet, ";"), 2],
    ["spreadsheet, copied", lines(sheet, "\t"), 2],
  ];
  const kinds = rows.map(({ kind }) => kind);
  return forms.map(([form, text, firstLine]) => ({ ...search, form, text, firstLine, kinds }));
}
