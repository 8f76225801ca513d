// Keyboard access to the tree, by the WAI-ARIA tree pattern. `nodes` are the drawn nodes, in the order of the search.
import type { PlacedNode } from "./layout";

/** Only what the user has opened can be folded again, and not while the search is inside it. */
const canFold = (node: PlacedNode, opened: number[]): boolean =>
  opened.includes(node.step) && !node.live && !node.folded;

/**
 * Returns the node that `key` moves to, `true` if it opens `node`, `false` if it folds it, or
 * `undefined` for another key.
 */
export function actionOfKey(
  key: string,
  node: PlacedNode,
  nodes: PlacedNode[],
  opened: number[],
): PlacedNode | boolean | undefined {
  const index = nodes.indexOf(node);
  const next = nodes[index + 1] ?? node;
  return {
    ArrowDown: next,
    ArrowUp: nodes[index - 1] ?? node,
    ArrowRight: node.folded ? true : next.above === node ? next : node,
    ArrowLeft: canFold(node, opened) ? false : (node.above ?? node),
    Home: nodes[0],
    End: nodes.at(-1),
    "+": !!node.folded || node,
    "-": !opened.includes(node.step) && node,
  }[key];
}

/**
 * Returns the ARIA attributes that give a node's place in the tree. They are needed because
 * the DOM does not nest nodes.
 */
export function ariaPlaceOf(node: PlacedNode, drawn: Set<PlacedNode>, opened: number[]) {
  const siblings = node.above?.below.filter((sibling) => drawn.has(sibling)) ?? [node];
  const isOpen = canFold(node, opened) || node.below.some((child) => drawn.has(child));
  return {
    "aria-level": node.id.split("/").length,
    "aria-posinset": siblings.indexOf(node) + 1,
    "aria-setsize": siblings.length,
    "aria-expanded": node.folded ? false : isOpen || undefined,
  };
}
