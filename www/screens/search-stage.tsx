// The stage, joined to the search on screen. Watch and Predict share it.
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { paced } from "../app/pace";
import { change, goToStep, opened, openNodes, point, pointed, problem, run, settings } from "../app/state";
import type { AnyEvent, AnyFacts, Scene } from "../engine/core";
import { t } from "../locales";
import { type Bands, bandOf } from "../panels/bands";
import { Stack } from "../panels/stack";
import { Stage } from "../panels/stage";
import { TreePanel } from "../panels/tree/tree-panel";
import { describeNode, say } from "../problems/narration";
import type { Question } from "../problems/problem";

interface StageProps {
  stack: boolean;
  tree: boolean;
  /** Predict's question, and the scene as it is put. */
  asked?: { question: Question; scene: Scene<AnyEvent, AnyFacts> };
  /** Shown in the tree's place when there is no tree. */
  children?: ComponentChildren;
}

function SearchStack({ cell, scene = paced.state.value }: { cell: number; scene?: Scene<AnyEvent, AnyFacts> }): VNode {
  const { levels, call } = problem.value;
  return <Stack calls={scene.calls} returned={scene.frame.returned} levels={levels} describe={call} cell={cell} />;
}

function SearchTree(props: {
  bands: Bands | undefined;
  activeBand: number;
  onGoToStep?: (step: number) => void;
}): VNode {
  const [shown, tree, { labels, boards, unfold }] = [problem.value, paced.tree.value, settings.value];
  const style = useMemo(() => ({ ...shown, labels, boards }), [shown]);
  const folds = tree.nodes.some((node) => node.folded) && say(shown, "folds");
  return (
    <TreePanel
      key={run.key.value}
      {...props}
      tree={tree}
      style={style}
      mini={shown.mini}
      opened={opened.value}
      onOpen={openNodes}
      outline={paced.treeOutline.value}
      label={say(shown, "tree")}
      caption={(unfold && !tree.whole && t("tree-too-large")) || shown.treeCaveat || folds}
      describe={(node) => describeNode(shown, node)}
    />
  );
}

export function SearchStage({ stack, tree, asked, children }: StageProps): VNode {
  const { levels, picture } = problem.value;
  const scene = asked?.scene ?? run.scene.value;
  const activeBand = bandOf(levels, scene.calls.length - 1);
  // A click on an embedded picture must not change what its author chose.
  const onEdit = settings.value.mode === "embed" ? undefined : change;
  const drawTree = (bands?: Bands) => (
    <SearchTree bands={bands} activeBand={activeBand} onGoToStep={asked ? undefined : goToStep} />
  );
  return (
    <Stage
      levels={levels}
      activeBand={activeBand}
      picture={picture(asked ?? { scene, pointed: pointed.value, onPoint: point, onEdit })}
      stack={stack ? (cell) => <SearchStack cell={cell} scene={asked?.scene} /> : undefined}
      beside={tree ? drawTree : children ? () => children : undefined}
    />
  );
}
