// Which tree a panel draws: the whole search if it has the room for it, and otherwise a folded one.
import { useMemo } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { fitsWhole, type LayoutOptions } from "./layout";

/** The most nodes of a tree that is drawn whole, in each case. */
export const WHOLE_NODES = {
  /** On any screen, if need be with its sides out of view. The 4-queens tree has 61. */
  always: 70,
  /** If it fits. A larger one fits no screen, so it is not tried. */
  withRoom: 400,
  /** When the user asks for it. */
  unfolded: 2000,
};

export interface TreeSource {
  /** The tree at the current step, which is whole if it has at most `wholeUpTo` nodes. Another search needs another function. */
  treeAt: (wholeUpTo: number, opened: number[]) => Tree;
  step: number;
  /** The steps of the folded nodes that the user has opened. */
  opened: number[];
  /** The most nodes that are drawn whole whatever the room. */
  wholeUpTo: number;
  /** A tree to draw in place of a folded one, shrunk until all of it is in view. */
  overview?: (() => Tree) | undefined;
}

/** There is no tree until the panel has been measured, and so has `options`. */
export function useTree(
  { treeAt, step, opened, wholeUpTo, overview }: TreeSource,
  options: LayoutOptions | undefined,
): { tree?: Tree; isOverview?: boolean } {
  const most = useMemo(() => {
    if (!options) return undefined;
    if (wholeUpTo === 0 || wholeUpTo >= WHOLE_NODES.withRoom) return wholeUpTo;
    const tree = treeAt(WHOLE_NODES.withRoom, []);
    return tree.nodes.length > wholeUpTo && fitsWhole(tree, options) ? WHOLE_NODES.withRoom : wholeUpTo;
  }, [treeAt, wholeUpTo, options]);
  return useMemo(() => {
    const tree = most === undefined ? undefined : treeAt(most, opened);
    return tree && !tree.whole && overview ? { tree: overview(), isOverview: true } : { tree };
  }, [treeAt, step, opened, most, !overview]);
}
