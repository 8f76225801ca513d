// The stage, joined to the search on screen. Watch and Predict share it.
import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useFeed } from "../app/feed";
import { change, point } from "../app/state";
import { type Bands, bandOf } from "../panels/bands";
import { Stack, stackWidthOf } from "../panels/stack";
import { Stage } from "../panels/stage";
import { STRIP } from "../panels/tree/ruled-out";
import { CAPTION_HEIGHT } from "../panels/tree/tree-panel";
import type { Question, Shown } from "../problems/problem";
import { isExhausted, runningDepth } from "../problems/story";
import { hasCaption, SearchTree } from "./search-tree";
import { Found } from "./watch/found";

/** The B or the cross under a labelled node of the last level. */
const KILLED_HEIGHT = 6;

/** A large tree with captions on its edges gets more of the width than usual, and the picture less. */
const WIDE_TREE = { share: 0.54, least: 340 };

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
  const { calls, frame, climb, earlier = [] } = asked ?? paced.stack.value;
  const returned = [...earlier, frame].flatMap(({ returned }) => returned ?? []);
  return <Stack style={problem.value} {...{ calls, returned, climb }} resumes={!asked} step={frame.step} {...size} />;
}

/** The scene with nothing left of the choice that its undo takes back. */
const cleared = (scene: Shown): Shown =>
  scene.frame.event?.kind === "undo" ? { ...scene, earlier: [], frame: { ...scene.frame, choice: undefined } } : scene;

export function SearchStage({ picture, stack, tree, asked, children }: StageProps): VNode {
  const feed = useFeed();
  const { problem, settings, shown, pointed, isSlide } = feed;
  const captionHeight = useComputed(() => (hasCaption(feed) ? CAPTION_HEIGHT : 0)).value;
  const { levels, picture: draw } = problem.value;
  const scene = asked?.scene ?? shown.value;
  const hasEnded = !asked && isExhausted(scene);
  const activeBand = hasEnded ? levels.count : bandOf(levels, runningDepth(scene));
  // A click on an embedded picture must not change what its author chose.
  const onEdit = settings.value.mode === "embed" || isSlide ? undefined : change;
  const killedHeight = settings.value.labels === "position" || problem.value.nodeLabel ? KILLED_HEIGHT : 0;
  const stripHeight = shown.value.coverage ? STRIP.height + killedHeight : 0;
  const drawTree = (bands?: Bands) => <SearchTree {...{ bands, activeBand }} isAsked={!!asked} />;
  // At speed the search may be about to start again, so the solutions are drawn only once it rests.
  const showsFound = hasEnded && picture && scene.frame.counts.solutions > 0 && !feed.paced.isFast.value;
  const watched = { scene: hasEnded ? cleared(scene) : scene, pointed: pointed.value, onPoint: point, onEdit };
  return (
    <Stage
      levels={levels}
      isWide={isSlide}
      activeBand={activeBand}
      picture={picture && draw(asked ?? watched)}
      stack={
        stack
          ? {
              width: stackWidthOf(problem.value),
              draw: (cell, width) => <SearchStack cell={cell} width={width} asked={asked?.scene} />,
            }
          : undefined
      }
      cover={showsFound && <Found isPicture />}
      tree={problem.value.edgeLabel && captionHeight > 0 ? WIDE_TREE : undefined}
      footer={tree ? stripHeight + captionHeight : 0}
      beside={tree ? drawTree : children ? () => children : undefined}
    />
  );
}
