// Works out where each node of the tree goes. Lengths are in the drawing's units.
import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Choice, Tree } from "../../engine/core";
import { lettersIn } from "../../ui/letters";
import { samePair } from "../../ui/lists";
import { bandOf, type Levels } from "../bands";
import { type DrawnNode, isNumbering, type Wording, type Writing, writingOf } from "./writing";

export interface TreeStyle extends Wording {
  /** Whether each node is drawn as a small picture. */
  boards: boolean;
  /** Whether rejections are drawn. If they are not, their places are left empty. */
  crosses: boolean;
  levels: Levels;
  /** Whether a small tree puts each node over its part of the strip, so that no wedge covers a node. */
  overStrip?: boolean;
  /** Whether the root has a band of its own, above the first one. */
  hasRootBand?: boolean;
  /**
   * Whether the tree is for print. Nothing can be pointed at on paper, so every cross has its tag
   * and every number has room.
   */
  onPaper?: boolean;
}

export interface LayoutOptions extends TreeStyle {
  /** The height of a band. The first starts at y = 0, and the root sits above it. */
  cell: number;
  /** The tree is fitted to this width. */
  width?: number;
  /** How many full assignments the strip under the tree stands for. */
  parts?: number | undefined;
  /** Shrinks a whole tree until it fits, however small its nodes become. */
  showsAll?: boolean;
  /** Makes any tree as large as its room allows, and no larger, for an audience that cannot pan. */
  isProjected?: boolean;
  /** Whether a whole tree that is too wide may have its crosses set closer than is easy to point at. */
  mayCrowd?: boolean;
}

