// The page's board and tree, framed for use outside it.
import type { VNode } from "preact";
import { range } from "../notation";
import { notation, run } from "../state";
import { text } from "../text";
import { Board } from "../views/board/board";
import { pictureOf } from "../views/board/picture";
import { layOut, type Placed } from "../views/tree/layout";
import { TreeFigure } from "../views/tree/tree-figure";
import { levelsOf } from "../views/watch/levels";
import type { Excerpt } from "./excerpt";

const BAND = { plain: 72, boards: 92 };
/** In pixels: what fits under a heading on Letter, the shorter paper. */
const TALLEST = 860;
const LABELS_WIDTH = 76;
/** A number beside a small board, and the overlap of two strips. */
const OVERHANG = 36;
const NODES_PER_LAYER = 200;

interface Cut {
  strips: number;
  nodes: Placed[];
  draw(strip: number, nodes: Placed[], withLevels: boolean): VNode;
}

export function currentBoard(): VNode {
  const { scene, problem } = run.value;
  return <Board {...pictureOf(scene.value, problem, notation.value)} label={text.watch.board} />;
}

function levelNames({ problem, notation }: Excerpt): string[] {
  return levelsOf(problem).inOrder
    ? range(problem.n).map((line) => text.steps.lineName(notation, line))
    : range(problem.n - problem.given.length).map((depth) => text.share.level(depth + 1));
}

function cutUp(excerpt: Excerpt, widest: number, blank: boolean): Cut {
  const style = { ...excerpt.settings, problem: excerpt.problem, notation: excerpt.notation };
  const cell = style.boards ? BAND.boards : BAND.plain;
  const layout = layOut(excerpt.tree(), { ...style, cell });
  const span = layout.right - layout.left;
  const strips = Math.ceil(span / widest);
  const width = LABELS_WIDTH + OVERHANG + (blank ? widest / 2 : span / strips);
  const levels = levelNames(excerpt).filter((_, band) => blank || (band + 0.5) * cell < layout.bottom);
  const top = layout.top - 10;
  const height = Math.max(levels.length * cell, blank ? 0 : layout.bottom) - top;

  function draw(strip: number, wanted: Placed[], withLevels: boolean): VNode {
    const left = layout.left + (strip * span) / strips;
    const room = { y: top, width: width - LABELS_WIDTH, height };
    const nodes = wanted.filter(
      ({ x, above = { x } }) => Math.max(x, above.x) > left - cell && Math.min(x, above.x) < left + width,
    );
    return (
      <svg
        class="strip"
        role="img"
        aria-label={text.tree.title}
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
          <svg aria-hidden="true" x={LABELS_WIDTH} {...room} viewBox={`${left} ${top} ${room.width} ${height}`}>
            <TreeFigure {...style} layout={{ ...layout, nodes }} />
          </svg>
        )}
      </svg>
    );
  }
  return { strips, nodes: layout.nodes, draw };
}

/** The tree, cut into strips no wider than `widest`. Blank strips have room for it and show nothing of it. */
export function treeStrips(excerpt: Excerpt, widest: number, blank: boolean): VNode[] {
  const { strips, nodes, draw } = cutUp(excerpt, widest, blank);
  return range(strips).map((strip) => draw(strip, nodes, true));
}

/** The whole tree as layers that are each quick to draw. Later nodes lie below, so that no edge covers its parent. */
export function treeLayers(excerpt: Excerpt): VNode[] {
  const { nodes, draw } = cutUp(excerpt, Number.MAX_VALUE, false);
  return range(Math.ceil(nodes.length / NODES_PER_LAYER))
    .reverse()
    .map((part, layer) => draw(0, nodes.slice(part * NODES_PER_LAYER, (part + 1) * NODES_PER_LAYER), layer === 0));
}
