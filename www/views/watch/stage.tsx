import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene, Square } from "../../engine/core";
import { useInTurn } from "../../hurry";
import { type Notation, sameSquare } from "../../notation";
import type { Run } from "../../run";
import { text } from "../../text";
import { BOARD, Board, type BoardPicture } from "../board/board";
import { pictureOf } from "../board/picture";
import { useSquareGrid } from "../board/use-square-grid";
import { isNarrow, rem, useSize } from "../parts/use-size";
import { TreePanel } from "../tree/tree-panel";
import { levelsOf } from "./levels";
import { Stack } from "./stack";

/** A low band holds a frame on one line, which needs more width. */
const STACK_WIDTH = { twoLines: 134, oneLine: 162 };
/** Room under the board for the frame of the call that finds it full. */
const BASE_CASE_HEIGHT = 22;
const MIN_TREE_WIDTH = 340;

interface StageProps {
  run: Run;
  notation: Notation;
  stack?: boolean;
  tree?: boolean;
  /** Drawn in place of the run's own. */
  scene?: Scene;
  /** Overrides parts of what the board shows. */
  picture?: Partial<BoardPicture>;
  onPoint?: (square: Square | undefined) => void;
  onPick?: (square: Square) => void;
  /** Without it, the tree's nodes lead nowhere. */
  onGoToStep?: (step: number) => void;
  /** Shown in the tree's place when there is no tree. */
  children?: ComponentChildren;
}

export function describeSquare({ notation, queens, given, blocked, attacked }: BoardPicture, square: Square): string {
  const lists = { given, queen: queens, blocked, attacked };
  const state = Object.entries(lists).find(([, list]) => list?.some((other) => sameSquare(other, square)));
  return `${notation.square(square)}, ${text.watch.squareStates[(state?.[0] ?? "empty") as keyof typeof lists]}`;
}

function activeBand(scene: Scene, run: Run): number {
  return levelsOf(run.problem).band(scene.calls.length - 1);
}

/** Board, call stack and tree side by side, so that a row, its call and its level share one band. */
export function Stage({ run, notation, stack = true, tree = true, ...props }: StageProps): VNode {
  const [measure, size] = useSize();
  const { problem } = run;
  const scene = props.scene ?? run.scene.value;
  const picture = { ...pictureOf(scene, problem, notation), ...props.picture };
  const grid = useSquareGrid({
    notation,
    describe: (square) => describeSquare(picture, square),
    onPoint: props.onPoint,
    onPick: props.onPick,
  });

  const { width = 0, height = 0 } = size ?? {};
  const stacked = useMemo(isNarrow, [size]);
  // On a low screen, the board must fit between the sentence and the controls.
  const stackedBox = useMemo(() => Math.max(200, Math.min(400, innerHeight - 160)), [size]);
  const stackWidth = stack ? Math.min(problem.n > 6 ? STACK_WIDTH.oneLine : STACK_WIDTH.twoLines, width * 0.33) : 0;
  const beside = tree || props.children ? Math.max(MIN_TREE_WIDTH, width * 0.52) : 0;
  const drawing = BOARD.side + BOARD.margin + 2;
  const box = Math.max(
    0,
    stacked
      ? Math.min(width - stackWidth, stackedBox)
      : Math.min(height - BASE_CASE_HEIGHT, width - stackWidth - beside),
  );
  const [top, cell] = [(box * BOARD.margin) / drawing, (box * BOARD.side) / drawing / problem.n];
  const turnScene = useInTurn("stack", run.scene);
  const stackScene = props.scene ?? turnScene;
  const frames = useMemo(
    () => <Stack scene={stackScene} problem={problem} notation={notation} cell={cell} />,
    [stackScene, problem, notation, cell],
  );
  const band = activeBand(scene, run);
  const style = {
    "--box": rem(box),
    "--top": rem(top),
    "--cell": rem(cell),
    "--stack": rem(stackWidth),
  };

  return (
    <div class={`stage ${levelsOf(problem).aligned ? "" : "by-highlight"}`} ref={measure} style={style}>
      {size && (
        <>
          <div class="board-and-stack">
            {band < problem.n && <div class="band" style={{ "--band": band }} />}
            <Board {...picture} label={text.watch.board} grid={grid} />
            {stack && frames}
          </div>
          {tree ? (
            <TreePanel
              run={run}
              notation={notation}
              bands={stacked ? undefined : { top, cell }}
              activeBand={band}
              onGoToStep={props.onGoToStep}
            />
          ) : (
            props.children
          )}
        </>
      )}
    </div>
  );
}
