// Connects the stage to the search on screen. Watch draws it, and so can a feature that asks
// questions about the search.
import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useContext } from "preact/hooks";
import { useFeed } from "../app/feed";
import { change, point } from "../app/state";
import { type Bands, bandOf, type TreeRoom } from "../panels/bands";
import { Stack, stackWidthOf } from "../panels/stack";
import { Stage } from "../panels/stage";
import { IsProjected, roomFor } from "../panels/tree/projection";
import { STRIP } from "../panels/tree/ruled-out";
import { CAPTION_HEIGHT } from "../panels/tree/tree-panel";
import { WHOLE_NODES } from "../panels/tree/use-tree";
import type { Question, WatchedScene } from "../problems/problem";
import { isExhausted, runningDepth } from "../problems/story";
import { FoundSolutions } from "./found";
import { hasCaption, SearchTree, useTreeStyle } from "./search-tree";
import { useTreeAt } from "./use-tree-at";

/**
 * The height of the mark under a rejected node of the last level. The mark is a cross, or the B that some books use.
 */
const KILLED_HEIGHT = 6;

/** A large tree with captions on its edges gets more of the width than usual, and the picture less. */
const WIDE_TREE = { share: 0.54, least: 340 };

/**
 * When a search with this many tests ends, its tree gets most of the width, so that all of it can be read. A smaller
 * tree needs no more room, and a larger one would still not fit.
 */
const EXAM_TESTS = { least: 62, most: 200 };

interface SearchStageProps {
  picture: boolean;
  stack: boolean;
  tree: boolean;
  /** A question about this step, and the scene to show while it is asked. */
  asked?: { question: Question; scene: WatchedScene };
  /** Is shown in the tree's place when there is no tree. */
  children?: ComponentChildren;
}

function SearchStack({ asked, ...size }: { cell: number; width: number; asked: WatchedScene | undefined }): VNode {
  const { paced, problem } = useFeed();
  const { calls, frame, climb, earlier = [] } = asked ?? paced.stack.value;
  const returned = [...earlier, frame].flatMap(({ returned }) => returned ?? []);
  return <Stack style={problem.value} {...{ calls, returned, climb }} resumes={!asked} step={frame.step} {...size} />;
}

/** Returns the scene without the choices that its undo takes back, so that the picture does not outline them. */
const cleared = (scene: WatchedScene): WatchedScene =>
  scene.frame.event?.kind === "undo" ? { ...scene, earlier: [], frame: { ...scene.frame, choice: undefined } } : scene;

export function SearchStage({ picture, stack, tree, asked, children }: SearchStageProps): VNode {
  const feed = useFeed();
  const { problem, settings, watchedScene, pointed, isSlide } = feed;
  const captionHeight = useComputed(() => (hasCaption(feed) ? CAPTION_HEIGHT : 0)).value;
  const { levels, picture: draw } = problem.value;
  const scene = asked?.scene ?? watchedScene.value;
  const hasEnded = !asked && isExhausted(scene);
  const activeBand = hasEnded ? levels.count : bandOf(levels, runningDepth(scene));
  // A click on an embedded picture must not change what its author chose.
  const onEdit = settings.value.mode === "embed" || isSlide ? undefined : change;
  const killedHeight = settings.value.labels === "position" || problem.value.nodeLabel ? KILLED_HEIGHT : 0;
  const stripHeight = watchedScene.value.coverage ? STRIP.height + killedHeight : 0;
  const drawTree = (bands?: Bands) => <SearchTree {...{ bands, activeBand }} isAsked={!!asked} />;
  // During fast play the search may be about to start again, so the solutions are drawn only once it has stopped.
  const showsFound = hasEnded && picture && scene.frame.counts.solutions > 0 && !feed.paced.isFast.value;
  const tests = scene.frame.counts.placed + scene.frame.counts.rejected;
  const isCoverNarrow = (tests >= EXAM_TESTS.least || settings.value.labels === "sums") && tests <= EXAM_TESTS.most;
  const watched = { scene: hasEnded ? cleared(scene) : scene, pointed: pointed.value, onPoint: point, onEdit };
  const [style, treeAt] = [useTreeStyle(problem.value, settings.value), useTreeAt(feed.run, !!problem.value.ghosts)];
  const chooseRoom = useCallback(
    (rooms: TreeRoom[]) => roomFor(treeAt(WHOLE_NODES.withRoom, []), style, rooms),
    [treeAt, style],
  );
  const isProjected = useContext(IsProjected);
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
      cover={showsFound && <FoundSolutions isPicture />}
      isCoverNarrow={isCoverNarrow}
      tree={problem.value.edgeLabel && captionHeight > 0 ? WIDE_TREE : undefined}
      chooseRoom={tree && isProjected ? chooseRoom : undefined}
      footer={tree ? stripHeight + captionHeight : 0}
      beside={tree ? drawTree : children ? () => children : undefined}
    />
  );
}
