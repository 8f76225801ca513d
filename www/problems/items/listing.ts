import type { Stop } from "../../engine/core";
import { fill, type Language, type Line, literal, numbers, type Templates } from "../../panels/code/listing";
import type { Book } from "../problem";

/** A program that counts from 1 gets an unused item 0. Pseudocode needs none. */
export const listingsOf =
  (templates: Templates, { base, stop }: Book & { stop: Stop }, items: number[], more: Record<string, string> = {}) =>
  (language: Language): Line[] | undefined =>
    templates[language] &&
    fill(templates[language], {
      ...more,
      n: literal(items.length),
      items: numbers(base && language !== "pseudocode" ? [0, ...items] : items),
      first: stop === "first",
      "from-1": base === 1,
    });
