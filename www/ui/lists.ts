// Small helpers for lists, and for pairs of numbers such as squares.
export type Pair = [number, number];

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const samePair = (a: Pair | undefined, b: Pair | undefined): boolean => !!a && a[0] === b?.[0] && a[1] === b[1];
export const has = (pairs: Pair[], pair: Pair): boolean => pairs.some((other) => samePair(other, pair));
export const without = (pairs: Pair[], pair: Pair): Pair[] => pairs.filter((other) => !samePair(other, pair));
export const toggled = (pairs: Pair[], pair: Pair): Pair[] =>
  has(pairs, pair) ? without(pairs, pair) : [...pairs, pair];

/** Returns the items without those that read the same as an earlier one, so it also works for pairs. */
export const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [String(item), item])).values()];

export const keysOf = <T extends object>(table: T): (keyof T & string)[] => Object.keys(table) as (keyof T & string)[];

/** Returns an SVG path that fills each `[row, column]` of a grid of unit squares. */
export const cellsPath = (pairs: Pair[]): string => pairs.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");

/** Splits a list into parts of `size` items. The last part may be shorter. */
export const chunks = <T>(items: T[], size: number): T[][] =>
  range(Math.ceil(items.length / size)).map((run) => items.slice(run * size, (run + 1) * size));
