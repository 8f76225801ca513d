// The page's tree, framed for use outside it.
import type { VNode } from "preact";
import { t } from "../locales";
import { layOutStrips, type Strip } from "../panels/tree/strips";
import { TreeFigure } from "../panels/tree/tree-figure";
import { say } from "../problems/narration";
import { chunks, range } from "../ui/lists";
import type { Excerpt } from "./excerpt";

const BAND = { plain: 72, boards: 104 };
/** In pixels: what fits under a heading on Letter, the shorter paper. */
const TALLEST = 860;
const LABELS_WIDTH = 76;
/** On each side, for a number beside a small board or the dots that say that a level goes on. */
const MARGIN = 18;
const NODES_PER_LAYER = 200;

interface Cut {
  strips: [Strip, ...Strip[]];
  draw(strip: Strip, withLevels: boolean): VNode;
}

function levelNames({ problem, settings }: Excerpt): string[] {
  const { inOrder, count } = problem.levels;
  return inOrder
    ? range(count).map((level) => say(problem, "level", { level: problem.levelLabel(level) }))
    : range(count - settings.given.length).map((depth) => t("export-level", { depth: depth + 1 }));
}

function cutUp(excerpt: Excerpt, widest: number, blank: boolean): Cut {
  const style = { ...excerpt.settings, ...excerpt.problem };
  const cell = style.boards ? BAND.boards : BAND.plain;
  const strips = layOutStrips(excerpt.tree(), { ...style, cell }, widest);
  const room = blank ? widest : Math.max(...strips.map(({ left, right }) => right - left));
  const bottom = Math.max(...strips.map((strip) => strip.bottom));
  const width = LABELS_WIDTH + room + 2 * MARGIN;
  const levels = levelNames(excerpt).filter((_, band) => blank || (band + 0.5) * cell < bottom);
  const top = strips[0].top - 3;
  const height = Math.max(levels.length * cell, blank ? 0 : bottom) - top;

  function draw(strip: Strip, withLevels: boolean): VNode {
    const { left, right, goesOn } = strip;
    return (
      <svg
        class="strip"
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
            <TreeFigure style={{ ...style, onPaper: true }} layout={strip} />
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
  return { strips, draw };
}

/** The tree in strips no wider than `widest`, each from the root. Blank strips have room for it and show nothing of it. */
export function treeStrips(excerpt: Excerpt, widest: number, blank: boolean): VNode[] {
  const { strips, draw } = cutUp(excerpt, widest, blank);
  return strips.map((strip) => draw(strip, true));
}

/** The whole tree as layers that are each quick to draw. Later nodes lie below, so that no edge covers its parent. */
export function treeLayers(excerpt: Excerpt): VNode[] {
  const { strips, draw } = cutUp(excerpt, Number.MAX_VALUE, false);
  const [whole] = strips;
  return chunks(whole.nodes, NODES_PER_LAYER)
    .reverse()
    .map((nodes, layer) => draw({ ...whole, nodes }, layer === 0));
}
