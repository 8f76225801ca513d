// Draws Watch's picture, stack and tree for a run that an activity owns, instead of the page's main run.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { paced } from "../../app/pace";
import type { Run } from "../../app/run";
import type { Settings } from "../../app/settings";
import { bandOf } from "../../panels/bands";
import { Stack, stackWidthOf } from "../../panels/stack";
import { Stage } from "../../panels/stage";
import { TreePanel } from "../../panels/tree/tree-panel";
import { WHOLE_NODES } from "../../panels/tree/use-tree";
import { describeNode, problemText } from "../../problems/narration";
import type { Problem, WatchedScene } from "../../problems/problem";
import { useTreeAt } from "../../watch/use-tree-at";

/** Keeps a run for as long as `key` stays the same, and then frees it. */
export function useRun(open: () => Run, key: unknown[]): Run {
  const run = useMemo(open, key);
  useLayoutEffect(() => () => run.free(), [run]);
  return run;
}

interface OwnStageProps {
  run: Run;
  problem: Problem;
  settings: Settings;
  scene: WatchedScene;
  picture: VNode;
  folded?: boolean;
  /** The tree's share of the width, and its minimum width in pixels. */
  room?: { share: number; least: number };
  minStackWidth?: number;
  onGoToStep?: ((step: number) => void) | undefined;
  /** If given, the children are shown instead of the tree. */
  children?: VNode | false;
}

export function OwnStage({ run, problem, settings, scene, folded, onGoToStep, ...props }: OwnStageProps): VNode {
  const style = useMemo(() => ({ ...settings, ...problem }), [problem]);
  const [opened, setOpened] = useState<number[]>([]);
  const treeAt = useTreeAt(run, false);
  const { frame, calls } = scene;
  const [activeBand, returned] = [bandOf(problem.levels, calls.length - 1), frame.returned ? [frame.returned] : []];
  return (
    <Stage
      levels={problem.levels}
      activeBand={activeBand}
      picture={props.picture}
      stack={{
        width: Math.max(props.minStackWidth ?? 0, stackWidthOf(problem)),
        draw: (cell, width) => (
          <Stack style={problem} {...{ calls, returned, cell, width }} resumes={false} step={frame.step} />
        ),
      }}
      footer={0}
      tree={props.room}
      beside={(bands) =>
        props.children || (
          <TreePanel
            {...{ treeAt, style, bands, activeBand, opened, onGoToStep }}
            step={frame.step}
            onOpen={setOpened}
            wholeUpTo={folded ? 0 : WHOLE_NODES[settings.unfold ? "unfolded" : "always"]}
            isFast={paced.isFast.value}
            label={problemText(problem, "tree")}
            ruledOut={undefined}
            describe={(node) => describeNode(problem, node)}
          />
        )
      }
    />
  );
}
