// Works out which items a path of choices takes, and what they add up to.
import type { Choice } from "../../engine/core";

export interface SumDrawing {
  items: number[];
  target: number;
}

export const totalOf = (items: number[]): number => items.reduce((sum, item) => sum + item, 0);

export const takenOf = <Item>(items: Item[], path: Choice[]): Item[] =>
  path.flatMap(([level, take]) => (take ? (items[level] ?? []) : []));

export const sumOf = (items: number[], path: Choice[]): number => totalOf(takenOf(items, path));
