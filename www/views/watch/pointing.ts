// What the user points at, shared by the board and the arrays. It is not part of the link.
import { computed, effect, signal } from "@preact/signals";
import type { Square } from "../../engine/core";
import { run } from "../../state";

type Pointed = { square: Square } | { array: number; index: number };

export const pointed = signal<Pointed | undefined>(undefined);

const indices = computed(() => run.value.timeline.arrayIndices());

/** A square's index in each of the three arrays. */
export function indicesOf([row, col]: Square): [number, number, number] | undefined {
  const { n } = run.value.problem;
  return row < n && col < n ? indices.value[row * n + col] : undefined;
}

/** The line whose array cell is pointed at, or all three lines of a square. */
export const litSquares = computed((): Square[] => {
  const target = pointed.value;
  const { n } = run.value.problem;
  if (!target) return [];
  const isLit = (index: number, array: number): boolean =>
    "square" in target ? indicesOf(target.square)?.[array] === index : array === target.array && index === target.index;
  return indices.value.flatMap((own, cell): Square[] => (own.some(isLit) ? [[Math.floor(cell / n), cell % n]] : []));
});

/** A finger never leaves a square, and a mouse is forgotten on one. Each step takes the arrays back. */
export function stopPointingOnStep(): () => void {
  return effect(() => {
    run.value.step.value;
    pointed.value = undefined;
  });
}
