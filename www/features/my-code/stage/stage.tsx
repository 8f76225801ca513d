// Draws one step of a program: its picture, its calls and its tree on the same bands, and its variables under them.
import "./stage.css";
import type { VNode } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { settings } from "../../../app/state";
import type { ProgramScene, Tree } from "../../../engine/core";
import { t } from "../../../locales";
import { type Bands, PICTURE } from "../../../panels/bands";
import { TreePanel } from "../../../panels/tree/tree-panel";
import { WHOLE_NODES } from "../../../panels/tree/use-tree";
import { rem, useSize } from "../../../ui/use-size";
import { Calls } from "./calls";
import { GridName, GridPicture, OwnBoard } from "./pictures";
import type { Playback } from "./playback";
import { describeNode, treeStyleOf } from "./tree-style";
import { Values } from "./values";

const CELL = { least: 31, most: 92 };
const LANE = { wide: 176, beside: 132, narrow: 116 };
/** The room for the headings above the first band, and for the frame of the base case under a board. */
const HEADINGS = 26;
const BASE_CASE = 28;
/** In a stage narrower than this, the picture stands above the tree. */
const MIN_WIDTH_BESIDE = 620;
const PICTURE_BOX = { least: 230, most: 440, above: 210, treeWidth: 370 };

/** Returns the picture of a step, if the program has one, and the name of the variable that it shows. */
export function pictureOf(
  { report, summary, opensAt }: Playback,
  scene: ProgramScene,
): [VNode | undefined, string | undefined] {
  const { queens, verdict } = report.shown;
  if (queens && scene.board) {
    const isMissed =
      verdict === "differs" && scene.step === opensAt && ["skipped", "unfinished"].includes(queens.fault?.cause ?? "");
    const lit = isMissed && queens.fault ? [queens.fault.square] : [];
    const isDrawnWhole = scene.board.variable === summary.grid;
    return [<OwnBoard key="board" {...{ scene, queens, lit }} />, isDrawnWhole ? summary.grid : undefined];
  }
  const grid = scene.variables.find(({ name, shape }) => name === summary.grid && shape === "grid");
  return [grid && <GridPicture {...{ grid, scene }} />, grid?.name];
}

interface StageProps {
  playback: Playback;
  scene: ProgramScene;
  /** Whether steps come too fast for a large tree to be drawn in full. */
  isFast?: boolean;
  onGoToStep?: ((step: number) => void) | undefined;
}

export function ProgramStage({ playback, scene, isFast = false, onGoToStep }: StageProps): VNode {
  const [measure, size] = useSize();
  const [opened, setOpened] = useState<number[]>([]);
  const { crosses, unfold } = settings.value;
  const { summary, report } = playback;
  const { width = 0, height = 0 } = size ?? {};
  const [picture, pictured] = pictureOf(playback, scene);
  const grid = scene.variables.find(({ name, shape }) => name === pictured && shape === "grid");
  const { hasPicture } = playback;
  const isBeside = hasPicture && width >= MIN_WIDTH_BESIDE;
  const lane = width < MIN_WIDTH_BESIDE ? LANE.narrow : isBeside ? LANE.beside : LANE.wide;
  const widest = Math.max(PICTURE_BOX.least, width - lane - PICTURE_BOX.treeWidth);
  const box = !hasPicture
    ? 0
    : isBeside
      ? Math.min(widest, PICTURE_BOX.most, height - BASE_CASE)
      : Math.min(PICTURE_BOX.above, height / 2);

  // Beside a chessboard, a row, its call and the squares that the call tries share a band, as they do in Watch.
  // Otherwise each call shares its band with its own node.
  const rows = report.shown.queens?.n ?? 0;
  const rowCell = (box * PICTURE.side) / PICTURE.whole / rows;
  const isOnRows = isBeside && !!scene.board && summary.levels <= rows && rowCell > 24;
  const room = height - (isBeside ? 0 : box) - HEADINGS - 8;
  const cell = isOnRows ? rowCell : Math.max(CELL.least, Math.min(CELL.most, Math.floor(room / (summary.levels + 1))));
  const top = isOnRows ? (box * PICTURE.margin) / PICTURE.whole + 6 : HEADINGS + cell;
  const bands = useMemo((): Bands => ({ top, cell }), [top, cell]);
  const style = useMemo(
    () => ({ ...treeStyleOf(playback, crosses), hasRootBand: !isOnRows }),
    [playback, crosses, isOnRows],
  );
  const step = useRef(0);
  step.current = scene.step;
  const treeAt = useCallback(
    (wholeUpTo: number, open: number[]): Tree => playback.tree(step.current, wholeUpTo, open),
    [playback],
  );
  const running = Math.max(0, scene.frames.length - (scene.kind === "return" ? 2 : 1));
  const shift = isOnRows ? 0 : 1;

  return (
    <div class="program-stage column">
      <div
        class={`bands ${isBeside ? "" : "stacked"}`}
        ref={measure}
        style={{ "--box": rem(box), "--lane": rem(lane), "--top": rem(HEADINGS) }}
      >
        {size && hasPicture && (
          <figure class="own-picture">
            {picture}
            {!scene.board && grid && <GridName {...{ grid }} />}
          </figure>
        )}
        {size && (
          <TreePanel
            {...{ treeAt, style, bands, opened, onGoToStep, isFast }}
            step={scene.step}
            activeBand={running - shift}
            onOpen={setOpened}
            wholeUpTo={WHOLE_NODES[unfold ? "unfolded" : "always"]}
            label={t("program-tree")}
            ruledOut={undefined}
            describe={(node) => describeNode(playback, node)}
            beside={(seen) => (
              <div class="lane">
                {(!isOnRows || running < rows) && (
                  <div
                    class="lane-band"
                    style={{ top: rem(seen.top + (running - shift) * seen.cell), height: rem(seen.cell) }}
                  />
                )}
                <h2 class="heading">{t("panel-stack")}</h2>
                <Calls
                  scene={scene}
                  top={seen.top - shift * seen.cell}
                  cell={seen.cell}
                  width={lane}
                  baseBand={isOnRows ? rows : undefined}
                />
              </div>
            )}
          />
        )}
      </div>
      <Values {...{ scene, pictured }} />
    </div>
  );
}
