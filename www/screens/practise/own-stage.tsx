// Watch's picture, stack and tree, for a run other than the search on screen.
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
import { describeNode, say } from "../../problems/narration";
import type { Problem, Shown } from "../../problems/problem";
import { useTreeAt } from "../use-tree-at";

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
  scene: Shown;
  picture: VNode;
  folded?: boolean;
  /** The tree's share of the width, and the least that it takes. */
  room?: { share: number; least: number };
  minStackWidth?: number;
  onGoToStep?: ((step: number) => void) | undefined;
  /** Shown in the tree's place. */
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
            label={say(problem, "tree")}
            ruledOut={undefined}
            describe={(node) => describeNode(problem, node)}
          />
        )
      }
    />
  );
}
