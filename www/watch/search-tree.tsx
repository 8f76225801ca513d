// Connects the tree panel to the search on screen.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { guideOf } from "../app/features";
import { type Feed, useFeed } from "../app/feed";
import type { Settings } from "../app/settings";
import { goToStep, openNodes } from "../app/state";
import type { Tree } from "../engine/core";
import { sentences, t } from "../locales";
import type { Bands } from "../panels/bands";
import type { FigureStyle } from "../panels/tree/tree-figure";
import { TreePanel } from "../panels/tree/tree-panel";
import { WHOLE_NODES } from "../panels/tree/use-tree";
import { describeNode, problemText, ruledOutOf } from "../problems/narration";
import type { Problem } from "../problems/problem";
import { isExhausted } from "../problems/story";
import { Invitation } from "./invitation";
import { Legend, newMarksOf } from "./legend";
import { useTreeAt } from "./use-tree-at";

/** The largest search whose whole tree is shown when it ends. The search for 8 queens places 2,056 and tests 15,720. */
const OVERVIEW = { placed: 2500, tested: 20_000 };

/** Whether to keep a line under the tree for its caption. It is kept from step 0, so that the board does not shrink later. */
export function hasCaption({ problem, run }: Feed): boolean {
  const end = run.end.value;
  return !!problem.value.treeCaveat || !end || end.placed + end.rejected >= WHOLE_NODES.always;
}

function captionOf({ problem, settings, isSlide }: Feed, { whole, nodes }: Tree): string {
  if (settings.value.unfold && !whole) return t("tree-too-large");
  if (problem.value.treeCaveat) return problem.value.treeCaveat;
  return nodes.some((node) => node.folded) ? sentences(t("tree-folds"), !isSlide && t("tree-folds.open")) : "";
}

interface SearchTreeProps {
  bands: Bands | undefined;
  activeBand: number;
  /**
   * Whether a student is being asked about this step. The tree then explains no marks, and
   * clicking a node does not seek.
   */
  isAsked: boolean;
}

export const useTreeStyle = (problem: Problem, { labels, boards, crosses }: Settings): FigureStyle =>
  useMemo(() => ({ ...problem, labels, boards, crosses }), [problem]);

export function SearchTree({ isAsked, ...props }: SearchTreeProps): VNode {
  const feed = useFeed();
  const { paced, run, openedNodes, isSlide } = feed;
  const [problem, settings, scene, isFast] = [
    feed.problem.value,
    feed.settings.value,
    paced.tree.value,
    paced.isFast.value,
  ];
  const { unfold } = settings;
  const { step, event } = scene.frame;
  const style = useTreeStyle(problem, settings);
  const treeAt = useTreeAt(run, !!problem.ghosts);
  // During fast play a large tree has no wedge for the strip to match, so the strip is redrawn only with the sentence.
  const { coverage, frame } = isFast && hasCaption(feed) ? paced.words.value : scene;
  const ruledOut = useMemo(() => coverage && ruledOutOf(problem, coverage, frame.counts), [problem, coverage, frame]);
  const { placed, rejected } = scene.frame.counts;
  const hasOverview =
    isExhausted(scene) && !isFast && !unfold && placed <= OVERVIEW.placed && placed + rejected < OVERVIEW.tested;
  // When a large search ends on a rejection, that rejection's wedge would cover other nodes of the finished tree.
  const hidesWedge = hasOverview && placed + rejected >= WHOLE_NODES.always;
  const invites = step === 0 && !isAsked;
  return (
    <TreePanel
      key={run.key.value}
      {...props}
      {...{ treeAt, step, style, isFast }}
      ruledOut={hidesWedge && ruledOut ? { ...ruledOut, wedge: undefined } : ruledOut}
      overview={hasOverview ? () => run.placedTree(OVERVIEW.tested) : undefined}
      wholeUpTo={WHOLE_NODES[unfold || problem.ghosts ? "unfolded" : "always"]}
      opened={openedNodes.value}
      onOpen={openNodes}
      undone={event?.kind === "undo" && !isExhausted(scene) ? 1 + (scene.earlier?.length ?? 0) : 0}
      newMarks={isAsked ? undefined : newMarksOf(problem, settings, scene)}
      // At step 0 the invitation explains the only marks that there are.
      tools={!isSlide && !invites && <Legend />}
      captionOf={hasCaption(feed) ? (tree) => captionOf(feed, tree) : undefined}
      label={problemText(problem, "tree")}
      describe={(node) => describeNode(problem, node)}
      onGoToStep={isAsked ? undefined : goToStep}
    >
      {invites && <Invitation offersMore={!isSlide && !guideOf(settings)} hasStrip={!!ruledOut} />}
    </TreePanel>
  );
}
