// Draws the search tree for a file or a printed sheet, with a label beside each level.
import type { VNode } from "preact";
import type { Tree } from "../../engine/core";
import { t } from "../../locales";
import { type LayoutOptions, layOut } from "../../panels/tree/layout";
import { type FigureStyle, TreeFigure } from "../../panels/tree/tree-figure";
import { problemText } from "../../problems/narration";
import { lettersIn } from "../../ui/letters";
import { chunks, range } from "../../ui/lists";
import type { Excerpt } from "./excerpt";
import { layOutParts, type TreePart } from "./tree-parts";

const BAND = { plain: 72, boards: 104 };
/** The greatest height of a part, in pixels. It fits under a heading on Letter paper, which is shorter than A4. */
const TALLEST = 860;
/** The room for the names of the levels: at least `least`, and more for a long name. */
const LABELS = { least: 76, letter: 7 };
/**
 * A tree that is too wide for a page is turned to run down the page, if it is then at most this many times as wide as
 * an upright part may be. Its labels are then about 6 points high.
 */
const SIDEWAYS = 1.55;
/**
 * The room on each side of the tree, for the number beside a small board or the dots that show that a level goes on.
 */
const MARGIN = 18;
/** How much a printed tree is enlarged at most. A student needs room to draw, and a short key should fit one page. */
const SCALE = { blank: 1.2, filled: 0.85 };
/** How many nodes are drawn at a time. A small board has many more elements than a plain node. */
const NODES_PER_LAYER = { plain: 150, boards: 60 };

interface Paper {
  /** The greatest width of an upright part. */
  widest: number;
  /** Whether to draw only the empty levels, for a student to draw on. */
  blank?: boolean;
}

/** A tree that has been cut into parts, and the function that draws one part. */
interface Cut {
  parts: [TreePart, ...TreePart[]];
  draw(part: TreePart, withLevels: boolean): VNode;
}

function levelNames({ problem, settings }: Excerpt): string[] {
  const { inOrder, count } = problem.levels;
  return inOrder
    ? range(count).map((level) => problemText(problem, "level", { level: problem.levelLabel(level) }))
    : range(count - settings.given.length).map((depth) => t("export-level", { depth: depth + 1 }));
}

/** Lays a tree out in one piece if it can be: as it is, or else crowded, or else crowded and sideways. */
function partsOf(
  tree: Tree,
  options: LayoutOptions,
  { widest, blank }: Paper,
): { parts: Cut["parts"]; isSideways: boolean } {
  const widthOf = (mayCrowd: boolean): number => {
    const { left, right } = layOut(tree, { ...options, mayCrowd, onPaper: true });
    return right - left;
  };
  // A blank tree is never crowded or turned, because a student needs the room to draw it by hand.
  const crowded = !blank && widthOf(false) > widest && widthOf(true);
  if (!crowded || crowded > widest * SIDEWAYS) return { parts: layOutParts(tree, options, widest), isSideways: false };
  return { parts: layOutParts(tree, { ...options, mayCrowd: true }, crowded), isSideways: crowded > widest };
}

/** A tree with its style and the names of its levels. */
export interface LabelledTree {
  tree: Tree;
  style: FigureStyle;
  levels: string[];
}

export const labelledTreeOf = (excerpt: Excerpt): LabelledTree => ({
  tree: excerpt.tree(),
  style: { ...excerpt.settings, ...excerpt.problem },
  levels: levelNames(excerpt),
});

function cutUp({ tree, style, levels: names }: LabelledTree, paper: Paper): Cut {
  const { widest, blank } = paper;
  const cell = style.boards ? BAND.boards : BAND.plain;
  const { parts, isSideways } = partsOf(tree, { ...style, cell }, paper);
  const room = blank ? widest : Math.max(...parts.map(({ left, right }) => right - left));
  const bottom = Math.max(...parts.map((part) => part.bottom));
  const levels = names.filter((_, band) => blank || (band + 0.5) * cell < bottom);
  const labelsWidth = Math.max(LABELS.least, ...levels.map((name) => lettersIn(name) * LABELS.letter));
  const width = labelsWidth + room + 2 * MARGIN;
  const top = parts[0].top - 3;
  const height = Math.max(levels.length * cell, blank ? 0 : bottom) - top;

  function draw(part: TreePart, withLevels: boolean): VNode {
    const { left, right, goesOn } = part;
    return (
      <svg
        class="tree-part"
        role="img"
        aria-label={t("panel-tree")}
        style={{
          maxHeight: `${isSideways ? TALLEST : Math.min(TALLEST, height * SCALE[blank ? "blank" : "filled"])}px`,
        }}
        viewBox={isSideways ? `${top} ${-width} ${height} ${width}` : `0 ${top} ${width} ${height}`}
      >
        <g transform={isSideways ? "rotate(-90)" : undefined}>
          {withLevels &&
            levels.map((name, band) => (
              <g key={name} class="level" transform={`translate(0 ${band * cell})`}>
                <path d={`M0 0H${width}`} />
                <text y={cell / 2 + 4}>{name}</text>
              </g>
            ))}
          {!blank && (
            // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group cannot take focus
            <g aria-hidden="true" transform={`translate(${(labelsWidth + width - left - right) / 2})`}>
              <TreeFigure style={{ ...style, onPaper: true }} layout={part} />
              {goesOn.map((heights, side) =>
                heights.map((y) => (
                  <text key={y} x={side ? right + 2 : left - MARGIN} y={y} font-size={MARGIN - 2}>
                    …
                  </text>
                )),
              )}
            </g>
          )}
        </g>
      </svg>
    );
  }
  return { parts, draw };
}

/** Draws the tree in one piece if it fits, and otherwise in parts that each start at the root. */
export function partsOfTree(tree: LabelledTree, paper: Paper): VNode[] {
  const { parts, draw } = cutUp(tree, paper);
  return parts.map((part) => draw(part, true));
}

export const treeParts = (excerpt: Excerpt, paper: Paper): VNode[] => partsOfTree(labelledTreeOf(excerpt), paper);

/**
 * Returns the whole tree as layers that are each quick to draw. Later nodes are in lower layers, so that no edge covers
 * the node that it starts from.
 */
export function treeLayers(tree: LabelledTree): VNode[] {
  const { parts, draw } = cutUp(tree, { widest: Number.MAX_VALUE });
  const [whole] = parts;
  return chunks(whole.nodes, NODES_PER_LAYER[tree.style.boards ? "boards" : "plain"])
    .reverse()
    .map((nodes, layer) => draw({ ...whole, nodes }, layer === 0));
}
