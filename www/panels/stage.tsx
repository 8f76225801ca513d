import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isNarrow, rem, useSize } from "../ui/use-size";
import { type Bands, type Levels, PICTURE } from "./bands";

/** A low band holds a frame on one line, which needs more width. */
const STACK_WIDTH = { twoLines: 134, oneLine: 162 };
/** Room under the picture for the frame of the base case. */
const BASE_CASE_HEIGHT = 22;
const MIN_TREE_WIDTH = 340;

interface StageProps {
  levels: Levels;
  activeBand: number;
  picture: VNode;
  stack?: (cell: number) => VNode;
  /** The tree, or what takes its place. It gets the bands if it lies beside them. */
  beside?: (bands: Bands | undefined) => ComponentChildren;
}

/** Picture, call stack and tree side by side, so that a level, its call and its nodes share one band. */
export function Stage({ levels, activeBand, picture, stack, beside }: StageProps): VNode {
  const [measure, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const stacked = useMemo(isNarrow, [size]);
  // On a low screen, the picture must fit between the sentence and the controls.
  const stackedBox = useMemo(() => Math.max(200, Math.min(400, innerHeight - 160)), [size]);
  const stackWidth = stack ? Math.min(levels.count > 6 ? STACK_WIDTH.oneLine : STACK_WIDTH.twoLines, width * 0.33) : 0;
  const besideWidth = beside && !stacked ? Math.max(MIN_TREE_WIDTH, width * 0.52) : 0;
  const box = Math.max(0, Math.min(stacked ? stackedBox : height - BASE_CASE_HEIGHT, width - stackWidth - besideWidth));
  const [top, cell] = [(box * PICTURE.margin) / PICTURE.whole, (box * PICTURE.side) / PICTURE.whole / levels.count];
  const bands = useMemo(() => (stacked ? undefined : { top, cell }), [stacked, top, cell]);
  const style = { "--box": rem(box), "--top": rem(top), "--cell": rem(cell), "--stack": rem(stackWidth) };
  return (
    <div class={`stage ${levels.aligned ? "" : "by-highlight"}`} ref={measure} style={style}>
      {size && (
        <div class="board-and-stack">
          {activeBand < levels.count && <div class="band" style={{ "--band": activeBand }} />}
          {picture}
          {stack?.(cell)}
        </div>
      )}
      {size && beside?.(bands)}
    </div>
  );
}
