import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isNarrow, rem, useSize } from "../ui/use-size";
import { type Bands, type Levels, PICTURE } from "./bands";

/** Room under the picture for the frame of the base case. */
const BASE_CASE_HEIGHT = 22;
/** The lowest part of a band that is higher than this holds nothing of the tree, so a footer may reach into it. */
const TREE_ROW_HEIGHT = 54;
const MIN_TREE_WIDTH = 340;
/** The tree gives up what a stack needs beyond this. */
const USUAL_STACK_WIDTH = 162;

interface StageProps {
  levels: Levels;
  activeBand: number;
  picture: VNode | false;
  stack?: { width: number; draw: (cell: number) => VNode };
  /** The height of what lies under the tree. */
  footer: number;
  /** The tree, or what takes its place. It gets the bands if it lies beside them. */
  beside?: (bands: Bands | undefined) => ComponentChildren;
}

/** Picture, call stack and tree side by side, so that a level, its call and its nodes share one band. */
export function Stage({ levels, activeBand, picture, stack, footer, beside }: StageProps): VNode {
  const [measure, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const stacked = useMemo(isNarrow, [size]);
  // On a low screen, the picture must fit between the sentence and the controls.
  const stackedBox = useMemo(() => Math.max(200, Math.min(400, innerHeight - 160)), [size]);
  const stackWidth = Math.min(stack?.width ?? 0, width * (beside && !stacked ? 0.33 : picture ? 0.44 : 1));
  const besideWidth =
    beside && !stacked ? Math.max(MIN_TREE_WIDTH, width * 0.52 - Math.max(0, stackWidth - USUAL_STACK_WIDTH)) : 0;
  const spare = Math.max(0, (height * PICTURE.side) / PICTURE.whole / levels.count - TREE_ROW_HEIGHT) / 2;
  const tallest = stacked ? stackedBox : height - Math.max(BASE_CASE_HEIGHT, footer - spare);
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
      {size && (
        <div class="board-and-stack">
          {activeBand < levels.count && <div class="band" style={{ "--band": activeBand }} />}
          {picture}
          {stack?.draw(cell)}
        </div>
      )}
      {size && beside?.(bands)}
    </div>
  );
}
