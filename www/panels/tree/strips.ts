// A whole tree for paper or a file: in strips that each fit a width, with edges that keep clear of other nodes.
import type { Tree, TreeNode } from "../../engine/core";
import { DIAMOND, drawnNodes, type Layout, type LayoutOptions, layOut, type Placed } from "./layout";

/** A run of subtrees under the paths that lead to them, laid out as a tree of its own. */
export interface Strip extends Layout {
  /** The heights at which nodes have siblings in the strip before, and in the strip after. */
  goesOn: [before: number[], after: number[]];
}

const CROSS_RADIUS = 6;
/** A square edge turns this far above the line between two bands. */
const ELBOW_RISE = 8;

/** Whether a slanted edge would run through a node, or through the mark under one. */
function isTangled(layout: Layout, options: LayoutOptions): boolean {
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
    return discs.some(({ node, y, radius }) => {
      const along = Math.max(0, Math.min(1, ((node.x - above.x) * dx + (y - above.y) * dy) / (dx * dx + dy * dy)));
      return (
        node !== end && node !== above && Math.hypot(above.x + along * dx - node.x, above.y + along * dy - y) < radius
      );
    });
  });
}

const lineOf = (node: Placed | undefined): Placed[] => (node ? [...lineOf(node.above), node] : []);
const withAllBelow = (node: Placed): Placed[] => [node, ...node.below.flatMap(withAllBelow)];

export function layOutStrips(tree: Tree, style: LayoutOptions, widest: number): [Strip, ...Strip[]] {
  const options = { ...style, onPaper: true };
  const { nodes } = layOut(tree, options);
  const sources = new Map(nodes.map((node, index) => [node, tree.nodes[index] as TreeNode]));
  const all = withAllBelow(nodes[0] as Placed);

  function strip(from: number, to: number): Strip {
    const part = [...lineOf(all[from]?.above), ...all.slice(from, to)];
    const own = part.map((node) => ({
      ...(sources.get(node) as TreeNode),
      parent: node.above && part.indexOf(node.above),
    }));
    const cutOff = (end: number): number[] =>
      part.flatMap(({ below }) => below.at(end) ?? []).flatMap((child) => (part.includes(child) ? [] : child.y));
    return { ...layOut({ whole: true, nodes: own }, options), goesOn: [cutOff(0), cutOff(-1)] };
  }

  /** Where the strip that starts at `from` ends. */
  function endOf(from: number): number {
    let [fits, fails] = [from + 1, all.length + 1];
    for (let to = all.length; to > fits; to = (fits + fails) >> 1) {
      const { left, right } = strip(from, to);
      if (right - left <= widest) fits = to;
      else fails = to;
    }
    // Up to half of the strip is given up, so that it ends between the largest subtrees.
    let end = fits;
    for (let to = fits; to > (from + fits) / 2; to--) if (lineOf(all[to]).length < lineOf(all[end]).length) end = to;
    return end;
  }

  const strips: Strip[] = [];
  for (let from = 0, to = 0; from < all.length; from = to) {
    to = endOf(from);
    strips.push(strip(from, to));
  }
  if (strips.some((each) => isTangled(each, options))) {
    for (const each of strips) each.elbow = options.cell / 2 + ELBOW_RISE;
  }
  return strips as [Strip, ...Strip[]];
}
