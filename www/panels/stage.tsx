import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isNarrow, rem, useSize } from "../ui/use-size";
import { type Bands, type Levels, PICTURE } from "./bands";

/** Room under the picture for the frame of the base case. */
const BASE_CASE_HEIGHT = 22;
/** The lowest part of a band that is higher than this holds nothing of the tree, so a footer may reach into it. */
const TREE_ROW_HEIGHT = 54;
/** With no picture to keep level with, on a narrow screen. */
const LONE_FRAME_HEIGHT = 44;
const TREE = { share: 0.52, least: 340 };
/** The tree gives up what a stack needs beyond this. */
const USUAL_STACK_WIDTH = 162;

interface StageProps {
  levels: Levels;
  activeBand: number;
  /** Keeps its parts side by side, however narrow the window is. */
  isWide?: boolean;
  picture: VNode | false;
  stack?: { width: number; draw: (cell: number, width: number) => VNode };
  /** The height of what lies under the tree. */
  footer: number;
  /** The tree's share of the width, and the least that it takes. */
  tree?: typeof TREE;
  /** The tree, or what takes its place. It gets the bands if it lies beside them. */
  beside?: (bands: Bands | undefined) => ComponentChildren;
}

/** Picture, call stack and tree side by side, so that a level, its call and its nodes share one band. */
export function Stage({ levels, activeBand, isWide, picture, stack, footer, tree = TREE, beside }: StageProps): VNode {
  const [measure, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const stacked = useMemo(() => !!size && !isWide && isNarrow(), [size]);
  // On a low screen, the picture must fit between the sentence and the controls.
  const stackedBox = useMemo(() => (stacked ? Math.max(200, Math.min(400, innerHeight - 220)) : 0), [size]);
  const stackShare = beside && !stacked ? 0.33 : picture ? (stacked ? 0.44 : 0.56) : 1;
  const stackWidth = Math.min(stack?.width ?? 0, width * stackShare);
  const besideWidth =
    beside && !stacked ? Math.max(tree.least, width * tree.share - Math.max(0, stackWidth - USUAL_STACK_WIDTH)) : 0;
  const spare = Math.max(0, (height * PICTURE.side) / PICTURE.whole / levels.count - TREE_ROW_HEIGHT) / 2;
  const tallest = stacked
    ? Math.min(stackedBox, picture ? Infinity : (levels.count + 1) * LONE_FRAME_HEIGHT)
    : height - Math.max(BASE_CASE_HEIGHT, footer - spare);
  const box = Math.max(0, Math.min(tallest, picture ? width - stackWidth - besideWidth : tallest));
  const [top, cell] = [(box * PICTURE.margin) / PICTURE.whole, (box * PICTURE.side) / PICTURE.whole / levels.count];
  const bands = useMemo(() => (stacked ? undefined : { top, cell }), [stacked, top, cell]);
  const style = {
    "--box": rem(box),
    "--picture": rem(picture ? box : 0),
    "--top": rem(top),
    "--cell": rem(cell),
    "--stack": rem(stackWidth),
  };
  return (
    <div class={`stage ${levels.aligned ? "" : "by-highlight"}`} ref={measure} style={style}>
      {size && (picture || stack) && (
        <div class="board-and-stack">
          {activeBand < levels.count && <div class="band" style={{ "--band": activeBand }} />}
          {picture}
          {stack?.draw(cell, stackWidth)}
        </div>
      )}
      {size && beside?.(bands)}
    </div>
  );
}
