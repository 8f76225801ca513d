// Fits a tree to a slide or a presented screen, whose audience can neither pan nor zoom and may sit far away.
import { createContext } from "preact";
import type { Tree, TreeNode } from "../../engine/core";
import type { Bands, TreeRoom } from "../bands";
import { DOT_RADIUS, type LayoutOptions, layOut, type TreeLayout, type TreeStyle } from "./layout";
import type { DrawnNode } from "./writing";

/** Whether the trees inside are on a slide or a presented screen. */
export const IsProjected = createContext(false);

/** The size of the smallest labels that are projected. On a screen of 1280 by 720 that is about 12 pixels. */
const MIN_FONT_SIZE = 9.5;

/** How many of a call's latest choices are tried as separate nodes, when a folded tree is too wide for all of them. */
const LATEST_CHOICES = [4, 1];

/** A tree that is drawn at this scale or larger takes no width from the picture. */
const GOOD_SCALE = 0.88;

/** The lowest band that holds a node with its label, or with its small picture. */
const MIN_CELL = { label: 20, board: 36 };

/**
 * Returns bands that all lie within `height`, by lowering them if need be. If they would be too low to read, the tree
 * `isTooTall`, and its first levels are folded away as the search goes deeper.
 */
export function bandsWithin(height: number, usual: Bands, style: TreeStyle): Bands & { isTooTall: boolean } {
  const rootBands = Number(!!style.hasRootBand);
  const start = usual.top - rootBands * usual.cell;
  const { count } = style.levels;
  // The lowest band may overhang, as long as its nodes and the marks under them do not.
  const overhang = Math.max(0, usual.cell / 2 - 2 * DOT_RADIUS);
  if (usual.top + count * usual.cell - overhang <= height + 1) return { ...usual, isTooTall: false };
  const cell = Math.floor((height - start - DOT_RADIUS) / (count + rootBands));
  if (cell < MIN_CELL[style.boards ? "board" : "label"]) return { ...usual, isTooTall: true };
  return { top: start + rootBands * cell, cell, isTooTall: false };
}

const labelSizeOf = ({ fontSize, scale }: TreeLayout): number => fontSize * scale;
export const isLegible = (layout: TreeLayout): boolean => labelSizeOf(layout) >= MIN_FONT_SIZE;

/** Replaces all but the `kept` latest choices of each call with one folded node, and leaves out those not yet reached. */
function gathered({ nodes }: Tree, kept: number): Tree {
  const below = new Map(nodes.map((node) => [node, [] as TreeNode[]]));
  for (const node of nodes) if (!node.future) below.get(nodes[node.parent ?? -1] as TreeNode)?.push(node);
  const withAllBelow = (node: TreeNode): TreeNode[] => [node, ...(below.get(node) ?? []).flatMap(withAllBelow)];
  const result: DrawnNode[] = [];
  const add = (node: TreeNode, parent: number | undefined): void => {
    const own = result.push({ ...node, parent }) - 1;
    const children = below.get(node) ?? [];
    const earlier = children.length > kept + 1 ? children.splice(0, children.length - kept) : [];
    if (earlier.length > 0) result.push({ ...foldOf(earlier.flatMap(withAllBelow)), parent: own });
    for (const child of children) add(child, own);
  };
  add(nodes[0] as TreeNode, undefined);
  return { whole: false, nodes: result };
}

/** Returns one node that stands for some finished ones. Its count has their own tests and those folded into them. */
function foldOf(finished: TreeNode[]): DrawnNode {
  const folded = { steps: 0, placed: 0, rejected: 0, undone: 0, solutions: 0, failed: 0 };
  for (const node of finished) {
    folded.placed += Number(node.kind === "place") + (node.folded?.placed ?? 0);
    folded.rejected += Number(node.kind === "reject") + (node.folded?.rejected ?? 0);
  }
  const [first, fruitful] = [finished[0] as TreeNode, finished.some((node) => node.fruitful)];
  return { ...first, kind: "place", solved: undefined, failed: false, fruitful, folded, gathers: true };
}

/** Returns a folded tree as it is if it can be read, and otherwise with the earlier choices of each call folded too. */
export function narrowed(tree: Tree, options: LayoutOptions): Tree {
  return LATEST_CHOICES.reduce((best, kept) => (isLegible(layOut(best, options)) ? best : gathered(tree, kept)), tree);
}

/**
 * Chooses among the rooms that a tree may have, which go from its usual one to the widest. It gets the first in which it
 * is nearly its full size, or else the one in which it is largest. If it is illegible even there, it will be folded, and
 * so keeps its usual room.
 */
export function roomFor(tree: Tree, style: TreeStyle, rooms: TreeRoom[]): TreeRoom | undefined {
  let best: { room: TreeRoom; layout: TreeLayout } | undefined;
  for (const room of tree.whole ? rooms : []) {
    const layout = layOut(tree, { ...style, ...room, isProjected: true, mayCrowd: true });
    if (layout.scale >= GOOD_SCALE) return room;
    if (!best || labelSizeOf(layout) > labelSizeOf(best.layout)) best = { room, layout };
  }
  return best && isLegible(best.layout) ? best.room : undefined;
}
