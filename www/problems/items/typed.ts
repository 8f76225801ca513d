// A list of whole numbers, as people type it and as a link holds it.
import { allows, halfWidth, type Key, optional } from "../keys";

const WHOLE = /^[-+]?(0|[1-9]\d*)$/;
const GROUPED = /^-?\d{1,3}(,\d{3})+$/;

/** The numbers in a text, or else the first word that is no whole number. */
export function readItems(typed: string): number[] | string {
  const list = halfWidth(typed)
    .replace(/[−–]/g, "-")
    // A line of a program, or of an exercise, comes with its name.
    .replace(/^\s*[a-z][^=]*=/i, "")
    .replace(/[\s;.]+$/, "")
    .replace(/^\s*[[({](.*)[\])}]$/s, "$1");
  // 100,200 alone is two items. Beside a space, or as 1,000, it may be one number.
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

/** An exercise states its target after its items. */
export function splitTarget(typed: string): [items: string, target: string | undefined] {
  const [items = "", target] = halfWidth(typed).split(/[\s,;]*\btarget\s*=/i, 2);
  return [items, target];
}
