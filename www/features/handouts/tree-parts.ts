// Lays out a whole tree for paper or a file. A wide tree is cut into parts that each fit a given width, and edges are
// drawn square if slanted ones would touch other nodes.
import type { Tree, TreeNode } from "../../engine/core";
import {
  DIAMOND,
  drawnNodes,
  type LayoutOptions,
  layOut,
  type PlacedNode,
  type TreeLayout,
} from "../../panels/tree/layout";

/** Consecutive subtrees, with the paths from the root that lead to them, laid out as a tree of their own. */
export interface TreePart extends TreeLayout {
  /** The y of each level that goes on in the previous part, and of each level that goes on in the next part. */
  goesOn: [before: number[], after: number[]];
}

/** About this many nodes fit in one part. */
const FEW_NODES = 64;
const CROSS_RADIUS = 6;
/** A square edge turns this far above the line between two bands. */
const ELBOW_RISE = 8;

/** Whether a slanted edge would run through a node, or through the mark under one. */
function isTangled(layout: TreeLayout, options: LayoutOptions): boolean {
  const discs = drawnNodes(layout, options).flatMap((node) => {
    const isCross = node.kind === "reject" && !node.label;
    const corner = options.boards ? Math.SQRT2 : node.solved === undefined ? 1 : DIAMOND;
    const body = { node, y: node.y, radius: isCross ? CROSS_RADIUS : node.reach * corner };
    const mark = { node, y: node.y + (isCross ? 0 : layout.radius) + 2 * CROSS_RADIUS, radius: CROSS_RADIUS };
    return node.kind === "reject" || node.failed ? [body, mark] : body;
  });
  return layout.nodes.some((end) => {
    const { above = end } = end;
    const [dx, dy] = [end.x - above.x, end.y - above.y];
    const [left, right] = [Math.min(above.x, end.x), Math.max(above.x, end.x)];
    return discs.some(({ node, y, radius }) => {
      if (node.x < left - radius || node.x > right + radius) return false;
      const along = Math.max(0, Math.min(1, ((node.x - above.x) * dx + (y - above.y) * dy) / (dx * dx + dy * dy)));
      return (
        node !== end && node !== above && Math.hypot(above.x + along * dx - node.x, above.y + along * dy - y) < radius
      );
    });
  });
}

/** Returns the nodes from the root down to `node`. */
const pathNodes = (node: PlacedNode | undefined): PlacedNode[] => (node ? [...pathNodes(node.above), node] : []);
const withAllBelow = (node: PlacedNode): PlacedNode[] => [node, ...node.below.flatMap(withAllBelow)];

export function layOutParts(tree: Tree, style: LayoutOptions, widest: number): [TreePart, ...TreePart[]] {
  const options = { ...style, onPaper: true };
  const { nodes } = layOut(tree, options);
  const sources = new Map(nodes.map((node, index) => [node, tree.nodes[index] as TreeNode]));
  const all = withAllBelow(nodes[0] as PlacedNode);

  /** Lays out the nodes of `all` from index `from` up to but not including `to`, under their ancestors. */
  function partOf(from: number, to: number): TreePart {
    const members = [...pathNodes(all[from]?.above), ...all.slice(from, to)];
    const places = new Map(members.map((node, index) => [node, index]));
    const own = members.map((node) => ({
      ...(sources.get(node) as TreeNode),
      parent: node.above && places.get(node.above),
    }));
    const cutOff = (end: number): number[] =>
      members.flatMap(({ below }) => below.at(end) ?? []).flatMap((child) => (places.has(child) ? [] : child.y));
    return { ...layOut({ whole: true, nodes: own }, options), goesOn: [cutOff(0), cutOff(-1)] };
  }

  /**
   * Returns the index at which the part that starts at `from` ends. To find the most nodes that fit, their number is
   * doubled until it is too large, and the range that is left is then halved.
   */
  function endOf(from: number): number {
    let [fits, fails] = [from + 1, all.length + 1];
    while (fails > fits + 1) {
      const doubled = Math.min(all.length, from + Math.max(FEW_NODES, 2 * (fits - from)));
      const to = fails > all.length ? doubled : (fits + fails) >> 1;
      const { left, right } = partOf(from, to);
      if (right - left <= widest) fits = to;
      else fails = to;
    }
    // The part may give up half of its nodes in order to end nearer the root, so that large subtrees stay in one piece.
    let end = fits;
    for (let to = fits; to > (from + fits) / 2; to--)
      if (pathNodes(all[to]).length < pathNodes(all[end]).length) end = to;
    return end;
  }

  const parts: TreePart[] = [];
  for (let from = 0, to = 0; from < all.length; from = to) {
    to = endOf(from);
    parts.push(partOf(from, to));
  }
  if (parts.some((each) => isTangled(each, options))) {
    for (const each of parts) each.elbow = options.cell / 2 + ELBOW_RISE;
  }
  return parts as [TreePart, ...TreePart[]];
}
