// What the page knows of each method and mistake.
import type { AnyMethod, Mistake } from "../../engine/core";
import { keysOf } from "../../ui/lists";

interface MethodFacts {
  /** What it judges at a time. One that judges a line is offered free squares only. */
  tests: "square" | "line" | "board";
  /** The picture of its state. */
  state: "arrays" | "slope" | "scan" | "masks" | "domains" | "savings";
  /** Whether it tests every square of a line. Such methods take the same steps. */
  everySquare?: true;
  /** Whether it has `fail` events. */
  deadEnds?: true;
  /** Whether it sets a queen down before it tests her. */
  setsDown?: true;
  /** Whether each call chooses which line to fill. */
  choosesLine?: true;
}

export const METHODS: Record<AnyMethod, MethodFacts> = {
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
} satisfies Record<string, AnyMethod[]>;

/** The first of the methods that make the same placements and undos. */
export const movesOf = (method: AnyMethod): AnyMethod => (METHODS[method].deadEnds ? method : "arrays");

/** In the order of their numbers, which a link can use so as not to name the fault. */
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
