// Chooses the tree that a panel draws: the whole search if there is room, and otherwise a folded tree.
import { useMemo } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { fitsWhole, type LayoutOptions, layOut } from "./layout";
import { isLegible, narrowed } from "./projection";

/** The most nodes that a tree may have and still be drawn whole, in each of three cases. */
export const WHOLE_NODES = {
  /** Such a tree is whole unless it is projected, even if its sides are out of view. The 4-queens tree has 61 nodes. */
  always: 70,
  /** Such a tree is whole if it fits. A larger one fits no screen, so it is not tried. */
  withRoom: 400,
  /** Such a tree is whole if the user asks for that. */
  unfolded: 2000,
};

export interface TreeSource {
  /**
   * Returns the tree at the current step, which is whole if it has at most `wholeUpTo` nodes. Pass a new
   * function when the search changes.
   */
  treeAt: (wholeUpTo: number, opened: number[]) => Tree;
  step: number;
  /** The steps of the folded nodes that the user has opened. */
  opened: number[];
  /** The most nodes that are drawn whole whatever the room. */
  wholeUpTo: number;
  /** Returns a tree to draw in place of a folded one. It is shrunk until all of it is in view. */
  overview?: (() => Tree) | undefined;
}

/**
 * Returns the tree to draw. There is none while `options` is undefined, which it is until the panel has been measured.
 */
export function useTree(
  { treeAt, step, opened, wholeUpTo, overview }: TreeSource,
  options: LayoutOptions | undefined,
): { tree?: Tree; isOverview?: boolean } {
  const most = useMemo(() => {
    if (!options) return undefined;
    if (wholeUpTo === 0 || wholeUpTo >= WHOLE_NODES.withRoom) return wholeUpTo;
    const tree = treeAt(WHOLE_NODES.withRoom, []);
    if (options.isProjected) return tree.whole && isLegible(layOut(tree, options)) ? WHOLE_NODES.withRoom : 0;
    return tree.nodes.length > wholeUpTo && fitsWhole(tree, options) ? WHOLE_NODES.withRoom : wholeUpTo;
  }, [treeAt, wholeUpTo, options]);
  return useMemo(() => {
    const tree = most === undefined ? undefined : treeAt(most, opened);
    if (!tree || tree.whole) return { tree };
    if (overview) return { tree: overview(), isOverview: true };
    return { tree: options?.isProjected && opened.length === 0 ? narrowed(tree, options) : tree };
  }, [treeAt, step, opened, most, !overview, options?.isProjected && options]);
}
