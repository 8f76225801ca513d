// A list of whole numbers, as people type it and as a link holds it.
import { allows, type Key, optional } from "../keys";

/** With a leading zero it would be the tail of a number such as 1,000. */
const WHOLE = /^[-+]?(0|[1-9]\d*)$/;

/** The numbers in a text, or else the first word that is no whole number. */
export function readItems(typed: string): number[] | string {
  const list = typed
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    // A line of a program, or of an exercise, comes with its name.
    .replace(/^[^=\d]*=/, "")
    .replace(/[\s;.]+$/, "")
    .replace(/^\s*[[({](.*)[\])}]$/s, "$1");
  const words = list.split(/[\s,;、]+/).filter(Boolean);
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
