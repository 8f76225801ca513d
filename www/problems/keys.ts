// The kinds of value that a link or storage can hold. Released keys and values never change their meaning.
import type { Stop } from "../engine/core";
import { commas, lookUp, type MessageId } from "../locales";
import type { Pair } from "../ui/lists";

/** How a value is written as text and read back, in a link or in storage. */
export interface Format<T> {
  initial: T;
  /** Returns `null` for a bad value. */
  read(value: string): T | null;
  write(value: T): string;
  /** For a value that may be huge: a length that its text has at least, which is known without writing it. */
  leastLength?(value: T): number;
  /** Is used when a value is too large to store. Returns it without its least important part, if it has several. */
  shortened?(value: T): T | undefined;
}

export interface Key<T> extends Format<T> {
  /** Returns the sentence that says which values are allowed. `inList` says whether the value is an item of a list. */
  allowed(inList: boolean): string;
}

export type ValuesOf<Keys> = { readonly [K in keyof Keys]: Keys[K] extends Format<infer T> ? T : never };

export const allows = (id: MessageId, values?: unknown[]) => (inList: boolean) =>
  lookUp(id, { inList, values: values && commas(values) }) ?? "";

export function oneOf<const T extends string | number>(initial: T, ...others: T[]): Key<T> {
  const values = [...new Set([initial, ...others])];
  const read = (value: string): T | null => values.find((known) => String(known) === value) ?? null;
  return { initial, allowed: allows("allowed-values", values), read, write: String };
}

/** Works like `oneOf`, but calls `list` each time for the values, because features add to them later. */
export const oneOfListed = <T extends string>(initial: T, list: () => T[]): Key<T> => ({
  initial,
  allowed: (inList) => oneOf(initial, ...list()).allowed(inList),
  read: (value) => oneOf(initial, ...list()).read(value),
  write: String,
});

export function optional<T>(key: Key<T>): Key<T | undefined> {
  return { ...key, initial: undefined, write: (value) => (value === undefined ? "" : key.write(value)) };
}

const readWhole = (value: string): number | null =>
  /^\d+$/.test(value) && Number.isSafeInteger(Number(value)) ? Number(value) : null;

/** Replaces the full-width digits and signs that a Chinese keyboard types, and its comma and full stop, with ASCII. */
export const halfWidth = (typed: string): string => typed.normalize("NFKC").replaceAll("、", ",").replaceAll("。", ".");

/**
 * Reads a whole number from a field. Commas between groups of digits are allowed, because the page itself writes them.
 */
export const readTyped = (typed: string): number | null =>
  readWhole(
    halfWidth(typed)
      .trim()
      .replace(/,(?=\d{3}\b)/g, ""),
  );

export const whole = (initial: number): Key<number> => ({
  initial,
  allowed: allows("allowed-whole"),
  read: readWhole,
  write: String,
});

export const flag: Key<boolean> = {
  initial: false,
  allowed: allows("allowed-values", [0, 1]),
  read: (value) => (value === "0" || value === "1" ? value === "1" : null),
  write: (value) => (value ? "1" : "0"),
};

/** A flag that is on unless a link says otherwise. */
export const flagOn: Key<boolean> = { ...flag, initial: true };

export function listOf<T>(initial: T[], item: Key<T>): Key<T[]> {
  return {
    initial,
    allowed: () => item.allowed(true),
    read(value) {
      const items = value === "" ? [] : value.split(",").map(item.read);
      return items.every((read) => read !== null) ? items : null;
    },
    write: (items) => items.map(item.write).join(","),
  };
}

export function pair(separator: string, allowed: MessageId): Key<Pair> {
  return {
    initial: [0, 0],
    allowed: allows(allowed),
    read(value) {
      const [first, second, ...rest] = value.split(separator).map(readWhole);
      return typeof first === "number" && typeof second === "number" && rest.length === 0 ? [first, second] : null;
    },
    write: (value) => value.join(separator),
  };
}

export const text: Format<string> = { initial: "", read: String, write: String, leastLength: ({ length }) => length };

export function record<Parts extends Record<string, Format<unknown>>>(parts: Parts): Format<ValuesOf<Parts>> {
  const each = <T>(part: (format: Format<unknown>, name: string) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(parts).map(([name, format]) => [name, part(format, name)]));
  return {
    initial: each(({ initial }) => initial) as ValuesOf<Parts>,
    read(value) {
      const written = new URLSearchParams(value);
      const values = each(({ read, initial }, name) => (written.has(name) ? read(written.get(name) ?? "") : initial));
      return Object.values(values).includes(null) ? null : (values as ValuesOf<Parts>);
    },
    write: (values) => String(new URLSearchParams(each(({ write }, name) => write(values[name])))),
  };
}

export const json = <T>(initial: T, fits: (value: unknown) => boolean): Format<T> => ({
  initial,
  read(value) {
    try {
      const parsed: unknown = JSON.parse(value);
      return fits(parsed) ? (parsed as T) : null;
    } catch {
      return null;
    }
  },
  write: (value) => JSON.stringify(value),
});

export const STOPS = ["all", "first"] as const;
export const stop = oneOf<Stop>(...STOPS);
