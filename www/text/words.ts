// Numbers, plurals and lists, in the catalogue's language.
import type { By } from "../engine/core";

const LOCALE = "en-GB";
const exact = new Intl.NumberFormat(LOCALE);
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });
const conjunction = new Intl.ListFormat(LOCALE);

export const number = (value: number | bigint): string => exact.format(value);
export const compact = (value: number): string => (value < 1000 ? String(value) : short.format(value));
export const list = (items: string[]): string => conjunction.format(items);
export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** What a call chooses: a column, or in a search by column a row. */
export const across = ({ by }: { by: By }): string => (by === "row" ? "column" : "row");

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return Number(count) === 1 ? one : many;
}

/** "1 queen", "2,056 queens". */
export function counted(count: number | bigint, one: string, many?: string): string {
  return `${number(count)} ${plural(count, one, many)}`;
}

/** "1 given queen and 2 blocked squares", leaving out what there is none of. */
export const extras = (given: number, blocked: number): string =>
  list(
    [given && counted(given, "given queen"), blocked && counted(blocked, "blocked square")].filter(
      (part) => part !== 0,
    ),
  );