/** How much room the nodes take. `layOut` tries `LARGE`, `USUAL`, `TIGHT` and `CROWDED` in turn until a whole tree fits. */
interface NodeSizes {
  largestDot: number;
  /** On a level with more nodes than this, the edges have no captions. */
  mostCaptioned: number;
  /** Whether each cross gets only the room that it covers. */
  isCrowded?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface PlacedNode extends DrawnNode, Writing, Point {
  id: string;
  above: PlacedNode | undefined;
  below: PlacedNode[];
  /** Half the width of the node's shape. */
  reach: number;
}

export interface TreeLayout {
  nodes: PlacedNode[];
  radius: number;
  /** The radius of a node that is not drawn as a small picture. */
  dot: number;
  fontSize: number;
  /** The scale at which the tree must be drawn for its levels to be `cell` apart. */
  scale: number;
  /**
   * How far above a node its edge bends, if edges have right angles. A slanted edge would
   * cross a level of folded nodes.
   */
  elbow: number | undefined;
  /** Whether the levels are too close for a caption to fit between them. */
  isLow: boolean;
  /**
   * Whether a cross is drawn beside its node, on the caption's side. Under the node it would cover a caption or a note.
   */
  crossesBeside: boolean;
  /** The room beside the outermost nodes. */
  margin: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const DOT_RADIUS = 12;
const USUAL: NodeSizes = { largestDot: DOT_RADIUS, mostCaptioned: Infinity };
const LARGE: NodeSizes = { ...USUAL, largestDot: 14 };
const TIGHT: NodeSizes = { ...USUAL, mostCaptioned: 4 };
const CROWDED: NodeSizes = { ...TIGHT, isCrowded: true };
/** A tree with more nodes than this fits no screen at the roomier sizes, so they are not tried. */
const MAX_ROOMY_NODES = 400;
/** How much wider than a dot a solution is drawn. */
export const DIAMOND = 1.3;
export const BADGE_WIDTH = 33;
/** A whole tree is spread or squeezed to fit its width, and then shrunk, but only while it stays legible. */
const FIT = { squeeze: { crosses: 0.72, labelled: 0.97 }, spread: 1.7, captioned: 0.85, shrink: 0.62 };

/**
 * A folded tree is never shrunk below the scale `least`. If it would not fit even at
 * `useless`, it is not shrunk at all.
 */
const FOLDED_SCALE = { least: 0.82, useless: 0.5 };

/**
 * A projected tree is enlarged up to the scale `most`, while its levels stay far enough apart. How far that is depends
 * on what lies between them.
 */
const ENLARGED = { most: 1.5, cell: { plain: 50, written: 62, boards: 72 } };

/**
 * On a level with more nodes than `crowd`, each word of a caption takes its own line, which makes the caption narrower.
 */
const CAPTION = { letter: 6.8, height: 42, heightWithCross: 60, crowd: 6 };
/** Half the room for one letter under a cross, in a tree that may be squeezed. */
const TAG_REACH = 5.5;
/** Half the room for a cross, and for one letter under it, in a crowded tree. */
const CROWDED_REACH = { cross: 5.75, letter: 4.2 };
/** The latest cross has its tag on its right. The tag starts this far from the cross, and each letter is this wide. */
const LATEST_TAG = { start: DOT_RADIUS + 4, letter: 12 };
/** The room for a cross that stands beside its node. */
export const CROSS_WIDTH = 11;

/** In a band lower than this, the cross under a numbered node would touch the note above the next node. */
const MIN_CELL_FOR_NOTE_AND_CROSS = 52;
const CROSS_CLEARANCE = 8;

/** Rounds a length to an eighth. That keeps the text of paths short, so the browser parses them faster. */
export const snapped = (length: number): number => Math.round(length * 8) / 8;

const fontSizeOf = (dot: number): number => Math.max(10.5, dot * 1.1);

/** Returns the nodes that are drawn, other than ghosts, which are the nodes of pruned subtrees. */
export const drawnNodes = ({ nodes }: TreeLayout, { crosses }: Pick<TreeStyle, "crosses">): PlacedNode[] =>
  nodes.filter(({ future, kind }) => !future && kind !== "ghost" && (crosses || kind !== "reject"));

/** Returns the SVG path of the edge that leads to a node. */
export function edgeOf({ x, y, above, kind, label }: PlacedNode, { elbow }: TreeLayout): string {
  if (!above) return "";
  // The edge stops short of a cross with no label, because no shape there would hide the end of the line.
  const end = kind === "reject" && !label ? y - CROSS_CLEARANCE : y;
  return `M${above.x} ${above.y}${elbow ? `V${y - elbow}H${x}V${Math.max(end, y - elbow)}` : `L${x} ${end}`}`;
}

/** Returns -1 if a node's caption is on its left, and 1 if it is on its right. */
export const sideOf = (node: PlacedNode): number => (node.above?.below[0] === node ? -1 : 1);

/** Returns the choices that lead from the root to a node. */
export function pathTo(node: PlacedNode | undefined): Choice[] {
  return node?.choice ? [...pathTo(node.above), node.choice] : [];
}

/**
 * Slides each level of a folded tree sideways to lie between `left` and `right`, or as near as the widest level allows.
 * If each level stayed centred under its parent, the levels would drift outwards until the path left the view.
 */
function tuckIn(root: HierarchyPointNode<PlacedNode>, left: number, right: number): void {
  const rows = root.descendants().flatMap(({ children }) => (children ? [children] : []));
  // If a level has more than one group of siblings, as when a subtree is open, sliding would make edges cross.
  if (rows.length > root.height) return;
  const ends = rows.map((row): [number, number] => [row[0]?.x ?? 0, row.at(-1)?.x ?? 0]);
  const excess = Math.max(0, ...ends.map(([first, last]) => last - first - (right - left))) / 2;
  let shift = 0;
  for (const [depth, [first, last]] of ends.entries()) {
    shift = Math.max(left - excess - first, Math.min(shift, right + excess - last));
    for (const node of rows[depth] ?? []) node.x += shift;
  }
}

/**
 * Returns the scale at which a folded tree's first level fits `width`. That level is usually the widest, and it stays
 * the same from step to step. If the tree is still too wide, the view follows the search. Only a projected tree has a `largest`
 * scale, and it may be shrunk without limit.
 */
function scaleToHold(rooms: number[], width: number, largest: number | undefined): number {
  const scale = width / rooms.reduce((sum, room) => sum + room, 0);
  if (largest) return Math.min(largest, scale);
  return scale < FOLDED_SCALE.useless ? 1 : Math.max(FOLDED_SCALE.least, Math.min(1, scale));
}

/** Puts each node over the middle of the full assignments below it. */
function spreadOver(root: HierarchyPointNode<PlacedNode>, parts: number, levels: number, width: number): void {
  for (const node of root) {
    const share = parts ** (-node.depth / levels);
    node.x = node.depth === 0 ? 0 : (node.data.covers / parts - share / 2 - 0.5) * width;
  }
}

/** Returns how many nodes each level has. */
function levelSizes({ nodes }: Tree): number[] {
  const counts: number[] = [];
  for (const { choice } of nodes) if (choice) counts[choice[0]] = (counts[choice[0]] ?? 0) + 1;
  return counts;
}

/**
 * The fields are copied one by one, because an object made by spreading this many is slow to
 * read and four times as large.
 */
function placedOf(node: DrawnNode, writing: Writing, id: string, above: PlacedNode | undefined): PlacedNode {
  const { kind, parent, choice, step, future, live, fruitful, solved, failed, folded } = node;
  const { placed, tested, position, covers, gathers } = node;
  const { label, note, caption, tag, badge } = writing;
  // biome-ignore format: one line for each source
  return {
    kind, parent, choice, step, future, live, fruitful, solved, failed, folded, placed, tested, position, covers,
    gathers,
    label, note, caption, tag, badge,
    id, above, below: [], x: 0, y: 0, reach: 0,
  };
}

export function layOut(tree: Tree, options: LayoutOptions): TreeLayout {
  const mayCrowd = options.mayCrowd && tree.whole;
  if (mayCrowd && (!options.width || tree.nodes.length > MAX_ROOMY_NODES)) return layOutIn(CROWDED, tree, options);
  const roomy = layOutWithRoom(tree, options);
  return mayCrowd && roomy.scale < FIT.captioned ? layOutIn(CROWDED, tree, options) : roomy;
}

function layOutWithRoom(tree: Tree, options: LayoutOptions): TreeLayout {
  if (!tree.whole || !options.width || options.overStrip) return layOutIn(USUAL, tree, options);
  const large = layOutIn(LARGE, tree, options);
  if (large.scale >= 1) return large;
  const usual = large.dot > DOT_RADIUS ? layOutIn(USUAL, tree, options) : large;
  return usual.scale < FIT.captioned && options.edgeLabel ? layOutIn(TIGHT, tree, options) : usual;
}

/** Whether all of a tree can be shown in its width, and still be read. */
export const fitsWhole = (tree: Tree, options: LayoutOptions): boolean =>
  tree.whole && layOut(tree, options).scale > FIT.shrink;

/**
 * Moves a layout so that the node `id` lies at `x`. The levels below it then move by as little as brings its children
 * between `left` and `right`.
 */
export function pin(layout: TreeLayout, id: string, x: number, [left, right]: [number, number]): void {
  const pinned = layout.nodes.find((node) => node.id === id);
  if (!pinned) return;
  const shift = x - pinned.x;
  const [first = pinned, last = pinned] = [pinned.below[0], pinned.below.at(-1)];
  const [under, over] = [
    left - (first.x + shift - layout.margin),
    last.x + shift + layout.margin + BADGE_WIDTH - right,
  ];
  const further = under + over > 0 ? (under - over) / 2 : Math.max(0, under) - Math.max(0, over);
  for (const node of layout.nodes) node.x = snapped(node.x + shift + (node.y > pinned.y ? further : 0));
}

function layOutIn({ largestDot, mostCaptioned, isCrowded }: NodeSizes, tree: Tree, options: LayoutOptions): TreeLayout {
  const { levels, split, nodeLabel, edgeLabel, cell, width, labels, boards, onPaper, isProjected } = options;
  const usualRadius = boards ? Math.min(26, cell * 0.36) : Math.min(DOT_RADIUS, Math.max(7.5, cell * 0.34));
  const radius = boards ? usualRadius : Math.max(usualRadius, Math.min(largestDot, cell * 0.18));
  const dot = boards ? Math.min(radius, DOT_RADIUS) : radius;
  const elbow = tree.whole || (cell > 80 && !isNumbering(labels) && !edgeLabel) ? undefined : cell / 2;
  const isLow = !!elbow || boards || cell < CAPTION.height;
  const crossesHaveLabels = labels === "tested" || labels === "position" || (!isNumbering(labels) && !!nodeLabel);
  const crossesBeside = edgeLabel
    ? isLow || (cell < CAPTION.heightWithCross && mostCaptioned === Infinity)
    : crossesHaveLabels && !boards && cell < MIN_CELL_FOR_NOTE_AND_CROSS;
  const sizes = edgeLabel ? levelSizes(tree) : [];
  const nodes: PlacedNode[] = [];
  for (const node of tree.nodes) {
    const above = node.parent === undefined ? undefined : nodes[node.parent];
    // A student's loop may try one choice twice.
    const isRepeat = above?.below.some((sibling) => samePair(sibling.choice, node.choice));
    const id = above ? `${above.id}/${node.choice}${isRepeat ? `#${above.below.length}` : ""}` : "root";
    const writing = writingOf(node, options, () => (node.choice ? [...pathTo(above), node.choice] : []));
    const levelSize = (node.choice && sizes[node.choice[0]]) ?? 0;
    // Between low bands, the crosses under a full level would cover the captions of the next.
    const sizeAbove = (cell < CAPTION.heightWithCross && above?.choice && sizes[above.choice[0]]) || 0;
    if (Math.max(levelSize, sizeAbove) > mostCaptioned) writing.caption = [];
    else if (!isLow && levelSize > CAPTION.crowd) writing.caption = writing.caption.flatMap((line) => line.split(" "));
    const placed = placedOf(node, writing, id, above);
    above?.below.push(placed);
    nodes.push(placed);
  }

  // Every node keeps room for the longest label, so that no node moves when its own label appears.
  const digits = Math.max(...nodes.map((node) => lettersIn(node.label)));
  const reachFor = (letters: number): number =>
    boards ? radius : Math.max(radius, Math.min(letters * 0.35, letters * 0.28 + 0.21) * fontSizeOf(dot) + 3);
  const labelReach = reachFor(digits);
  // The labels of rejections may all be much shorter than the others.
  const rejectReach = reachFor(
    Math.max(0, ...nodes.map(({ kind, label }) => (kind === "reject" ? lettersIn(label) : 0))),
  );
  const reachOf = ({ kind }: PlacedNode): number => (kind === "reject" && labels === "sums" ? rejectReach : labelReach);
  const crossReach = ({ tag, above }: PlacedNode): number =>
    // A search may end on a cross of the first level, which is then drawn larger.
    isCrowded && above?.above
      ? Math.max(CROWDED_REACH.cross, lettersIn(tag) * CROWDED_REACH.letter)
      : Math.max(Math.min(radius, 10) + 0.5, lettersIn(tag) * TAG_REACH - 4);
  const room = (node: PlacedNode): [before: number, after: number] => {
    if (node.kind === "ghost") return [1.1, 1.1];
    const isCross = node.kind === "reject" && !crossesHaveLabels;
    // A placed leaf keeps room for a diamond, so that no node moves when it turns out to be a solution.
    const mayBeSolved = node.kind === "place" && (node.solved !== undefined || node.below.length === 0);
    const half = isCross ? crossReach(node) : reachOf(node) + (isCrowded && mayBeSolved ? 5 : 2);
    const number = onPaper && boards && isNumbering(labels) ? lettersIn(node.label) * CAPTION.letter : 0;
    const after = half + number + (tree.whole || node.kind !== "place" ? 0 : BADGE_WIDTH);
    const written = Math.max(0, ...node.caption.map(lettersIn)) * CAPTION.letter;
    const crossed = crossesBeside && node.kind === "reject" ? CROSS_WIDTH : 0;
    const withCaption = (own: number): number =>
      isLow ? own + crossed + written : Math.max(own + crossed, written + (onPaper ? 4 : -2));
    return sideOf(node) < 0 ? [withCaption(half), after] : [half, withCaption(after)];
  };

  // The engine lists ghosts last, so siblings are sorted by their option to put each ghost in its place.
  const hasGhosts = nodes.some((node) => node.kind === "ghost");
  const along = (node: PlacedNode): number => (hasGhosts && node.choice ? split(node.choice)[1] : 0);
  // Only a tree of dots and bare crosses has room to spare between its nodes.
  const hasSlack = !isNumbering(labels) && !boards && !hasGhosts && !edgeLabel && !isCrowded && digits <= 2;
  const squeeze = hasSlack ? FIT.squeeze.crosses : FIT.squeeze.labelled;
  // Squeezing must not make placed nodes overlap. A leaf may turn out to be a solution, whose
  // diamond is wider than a dot.
  const body = (node: PlacedNode): number =>
    (labelReach + (node.below.length || boards ? 0 : radius * (DIAMOND - 1))) / squeeze;
  const root = hierarchy(nodes[0] as PlacedNode, (node) => node.below.sort((a, b) => along(a) - along(b)));
  const order = new Map<PlacedNode, number>();
  root.eachBefore(({ data }) => order.set(data, order.size));
  const laidOut = tidyTree<PlacedNode>()
    .nodeSize([1, 1])
    .separation((a, b) => {
      const [first, second] = (order.get(a.data) ?? 0) < (order.get(b.data) ?? 0) ? [a, b] : [b, a];
      const gap = a.parent === b.parent || a.data.kind === "ghost" ? 0 : 6;
      const solid = tree.whole && a.data.kind === "place" && b.data.kind === "place" ? body(a.data) + body(b.data) : 0;
      return Math.max(solid, room(first.data)[1] + room(second.data)[0] + gap);
    })(root);

  const margin = Math.max(labelReach + 6, ...nodes.flatMap((node) => (node.caption.length > 0 ? room(node) : [])));
  const between = boards ? "boards" : edgeLabel || crossesHaveLabels || isNumbering(labels) ? "written" : "plain";
  const largest = isProjected ? Math.max(1, Math.min(ENLARGED.most, cell / ENLARGED.cell[between])) : undefined;
  const foldedScale =
    tree.whole || !width ? 1 : scaleToHold(root.data.below.flatMap(room), width - 2 * DOT_RADIUS, largest);
  const tagLetters = isProjected ? Math.max(...nodes.map(({ tag }) => lettersIn(tag))) : 0;
  const tagReach = tagLetters && LATEST_TAG.start + tagLetters * LATEST_TAG.letter;
  const overhang = tree.whole ? Math.max(0, tagReach - margin) : BADGE_WIDTH;
  const halfWidth = (width ?? 0) / foldedScale / 2;
  if (!tree.whole && width) tuckIn(laidOut, margin - halfWidth, halfWidth - margin - BADGE_WIDTH);
  const { overStrip, parts = Infinity } = options;
  const isSpread = !!overStrip && tree.whole && !!width && width / parts >= 1.65 * labelReach;
  if (isSpread) spreadOver(laidOut, parts, levels.count, width - 2 * DOT_RADIUS);
  const points = laidOut.descendants();
  const xs = points.map((node) => node.x);
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  const span = most - least;
  const sides = 2 * margin + overhang;
  const enlarged = largest && width && !isSpread ? Math.max(1, Math.min(largest, width / (span + sides))) : 1;
  const fit = tree.whole && width && span && !isSpread ? (width / enlarged - sides) / span : 1;
  const stretch = Math.min(FIT.spread, Math.max(squeeze, fit));
  const wanted = tree.whole ? enlarged : foldedScale;
  const mustFit = !!width && (tree.whole && !isSpread ? stretch > fit : isProjected);
  const fitting = mustFit ? Math.min(wanted, width / (span * stretch + sides)) : wanted;
  const scale = options.showsAll || isProjected ? fitting : Math.max(FIT.shrink, fitting);
  const rootY = onPaper ? -26 : !isNumbering(labels) && cell > 50 ? (cell > 80 ? -24 : -19) : -14;
  for (const { data, x, depth } of points) {
    data.x = snapped(x * stretch);
    data.y =
      depth === 0 && !options.hasRootBand
        ? rootY / Math.max(scale, Math.min(1, scale / FIT.shrink))
        : snapped((bandOf(levels, depth - 1) + 0.5) * (cell / scale));
    data.reach = boards && depth === 0 ? DOT_RADIUS : reachOf(data);
  }
  return {
    nodes,
    radius,
    dot,
    // Short labels can be larger within their nodes, which keeps them legible in a tree that is shrunk.
    fontSize: fontSizeOf(dot) * (scale < (isProjected ? 1 : FIT.captioned) && digits <= 2 ? 1.18 : 1),
    scale,
    elbow: elbow && elbow / scale,
    isLow,
    crossesBeside,
    margin,
    left: least * stretch - margin,
    right: most * stretch + margin + overhang,
    top: rootY - 16,
    bottom: Math.max(...nodes.map((node) => node.y)) + radius + 18,
  };
}
