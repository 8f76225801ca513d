// The tree with its heading, the strip under it and its caption.
import "./tree.css";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { t } from "../../locales";
import { rem, useSize } from "../../ui/use-size";
import type { Bands } from "../bands";
import { bandsWithin, IsProjected } from "./projection";
import { Strip } from "./ruled-out";
import { HEADROOM, TreeView, type TreeViewProps } from "./tree-view";
import { type TreeSource, useTree, WHOLE_NODES } from "./use-tree";

/** Bands lower than this cannot hold a label, so the tree then uses its own spacing and scrolls. */
const MIN_CELL = 17;
const MIN_BOARD_CELL = 36;

/** In an overview of more nodes than this, no label could be read, and only its lines are drawn. */
const MAX_LEGIBLE_OVERVIEW = 100;

/** In a panel narrower than this the root would overlap the heading, so the heading is hidden. */
const MIN_HEADED_WIDTH = 260;

export const CAPTION_HEIGHT = 15;

interface TreePanelProps extends TreeViewProps, TreeSource {
  /** The picture's bands, when they are beside the tree. */
  bands: Bands | undefined;
  /** Whether steps come too fast for a large tree to be drawn in full. */
  isFast: boolean;
  /** Returns the line of text under the tree. Room is kept for that line even while it is empty. */
  captionOf?: ((tree: Tree) => string) | undefined;
  /** Is drawn on top of the tree. */
  children?: ComponentChildren;
}

/** Whether to draw only the lines and dots of a tree, and none of its labels. */
function isOutlined({ whole, nodes }: Tree, isFast: boolean, isOverview = false): boolean {
  if (isFast) return !whole || nodes.length > WHOLE_NODES.always;
  return isOverview && nodes.length > MAX_LEGIBLE_OVERVIEW;
}

export function TreePanel({ children, ...props }: TreePanelProps): VNode {
  const { style, ruledOut, captionOf } = props;
  const [measure, size] = useSize();
  const bands = props.bands && props.bands.cell >= (style.boards ? MIN_BOARD_CELL : MIN_CELL) ? props.bands : undefined;
  const ownCell = style.boards ? 64 : Math.max(30, Math.min(56, ((size?.height ?? 0) - 60) / style.levels.count));
  const isProjected = useContext(IsProjected);
  const usual = bands ?? { top: 42, cell: Math.floor(ownCell) };
  const { top, cell, isTooTall } =
    isProjected && size ? bandsWithin(size.height - HEADROOM, usual, style) : { ...usual, isTooTall: false };
  const [width, parts] = [size?.width, ruledOut?.coverage.whole];
  // In a tree that is projected, finished or unfolded, seeing all of it matters more than pointing at a cross.
  const mayCrowd = isProjected || !!props.overview || props.wholeUpTo >= WHOLE_NODES.withRoom;
  const options = useMemo(
    () => (width === undefined ? undefined : { ...style, cell, width, parts, mayCrowd, isProjected }),
    [style, cell, width, parts, mayCrowd, isProjected],
  );
  const { tree, isOverview } = useTree(isTooTall ? { ...props, wholeUpTo: 0, overview: undefined } : props, options);
  // A presenter who opens a subtree wants to read it, so the tree then keeps its size and can be panned.
  const isFitted = isProjected && (!!tree?.whole || props.opened.length === 0);
  const drawn = useMemo(
    () => options && { ...options, showsAll: isOverview, isProjected: isFitted },
    [options, isOverview, isFitted],
  );
  const outline = !!tree && isOutlined(tree, props.isFast, isOverview);
  return (
    <section
      class={`tree-panel column ${bands ? "on-bands" : ""}`}
      style={{ "--headroom": rem(HEADROOM) }}
      aria-label={t("panel-tree")}
    >
      <div class="tree-view" ref={measure}>
        {size && tree && drawn && <TreeView {...props} {...{ tree, size, top, outline, isTooTall }} options={drawn} />}
        {children}
      </div>
      {ruledOut && <Strip {...ruledOut} nodes={(outline && !isOverview) || !tree ? [] : tree.nodes} />}
      {captionOf && (
        <p class="tree-caveat" style={{ minHeight: rem(CAPTION_HEIGHT) }}>
          {isOverview ? t("tree-overview") : tree && captionOf(tree)}
        </p>
      )}
      <h2 class={(width ?? 0) < MIN_HEADED_WIDTH ? "unseen" : "heading"}>{t("panel-tree")}</h2>
    </section>
  );
}
