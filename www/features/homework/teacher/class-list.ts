// Reads the IDs from a class list, as it is pasted from a spreadsheet or a CSV file.
import { dsvFormat } from "d3-dsv";
import { Refused } from "../../../app/errors";
import { t } from "../../../locales";
import { range } from "../../../ui/lists";
import { normalisedId, tidy, whyNoId } from "../ids";

/** The most IDs that are printed at once. They take up to 600 pages. */
const MAX_SHEETS = 300;
const MAX_CHARACTERS = 200_000;
const MAX_COLUMNS = 60;
/** The heading is looked for in this many lines, since a title and empty lines may stand above it. */
const MAX_HEADING_LINES = 5;
const SEPARATORS = ["\t", ";", ",", "|", "；", "，", "、"];
const QUOTED = /"[^"]*"/g;
/** Matches the usual headings of a column of IDs, after `normalisedId` has removed their spaces and capitals. */
const HEADING =
  /^(student|user|sis|login|roll|full|first|last)*[-_]?(ids?|no\.?|number|names?|login|e-?mail(address)?)$|^students?$|^(学生)?(学号|姓名|编号|账号)$/;

/** Where the IDs are: in the column with this index, one on each whole line, or one in every cell. */
export type IdsIn = number | "lines" | "cells";

export interface ClassList {
  /** The cells of each line. A column that is empty on every line is left out. */
  rows: string[][];
  lines: string[];
  /** The places where the IDs could be. If there is more than one, the teacher must choose. */
  readings: IdsIn[];
}

export interface Ids {
  ids: string[];
  /** The entries that repeat an earlier ID. They are left out of `ids`. */
  repeats: string[];
  /** The heading, if one is left out. */
  heading: string | undefined;
}

/**
 * Returns the separator that occurs on the most lines, not counting text in quotes. If none occurs, it may return a
 * space.
 */
function separatorOf(text: string): string {
  const lines = text.replace(QUOTED, "").split("\n");
  const linesWith = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  const commonest = SEPARATORS.reduce((best, other) => (linesWith(other) > linesWith(best) ? other : best));
  return linesWith(commonest) === 0 && mayBeSpaced(text) ? " " : commonest;
}

const hasDigit = (cell: string): boolean => /\d/.test(cell);

/**
 * Rewrites a list that was pasted as a single line, so that each ID has a line of its own. A line of two cells, of
 * which only one has a digit, is left alone because it may be one student's ID and name.
 */
function oneALine(line: string): string {
  const cells = line.replace(/("[^"]*")|[\t;,；，、] */g, (_, quoted) => quoted ?? "\n").split("\n");
  if (cells.length === 2 && cells.filter(hasDigit).length === 1 && cells.every(tidy)) return line;
  return cells.join("\n");
}

/**
 * Returns whether spaces may separate columns, instead of being part of the IDs. They may if every line starts with a
 * word that has a digit, or every line ends with one. The first of three or more lines is ignored, as it may be a
 * heading.
 */
function mayBeSpaced(text: string): boolean {
  const rows = text.split("\n").flatMap((line) => (line ? [line.split(/ +/)] : []));
  const hasIdAt = (index: number): boolean =>
    rows.slice(Number(rows.length > 2)).every((words) => words.length > 1 && hasDigit(words.at(index) ?? ""));
  return rows.length > 0 && (hasIdAt(0) || hasIdAt(-1));
}

export function parseClassList(pasted: string): ClassList {
  if (pasted.length > MAX_CHARACTERS) throw new Refused(t("ids-too-long", { most: MAX_CHARACTERS }));
  // Excel may start a file with a byte-order mark, and with a line that names its separator.
  const plain = pasted.replace(/\r\n?/g, "\n").replace(/^\ufeff?(sep=.$)?/m, "");
  const text = (plain.trim().includes("\n") ? plain : oneALine(plain.trim())).replace(/^ +| +$/gm, "");
  const separator = separatorOf(text);
  const parsed = dsvFormat(separator).parseRows(separator === " " ? text.replace(/ +/g, " ") : text);
  const width = parsed.reduce((most, { length }) => Math.max(most, length), 0);
  if (width > MAX_COLUMNS) throw new Refused(t("ids-too-wide", { most: MAX_COLUMNS }));
  const columns = range(width).filter((column) => parsed.some((row) => tidy(row[column] ?? "")));
  if (columns.length === 0) throw new Refused(t("ids-none"));
  // A spreadsheet writes ="007" to keep the zeros.
  const rows = parsed.map((row) => columns.map((column) => row[column]?.replace(/^="(.*)"$/, "$1") ?? ""));
  const others: IdsIn[] = columns.length === 1 ? [] : separator === "\t" ? ["cells"] : ["lines", "cells"];
  return { rows, lines: parsed.map((row) => row.join(separator)), readings: [...range(columns.length), ...others] };
}

/**
 * Returns the IDs, or throws `Refused` if they cannot be used. If `hasHeading` is not given, a heading is left out when
 * it has one of the usual names.
 */
export function idsOf({ rows, lines }: ClassList, reading: IdsIn, hasHeading?: boolean): Ids {
  const filled = rows.flatMap((row, index) => {
    const cells = reading === "cells" ? row.filter(tidy) : [(reading === "lines" ? lines[index] : row[reading]) ?? ""];
    return row.some(tidy) ? [{ cells, row, number: index + 1 }] : [];
  });
  const named = filled.findIndex(
    ({ cells, number }) => number <= MAX_HEADING_LINES && cells.some((cell) => HEADING.test(normalisedId(cell))),
  );
  const skipped = hasHeading === false ? 0 : Math.max(named + 1, Number(!!hasHeading));
  const [ids, repeats] = [new Map<string, string>(), [] as string[]];
  for (const { cells, number } of filled.slice(skipped)) {
    for (const cell of cells) {
      const why = cell.includes("\n") ? t("id-open-quote") : tidy(cell) ? whyNoId(cell) : t("id-missing");
      if (why) throw new Refused(t("ids-bad", { number, why }));
      if (ids.has(normalisedId(cell))) repeats.push(tidy(cell));
      else ids.set(normalisedId(cell), tidy(cell));
      if (ids.size > MAX_SHEETS) throw new Refused(t("ids-too-many", { most: MAX_SHEETS }));
    }
  }
  if (ids.size === 0) throw new Refused(t("ids-none"));
  const heading = filled.slice(0, skipped).map(({ row }) => tidy(row.join(" ")));
  return { ids: [...ids.values()], repeats, heading: heading.join(" / ") || undefined };
}
