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
const TREE = { share: 0.44, least: 340, most: 510 };
/** The tree gives up what a stack needs beyond this. */
const USUAL_STACK_WIDTH = 162;
/** On a narrow screen the stack gets this share of the width, and more only where its frames need it. */
const STACKED_SHARE = { least: 0.29, most: 0.42 };
/** With more levels than this, each call on a narrow screen is written on one line, so the stack must be wider. */
const MAX_SLIM_LEVELS = 5;
/** With no tree beside it, the band runs on this far past the stack. */
const BAND_OVERHANG = 12;

interface StageProps {
  levels: Levels;
  /** No band is lit for a call below the last level. */
  activeBand: number;
  /** Keeps its parts side by side, however narrow the window is. */
  isWide?: boolean;
  picture: VNode | false;
  stack?: { width: number; draw: (cell: number, width: number) => VNode };
  /** Shown in place of the picture and the stack, which keep their room. */
  cover?: VNode | false;
  /** The height of what lies under the tree. */
  footer: number;
  /** The tree's share of the width, and the least and the most that it asks for. It also gets what the picture leaves. */
  tree?: { share: number; least: number; most?: number } | undefined;
  /** The tree, or what takes its place. It gets the bands if it lies beside them. */
  beside?: (bands: Bands | undefined) => ComponentChildren;
}

/** Picture, call stack and tree side by side, so that a level, its call and its nodes share one band. */
export function Stage(props: StageProps): VNode {
  const { levels, activeBand, isWide, picture, stack, cover, footer, tree = TREE, beside } = props;
  const [measure, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const stacked = useMemo(() => !!size && !isWide && isNarrow(), [size]);
  // On a low screen, the picture must fit between the sentence and the controls.
  const stackedBox = useMemo(() => (stacked ? Math.max(200, Math.min(400, innerHeight - 220)) : 0), [size]);
  const stackedShare =
    (stack?.width ?? 0) > USUAL_STACK_WIDTH || levels.count > MAX_SLIM_LEVELS
      ? STACKED_SHARE.most
      : STACKED_SHARE.least;
  const stackShare = beside && !stacked ? 0.33 : picture ? (stacked ? stackedShare : 0.56) : 1;
  const stackWidth = Math.min(stack?.width ?? 0, width * stackShare);
  const treeWidth = Math.min(width * tree.share, tree.most ?? width) - Math.max(0, stackWidth - USUAL_STACK_WIDTH);
  const besideWidth = stacked ? 0 : beside ? Math.max(tree.least, treeWidth) : BAND_OVERHANG;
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
    "--zoom": box / PICTURE.whole,
  };
  return (
    <div class={`stage ${levels.aligned ? "" : "by-highlight"}`} ref={measure} style={style}>
      {size && (picture || stack) && (
        <div class="board-and-stack">
          {cover || (
            <>
              {activeBand < levels.count && <div class="band" style={{ "--band": activeBand }} />}
              {picture}
              {stack?.draw(cell, stackWidth)}
            </>
          )}
        </div>
      )}
      {size && beside?.(bands)}
    </div>
  );
}
