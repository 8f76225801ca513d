// The tree as an outline, by the WAI-ARIA tree pattern. `nodes` are those that are drawn, in the order of the search.
import type { Placed } from "./layout";

/** Only what the user has opened can be folded again, and not while the search is inside it. */
const canFold = (node: Placed, opened: number[]): boolean => opened.includes(node.step) && !node.live && !node.folded;

/** The node that a key leads to, or whether it opens (`true`) or folds this one. `undefined` for another key. */
export function answerTo(key: string, node: Placed, nodes: Placed[], opened: number[]): Placed | boolean | undefined {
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

/** The items are not nested in the DOM, so each must state its own place. */
export function placeOf(node: Placed, drawn: Set<Placed>, opened: number[]) {
  const siblings = node.above?.below.filter((sibling) => drawn.has(sibling)) ?? [node];
  const isOpen = canFold(node, opened) || node.below.some((child) => drawn.has(child));
  return {
    "aria-level": node.id.split("/").length,
    "aria-posinset": siblings.indexOf(node) + 1,
    "aria-setsize": siblings.length,
    "aria-expanded": node.folded ? false : isOpen || undefined,
  };
}
