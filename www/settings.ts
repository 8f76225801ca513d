// Everything that a link holds, beside the step: each key with its default and its spelling.
// Released keys and values never change their meaning.
import type { By, Method, Mistake, Square, Stop } from "./engine/core";
import { TOUR } from "./lesson";
import { LANGUAGES } from "./listings";
import { text } from "./text";

export interface Key<T> {
  initial: T;
  /** What a message says is allowed. */
  allowed: string;
  /** `null` for a bad value. */
  read(value: string): T | null;
  write(value: T): string;
}

function oneOf<const T extends string | number>(initial: T, ...others: T[]): Key<T> {
  const values = [initial, ...others];
  const read = (value: string): T | null => values.find((known) => String(known) === value) ?? null;
  return { initial, allowed: values.join(", "), read, write: String };
}

function optional<T>(key: Key<T>): Key<T | undefined> {
  return { ...key, initial: undefined, write: (value) => (value === undefined ? "" : key.write(value)) };
}

export function whole(initial: number): Key<number> {
  const read = (value: string): number | null =>
    /^\d+$/.test(value) && Number.isSafeInteger(Number(value)) ? Number(value) : null;
  return { initial, allowed: text.link.wholeNumber, read, write: String };
}

const flag: Key<boolean> = {
  initial: false,
  allowed: "0, 1",
  read: (value) => (value === "0" || value === "1" ? value === "1" : null),
  write: (value) => (value ? "1" : "0"),
};

function listOf<T>(initial: T[], item: Omit<Key<T>, "initial">): Key<T[]> {
  return {
    initial,
    allowed: text.link.listOf(item.allowed),
    read(value) {
      const items = value === "" ? [] : value.split(",").map(item.read);
      return items.every((read) => read !== null) ? items : null;
    },
    write: (items) => items.map(item.write).join(","),
  };
}

function pair(separator: string, allowed: string): Key<[number, number]> {
  return {
    initial: [0, 0],
    allowed,
    read(value) {
      const [first, second, ...rest] = value.split(separator).map(whole(0).read);
      return typeof first === "number" && typeof second === "number" && rest.length === 0 ? [first, second] : null;
    },
    write: (value) => value.join(separator),
  };
}

export const METHODS = ["arrays", "slope", "scan", "permutation", "bitmask", "forward", "mrv", "brute"] as const;
export const MISTAKES = [
  "no-undo",
  "no-offset",
  "cells",
  "live-board",
  "one-diagonal",
  "previous-row-only",
  "shared-flags",
] as const;
/** The mistakes by their numbers, from 1, which a link can use so as not to name the fault. */
export const BUGS: Mistake[] = [
  "one-diagonal",
  "no-undo",
  "no-offset",
  "live-board",
  "previous-row-only",
  "cells",
  "shared-flags",
];
export const bugNumber = (mistake: Mistake): number => BUGS.indexOf(mistake) + 1;
export const ACTIVITIES = ["predict", "puzzle", "bug", "check"] as const;
export const VIEWS = ["watch", "practise", "compare", "solutions"] as const;
export const PANELS = ["stack", "tree", "state", "counters", "tabs"] as const;
export type Panel = (typeof PANELS)[number];
/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 100, 10000, "max"] as const;

const squares: Key<Square[]> = listOf([], pair(".", text.link.square));

const named = oneOf<Mistake>(...MISTAKES);
const mistake: Key<Mistake> = {
  ...named,
  read: (value) => BUGS.find((bug) => String(bugNumber(bug)) === value) ?? named.read(value),
};

export const KEYS = {
  // Practise hides the faulty line. This comes first so that no message about the link names the mistake.
  hide: flag,

  // The problem. The engine checks these against each other, one at a time in this order.
  n: whole(4),
  method: oneOf<Method>(...METHODS),
  stop: oneOf<Stop>("all", "first"),
  by: oneOf<By>("row", "column"),
  blocked: squares,
  given: squares,
  mistake: optional(mistake),
  // A student's own queens in a puzzle. Unlike given ones, they may clash.
  queens: squares,

  // The book.
  base: oneOf(0, 1),
  chess: flag,
  labels: oneOf("choice", "placed", "tested", "position"),
  boards: flag,
  ghosts: flag,
  unfold: flag,
  ruled: flag,

  // The screen.
  view: oneOf(...VIEWS),
  activity: oneOf(...ACTIVITIES),
  detail: oneOf("tests", "moves"),
  speed: { ...oneOf<(typeof SPEEDS)[number]>(...SPEEDS), initial: 2 as const },
  vote: flag,
  tab: oneOf("code", "table", "found"),
  lang: oneOf("python", ...LANGUAGES.filter((language) => language !== "python")),
  program: oneOf("boards", "count"),
  theme: oneOf("auto", "light", "dark"),
  tour: oneOf("0", ...TOUR.map(({ id }) => id)),
  mode: oneOf("page", "present", "embed"),
  bar: flag,
  panels: listOf<Panel>([...PANELS], oneOf(...PANELS)),
  loop: optional(pair("-", text.link.range)),

  // The puzzle: hatch the attacked squares, and withhold the count of completions.
  lines: flag,
  quiet: flag,

  // The Compare and Solutions views.
  tables: flag,
  group: flag,
  solution: optional(whole(0)),
};

export type Settings = { readonly [K in keyof typeof KEYS]: Exclude<ReturnType<(typeof KEYS)[K]["read"]>, null> };

/** The part of the settings that the engine takes. */
export type Problem = Pick<Settings, "n" | "method" | "stop" | "by" | "blocked" | "given" | "mistake">;

export const DEFAULTS = Object.fromEntries(Object.entries(KEYS).map(([name, key]) => [name, key.initial])) as Settings;

export function problemOf({ n, method, stop, by, blocked, given, mistake }: Problem): Problem {
  return { n, method, stop, by, blocked, given, mistake };
}

/** What a change ends: a bug stays in its activity, and a puzzle on its board. */
export function endedBy(changes: Partial<Settings>, now: Settings): Partial<Settings> {
  const alters = (key: keyof Settings): boolean => key in changes && changes[key] !== now[key];
  return {
    ...(now.view === "practise" && (alters("view") || alters("activity")) && { mistake: undefined, hide: false }),
    ...(now.view === "practise" && now.activity === "puzzle" && alters("n") && { given: [], blocked: [] }),
    ...((alters("n") || alters("given")) && { queens: [] }),
  };
}
