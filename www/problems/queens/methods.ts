// What the page knows of each method and mistake.
import type { Method, Mistake } from "../../engine/core";
import { keysOf } from "../../ui/lists";

interface MethodFacts {
  /** What the method judges at a time. A method that judges a whole line only ever tries that line's free squares. */
  tests: "square" | "line" | "board";
  /** Which picture shows the method's state. */
  state: "arrays" | "slope" | "scan" | "masks" | "domains" | "savings";
  /** Whether the method tests every square of a line. All such methods take the same steps. */
  everySquare?: true;
  /** Whether the method has `fail` events. */
  deadEnds?: true;
  /** Whether the method sets a queen down before it tests her. */
  setsDown?: true;
  /** Whether each call chooses which line to fill. */
  choosesLine?: true;
}

export const METHODS: Record<Method, MethodFacts> = {
  arrays: { tests: "square", state: "arrays", everySquare: true },
  slope: { tests: "square", state: "slope", everySquare: true, setsDown: true },
  rays: { tests: "square", state: "scan", everySquare: true },
  "row-scan": { tests: "square", state: "scan", everySquare: true, setsDown: true },
  scan: { tests: "square", state: "scan", everySquare: true, setsDown: true },
  permutation: { tests: "square", state: "arrays" },
  bitmask: { tests: "line", state: "masks" },
  forward: { tests: "line", state: "domains", deadEnds: true },
  mrv: { tests: "line", state: "domains", deadEnds: true, choosesLine: true },
  brute: { tests: "board", state: "savings", deadEnds: true },
};
export const METHOD_NAMES = keysOf(METHODS);

/** The methods as the menu groups them. The first five build one tree, and differ only in their safety test. */
export const METHOD_GROUPS = {
  "one-tree": ["arrays", "slope", "rays", "row-scan", "scan"],
  "fewer-tries": ["permutation", "bitmask"],
  "other-trees": ["forward", "mrv", "brute"],
} satisfies Record<string, Method[]>;

/**
 * Returns one method for each group of methods that make the same placements and undos, so that groups can be compared.
 */
export const movesOf = (method: Method): Method => (METHODS[method].deadEnds ? method : "arrays");

/** The mistakes in the order of their numbers. A link can hold a number so as not to name the mistake. */
export const MISTAKES = [
  "one-diagonal",
  "no-undo",
  "no-offset",
  "live-board",
  "previous-row-only",
  "cells",
  "shared-flags",
] as const;
export const bugNumber = (mistake: Mistake): number => MISTAKES.indexOf(mistake) + 1;
