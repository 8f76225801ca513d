// The stage, joined to the search on screen. Watch and Predict share it.
import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Feed, useFeed } from "../app/feed";
import { change, goToStep, openNodes, point } from "../app/state";
import { sentences, t } from "../locales";
import { type Bands, bandOf } from "../panels/bands";
import { Stack, stackWidthOf } from "../panels/stack";
import { Stage } from "../panels/stage";
import { STRIP } from "../panels/tree/ruled-out";
import { CAPTION_HEIGHT, TreePanel } from "../panels/tree/tree-panel";
import { describeNode, ruledOutOf, say } from "../problems/narration";
import type { Question, Shown } from "../problems/problem";

/** The B or the cross under a labelled node of the last level. */
const KILLED_HEIGHT = 6;

/** A tree that will fold has its line from step 0, so that the board keeps its size. */
function captionOf({ paced, problem, settings, isSlide }: Feed): string | undefined {
  const [{ whole, nodes }, { treeCaveat }] = [paced.tree.value, problem.value];
  if (settings.value.unfold && !whole) return t("tree-too-large");
  if (treeCaveat) return treeCaveat;
  if (whole) return undefined;
  return nodes.some((node) => node.folded) ? sentences(t("tree-folds"), !isSlide && t("tree-folds.open")) : "";
}

interface StageProps {
  picture: boolean;
  stack: boolean;
  tree: boolean;
  /** Predict's question, and the scene as it is put. */
  asked?: { question: Question; scene: Shown };
  /** Shown in the tree's place when there is no tree. */
  children?: ComponentChildren;
}

function SearchStack({ asked, ...size }: { cell: number; width: number; asked: Shown | undefined }): VNode {
  const { paced, problem } = useFeed();
  const { calls, frame, earlier = [] } = asked ?? paced.stack.value;
  const returned = [...earlier, frame].flatMap(({ returned }) => returned ?? []);
  return <Stack style={problem.value} calls={calls} returned={returned} resumes={!asked} step={frame.step} {...size} />;
}

function SearchTree(props: {
  bands: Bands | undefined;
  activeBand: number;
  caption: string | undefined;
  onGoToStep?: (step: number) => void;
}): VNode {
  const { paced, problem, run, settings, opened } = useFeed();
  const [current, tree, { labels, boards, crosses }] = [problem.value, paced.tree.value, settings.value];
  const style = useMemo(() => ({ ...current, labels, boards, crosses }), [current]);
  const outline = paced.treeOutline.value;
  // An outline casts no wedge, so the strip under it can take its turn with the other words.
  const words = outline ? paced.words.value : undefined;
  const [coverage, counts] = words ? [words.coverage, words.frame.counts] : [tree.coverage, tree.counts];
  const ruledOut = useMemo(() => coverage && ruledOutOf(current, coverage, counts), [current, coverage, counts]);
  return (
    <TreePanel
      key={run.key.value}
      {...props}
      tree={tree}
      step={tree.counts.steps}
      ruledOut={ruledOut}
      style={style}
      opened={opened.value}
      onOpen={openNodes}
      outline={outline}
      label={say(current, "tree")}
      describe={(node) => describeNode(current, node)}
    />
  );
}

export function SearchStage({ picture, stack, tree, asked, children }: StageProps): VNode {
  const feed = useFeed();
  const { problem, settings, shown, pointed, isSlide } = feed;
  const caption = useComputed(() => captionOf(feed)).value;
  const { levels, picture: draw } = problem.value;
  const scene = asked?.scene ?? shown.value;
  const activeBand = bandOf(levels, scene.calls.length - 1);
  // A click on an embedded picture must not change what its author chose.
  const onEdit = settings.value.mode === "embed" || isSlide ? undefined : change;
  const killedHeight = settings.value.labels === "position" || problem.value.nodeLabel ? KILLED_HEIGHT : 0;
  const stripHeight = shown.value.coverage ? STRIP.height + killedHeight : 0;
  const drawTree = (bands?: Bands) => (
    <SearchTree {...{ bands, activeBand, caption }} onGoToStep={asked ? undefined : goToStep} />
  );
  return (
    <Stage
      levels={levels}
      isWide={isSlide}
      activeBand={activeBand}
      picture={picture && draw(asked ?? { scene, pointed: pointed.value, onPoint: point, onEdit })}
      stack={
        stack
          ? {
              width: stackWidthOf(problem.value),
              draw: (cell, width) => <SearchStack cell={cell} width={width} asked={asked?.scene} />,
            }
          : undefined
      }
      footer={tree ? stripHeight + (caption === undefined ? 0 : CAPTION_HEIGHT) : 0}
      beside={tree ? drawTree : children ? () => children : undefined}
    />
  );
}
