// Fills in the programs of the two problems that have items: subset sum and permutations.
import type { Stop } from "../../engine/core";
import { type CodeLine, fill, type ListingLanguage, literal, numbers, type Templates } from "../../panels/code/listing";
import type { BookSettings } from "../problem";

/**
 * Returns a problem's `listing` function. A program that counts from 1 gets an unused item at index 0, except in
 * pseudocode, whose arrays can start at 1.
 */
export const listingsOf =
  (
    templates: Templates,
    { base, stop }: BookSettings & { stop: Stop },
    items: number[],
    more: Record<string, string> = {},
  ) =>
  (language: ListingLanguage): CodeLine[] | undefined =>
    templates[language] &&
    fill(templates[language], {
      ...more,
      n: literal(items.length),
      items: numbers(base && language !== "pseudocode" ? [0, ...items] : items),
      first: stop === "first",
      "from-1": base === 1,
    });
