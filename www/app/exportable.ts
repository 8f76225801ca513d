// What a view offers for export in place of Watch's picture, moves and solutions.
import { type Signal, signal } from "@preact/signals";
import { cloneElement, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { AnySetup, Tree } from "../engine/core";
import type { FigureStyle } from "../panels/tree/tree-figure";
import type { Problem } from "../problems/problem";
import type { Subject } from "./files";
import type { Playable } from "./playable";
import type { Settings } from "./settings";

export interface Pictured extends Subject {
  /** A large drawing comes as layers with the same `viewBox`, so that the page can pause between them. */
  picture: VNode | VNode[];
}

/** Moves that a student made, and the search that they are meant to be. */
export interface OwnMoves {
  settings: Settings;
  problem: Problem;
  script: number[];
  /** The task that these moves answer, for a worksheet. It is missing if they are not fit to be an answer key. */
  task: string | undefined;
}

/**
 * Throws `Refused` if the number of solutions, `size`, is unknown or is more than `most`. `ways` are the ways to get
 * fewer solutions, which the refusal suggests to the user.
 */
export type SolutionLimit = (size: number | undefined, most: number, ways: string[]) => void;

/** The solutions that a view shows, which need not be those that the header's search finds. */
export interface OwnSolutions {
  picture(limit: SolutionLimit, cancel: AbortSignal): Promise<Pictured>;
  /** Returns the search that finds all of the solutions, and their number if that is known. */
  all(): { setup: AnySetup; subject: Subject; size: number | undefined };
}

/** Steps that come from a student's program, and not from a search of the engine. */
export interface OwnSteps extends Subject {
  run: Playable;
  /** Returns the tree at a step. It is whole if it has at most `most` nodes. */
  tree(step: number, most: number): Tree;
  treeStyle: FigureStyle;
  /** The names of the table's columns, and its row for a step. */
  columns: string[];
  row(step: number): string[];
  slide(step: number): VNode;
}

export const offered = {
  steps: signal<OwnSteps | undefined>(undefined),
  picture: signal<Pictured | undefined>(undefined),
  moves: signal<OwnMoves | undefined>(undefined),
  solutions: signal<OwnSolutions | undefined>(undefined),
};

/** Puts `value` in one of the `offered` signals for as long as the component is on screen. */
export function useOffer<T>(offer: Signal<T | undefined>, value: T | false): void {
  useLayoutEffect(() => {
    if (value) offer.value = value;
    return () => {
      if (offer.peek() === value) offer.value = undefined;
    };
  }, [value]);
}

export const useExportable = (pictured: Pictured | false): void => useOffer(offered.picture, pictured);

/** Draws its child and offers that child for export. If `picture` is given, that part is offered instead. */
export function Exportable({ children, picture, ...subject }: Subject & { picture?: VNode; children: VNode }): VNode {
  useExportable({ ...subject, picture: picture ?? cloneElement(children, { onPick: undefined }) });
  return children;
}
