// Students' IDs. They are text: 007 is not 7.
import { t } from "../../locales";
import { Refused } from "../errors";

const MAX_ID = 64;
/** About 600 pages. */
const MAX_SHEETS = 300;

/** The one spelling that stands for all of a student's. Variants depend on it, so it never changes. */
export const studentOf = (id: string): string =>
  id
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase()
    .toLowerCase();

/** An ID as it is shown: as it was typed, without stray spaces. */
export const tidy = (typed: string): string =>
  typed
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

export function whyNoId(typed: string): string | undefined {
  const { length } = tidy(typed);
  if (length > MAX_ID) return t("id-too-long", { length, most: MAX_ID });
  if (/[\p{Cc}\p{Cs}]/u.test(tidy(typed))) return t("id-unprintable");
  return length === 0 ? t("id-empty") : undefined;
}

/** One ID a line, or all on one line with commas. `repeats` are later spellings of an ID, which are left out. */
export function readIds(text: string): { ids: string[]; repeats: string[] } {
  const lines = /[\r\n]/.test(text.trim()) ? text.split(/\r\n?|\n/) : text.split(/[,;\t，；、]/);
  const [ids, repeats] = [new Map<string, string>(), [] as string[]];
  for (const [index, line] of lines.entries()) {
    if (!tidy(line)) continue;
    const why = line.trim().includes("\t") ? t("id-columns") : whyNoId(line);
    if (why) throw new Refused(t("ids-bad", { number: index + 1, why }));
    if (ids.has(studentOf(line))) repeats.push(tidy(line));
    else ids.set(studentOf(line), tidy(line));
    if (ids.size > MAX_SHEETS) throw new Refused(t("ids-too-many", { most: MAX_SHEETS }));
  }
  if (ids.size === 0) throw new Refused(t("ids-none"));
  return { ids: [...ids.values()], repeats };
}
