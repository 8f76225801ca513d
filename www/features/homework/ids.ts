// Tidies and checks students' IDs. An ID is text, so 007 and 7 are different students.
import { t } from "../../locales";

const MAX_ID = 64;

/**
 * Returns the form in which IDs are compared, which ignores spaces, letter case and full-width characters. A student's
 * boards are derived from this form, so the function must give the same result in every release.
 */
export const normalisedId = (id: string): string =>
  id
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase()
    .toLowerCase();

/** Returns an ID as the page shows it: as it was typed, but without invisible characters and extra spaces. */
export const tidy = (typed: string): string =>
  typed
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();

/** Returns the reason why the text cannot be an ID, or undefined if it is a valid ID. */
export function whyNoId(typed: string): string | undefined {
  const { length } = tidy(typed);
  if (length > MAX_ID) return t("id-too-long", { length, most: MAX_ID });
  // U+FFFD stands for a character that could not be decoded, so such an ID would get different boards from the
  // student's real ID.
  if (typed.includes("\uFFFD")) return t("id-garbled");
  if (/[\p{Cc}\p{Cs}]/u.test(tidy(typed))) return t("id-unprintable");
  return length === 0 ? t("id-empty") : undefined;
}
