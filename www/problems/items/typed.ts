// Reads a list of whole numbers, from what a user typed or from a link.
import { allows, halfWidth, type Key, optional } from "../keys";

const WHOLE = /^[-+]?(0|[1-9]\d*)$/;
const GROUPED = /^-?\d{1,3}(,\d{3})+$/;

/** Returns the numbers in a text, or else the first word that is not a whole number. */
export function readItems(typed: string): number[] | string {
  const list = halfWidth(typed)
    .replace(/[−–]/g, "-")
    // Text that was pasted from a program or an exercise may start with a name, such as `nums =`.
    .replace(/^\s*[a-z][^=]*=/i, "")
    .replace(/[\s;.]+$/, "")
    .replace(/^\s*[[({](.*)[\])}]$/s, "$1");
  // A comma may separate items or thousands. "100,200" alone is read as two items. It is refused as ambiguous if the
  // list also uses spaces, and so is a word such as "1,000", in which a zero follows a comma.
  const parts = list.trim().split(/,?\s+/);
  const grouped = parts.find((part) => GROUPED.test(part) && (parts.length > 1 || part.includes(",0")));
  if (grouped) return grouped;
  const words = list.split(/[\s,;]+/).filter(Boolean);
  // Adding 0 turns -0 into 0.
  return words.find((word) => !WHOLE.test(word)) ?? words.map((word) => Number(word) + 0);
}

export const items: Key<number[] | undefined> = optional({
  initial: [] as number[],
  allowed: () => allows("allowed-whole")(true),
  read(value) {
    const read = readItems(value);
    return typeof read === "string" ? null : read;
  },
  write: String,
});

/**
 * Splits a text such as `nums = [3, 5], target = 8` into the text of its items and that of its target, if it has one.
 */
export function splitTarget(typed: string): [items: string, target: string | undefined] {
  const [items = "", target] = halfWidth(typed).split(/[\s,;]*\btarget\s*=/i, 2);
  return [items, target];
}
