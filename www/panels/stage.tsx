import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isNarrow, rem, useSize } from "../ui/use-size";
import { type Bands, type Levels, PICTURE, type TreeRoom } from "./bands";

/** The height that is kept under the picture for the frame of the base case. */
const BASE_CASE_HEIGHT = 22;
/** The height that one level of the tree needs. The bottom of a higher band is empty, so the footer may overlap it. */
const TREE_ROW_HEIGHT = 54;
/** The height of a call's band on a narrow screen, when there is no picture to align it with. */
const LONE_FRAME_HEIGHT = 44;
const TREE = { share: 0.44, least: 340, most: 510 };
/** If the stack is wider than this, the extra width is taken from the tree. */
const USUAL_STACK_WIDTH = 162;
/** On a narrow screen the stack gets this share of the width, and more only where its frames need it. */
const STACKED_SHARE = { least: 0.29, most: 0.42 };
/** With more levels than this, each call on a narrow screen is written on one line, so the stack must be wider. */
const MAX_SLIM_LEVELS = 5;
/** If there is no tree, the band extends this far past the stack. */
const BAND_OVERHANG = 12;
const NARROW_COVER_SHARE = 0.2;
/** The picture may shrink to these shares of its size to make room for the tree, while it and its bands stay this high. */
const YIELDING = { shares: [1, 0.92, 0.84, 0.76, 0.68, 0.6], box: 250, cell: 34 };
/** The tree reaches this far into the gutter on its right. */
const TREE_OVERHANG = 12;

interface StageProps {
  levels: Levels;
  /** The band to highlight. None is highlighted for a call below the last level. */
  activeBand: number;
  /** Keeps the picture, the stack and the tree side by side, however narrow the window is. */
  isWide?: boolean;
  picture: VNode | false;
  stack?: { width: number; draw: (cell: number, width: number) => VNode };
  /** Is shown in place of the picture and the stack, in the room that they would take. */
  cover?: VNode | false;
  /** Whether the cover gives most of that room to the tree. */
  isCoverNarrow?: boolean;
  /** The height of what lies under the tree. */
  footer: number;
  /**
   * The tree's share of the width, and its least and greatest width. The tree also gets any
   * width that the picture leaves.
   */
  tree?: { share: number; least: number; most?: number } | undefined;
  /** Lets the tree choose a wider room than its usual one, which is the first of `rooms`. */
  chooseRoom?: ((rooms: TreeRoom[]) => TreeRoom | undefined) | undefined;
  /**
   * Draws the tree, or whatever replaces it. `bands` is given only if that lies beside the picture and not under it.
   */
  beside?: (bands: Bands | undefined) => ComponentChildren;
}

/**
 * Lays out the picture, the call stack and the tree side by side, so that a level, its call and
 * its nodes share one band.
 */
export function Stage(props: StageProps): VNode {
  const { levels, activeBand, isWide, picture, stack, cover, footer, tree = TREE, chooseRoom, beside } = props;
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
  const usualBox = Math.max(0, Math.min(tallest, picture ? width - stackWidth - besideWidth : tallest));
  const cellIn = (box: number): number => (box * PICTURE.side) / PICTURE.whole / levels.count;
  const isCoverNarrow = !!cover && props.isCoverNarrow && !stacked && !!beside;
  const mayYield = !!size && !!picture && !stacked && !isCoverNarrow;
  const share = useMemo(() => {
    if (!chooseRoom || !mayYield) return 1;
    const rooms = YIELDING.shares
      .map((share) => ({
        width: width - stackWidth - usualBox * share + TREE_OVERHANG,
        cell: cellIn(usualBox * share),
      }))
      .filter(({ cell }) => cell >= Math.max(YIELDING.cell, cellIn(YIELDING.box)));
    return YIELDING.shares[rooms.indexOf(chooseRoom(rooms) as TreeRoom)] ?? 1;
  }, [chooseRoom, mayYield, width - stackWidth, usualBox, levels.count]);
  const box = usualBox * share;
  const [top, cell] = [(box * PICTURE.margin) / PICTURE.whole, cellIn(box)];
  const bands = useMemo(() => (stacked ? undefined : { top, cell }), [stacked, top, cell]);
  const style = {
    "--box": rem(box),
    "--picture": rem(isCoverNarrow ? width * NARROW_COVER_SHARE : picture ? box : 0),
    "--top": rem(top),
    "--cell": rem(cell),
    "--stack": rem(isCoverNarrow ? 0 : stackWidth),
    "--zoom": box / PICTURE.whole,
    "--yielded": rem(usualBox - box),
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
