// Draws the search tree for a file or a printed sheet, with a label beside each level.
import type { VNode } from "preact";
import { t } from "../../locales";
import { TreeFigure } from "../../panels/tree/tree-figure";
import { problemText } from "../../problems/narration";
import { chunks, range } from "../../ui/lists";
import type { Excerpt } from "./excerpt";
import { layOutParts, type TreePart } from "./tree-parts";

const BAND = { plain: 72, boards: 104 };
/** The greatest height of a part, in pixels. It fits under a heading on Letter paper, which is shorter than A4. */
const TALLEST = 860;
const LABELS_WIDTH = 76;
/**
 * The room on each side of the tree, for the number beside a small board or the dots that show that a level goes on.
 */
const MARGIN = 18;
const NODES_PER_LAYER = 200;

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

function cutUp(excerpt: Excerpt, widest: number, blank: boolean): Cut {
  const style = { ...excerpt.settings, ...excerpt.problem };
  const cell = style.boards ? BAND.boards : BAND.plain;
  const parts = layOutParts(excerpt.tree(), { ...style, cell }, widest);
  const room = blank ? widest : Math.max(...parts.map(({ left, right }) => right - left));
  const bottom = Math.max(...parts.map((part) => part.bottom));
  const width = LABELS_WIDTH + room + 2 * MARGIN;
  const levels = levelNames(excerpt).filter((_, band) => blank || (band + 0.5) * cell < bottom);
  const top = parts[0].top - 3;
  const height = Math.max(levels.length * cell, blank ? 0 : bottom) - top;

  function draw(part: TreePart, withLevels: boolean): VNode {
    const { left, right, goesOn } = part;
    return (
      <svg
        class="tree-part"
        role="img"
        aria-label={t("panel-tree")}
        style={{ maxHeight: `${Math.min(TALLEST, height * 1.2)}px` }}
        viewBox={`0 ${top} ${width} ${height}`}
      >
        {withLevels &&
          levels.map((name, band) => (
            <g key={name} class="level" transform={`translate(0 ${band * cell})`}>
              <path d={`M0 0H${width}`} />
              <text y={cell / 2 + 4}>{name}</text>
            </g>
          ))}
        {!blank && (
          // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group cannot take focus
          <g aria-hidden="true" transform={`translate(${(LABELS_WIDTH + width - left - right) / 2})`}>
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
      </svg>
    );
  }
  return { parts, draw };
}

/**
 * Draws the tree in parts no wider than `widest`, each starting at the root. If `blank` is true, the parts show only
 * the empty levels, for a student to draw on.
 */
export function treeParts(excerpt: Excerpt, widest: number, blank: boolean): VNode[] {
  const { parts, draw } = cutUp(excerpt, widest, blank);
  return parts.map((part) => draw(part, true));
}

/**
 * Returns the whole tree as layers that are each quick to draw. Later nodes are in lower layers, so that no edge covers
 * the node that it starts from.
 */
export function treeLayers(excerpt: Excerpt): VNode[] {
  const { parts, draw } = cutUp(excerpt, Number.MAX_VALUE, false);
  const [whole] = parts;
  return chunks(whole.nodes, NODES_PER_LAYER)
    .reverse()
    .map((nodes, layer) => draw({ ...whole, nodes }, layer === 0));
}
