// The interactive tree: its camera, keys and pointer, with the wedge, the notes and the preview of a node.
import "./tree.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { sentences, t } from "../../locales";
import { Button, IconButton } from "../../ui/button";
import type { Size } from "../../ui/use-size";
import type { Bands } from "../bands";
import { actionOfKey, ariaPlaceOf } from "./keyboard";
import { DOT_RADIUS, drawnNodes, type LayoutOptions, layOut, type PlacedNode, type Point, pin } from "./layout";
import { MarkNote, type Meaning } from "./marks";
import { type RuledOut, Wedge } from "./ruled-out";
import { type FigureStyle, madeAt, TreeFigure, writingOn } from "./tree-figure";
import { TreeSketch } from "./tree-sketch";
import { followView, useCamera, type Viewpoint } from "./use-camera";
import { useGradual } from "./use-gradual";

/** The drawing starts this far above the picture, to make room for the root. */
export const HEADROOM = 10;

/** If there are more full assignments than this, each takes less than a pixel of the strip. */
const MAX_VISIBLE_PARTS = 750;

/** The height of the mark under a rejected node that has a label. The mark is a cross, or the B that some books use. */
const MARK_HEIGHT = 14;

/** Below this scale no label can be read, so the edges are drawn at a fixed width to keep them visible. */
const TINY_SCALE = 0.6;
const MAX_TINY_LABELS = 200;

export interface TreeViewProps {
  step: number;
  style: FigureStyle;
  activeBand: number;
  /** How many choices this step has taken back. */
  undone?: number;
  /** The marks that first appear at this step. A note beside the latest node explains them. */
  newMarks?: Meaning[] | undefined;
  /** More controls, which are shown beside the zoom buttons. */
  tools?: ComponentChildren;
  /** Draws something that must stay level with the bands, given where they now lie on screen. */
  beside?: (bands: Bands) => ComponentChildren;
  label: string;
  ruledOut: RuledOut | undefined;
  /** Returns sentences about a node: what it is, and then what is folded below it. */
  describe: (node: PlacedNode) => string[];
  /** The steps of the nodes that the user has opened. */
  opened: number[];
  onOpen: (opened: number[]) => void;
  /** Is called with the step of a node that is chosen. Without it, choosing a node does nothing. */
  onGoToStep?: (step: number) => void;
}

interface Drawn {
  tree: Tree;
  size: Size;
  options: LayoutOptions;
  /** Where the first band starts. */
  top: number;
  /** Draws lines and dots only. */
  outline: boolean;
  /** Whether the tree is projected and has too many levels, so that the first ones must be folded away. */
  isTooTall: boolean;
}

/** A node that was opened or folded at `step`. The node and the view stay where they were until the search moves. */
interface Pinned {
  id: string;
  x: number;
  step: number;
  view: Viewpoint;
}

/** Returns the nodes under `node` that were placed last, one on each of `count` levels. */
function latestBelow(node: PlacedNode | undefined, count: number): PlacedNode[] {
  const child = count > 0 ? node?.below.findLast(({ kind, future }) => kind === "place" && !future) : undefined;
  return child ? [child, ...latestBelow(child, count - 1)] : [];
}

export function TreeView({
  tree,
  style,
  activeBand,
  opened,
  onGoToStep,
  size,
  options,
  top,
  ...props
}: TreeViewProps & Drawn): VNode {
  const [{ labels, levels }, { cell }] = [style, options];
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [hoveredId, hover] = useState<string>();
  const [cursorId, setCursor] = useState<string>();
  const [lastPinned, setPinned] = useState<Pinned & { options: LayoutOptions }>();
  const pinned = lastPinned?.step === props.step && lastPinned.options === options ? lastPinned : undefined;
  const layout = useMemo(() => {
    const fresh = layOut(tree, options);
    if (pinned) {
      const { x, k } = pinned.view;
      pin(fresh, pinned.id, pinned.x, [-x / k, (size.width - x) / k]);
    }
    return fresh;
  }, [tree, options, pinned]);

  const reachable = drawnNodes(layout, style);
  const find = (nodeId: string | undefined): PlacedNode | undefined =>
    nodeId === undefined ? undefined : reachable.find((node) => node.id === nodeId);
  const latest = reachable.findLast((node) => node.live);
  const cursor = cursorId === undefined ? undefined : (find(cursorId) ?? latest);
  // A tree that scrolls keeps the level below the latest node in view.
  const scrolls = top + HEADROOM + (levels.count - 0.5) * cell + layout.radius > size.height + 1;
  const edges = { top: top + HEADROOM, floor: scrolls ? cell + 40 : 0 };
  const followed = followView(layout, cursor ?? latest ?? { x: 0, y: 0 }, size, edges);
  const foldedLevels = props.isTooTall ? Math.ceil((edges.top - followed.y) / cell) : 0;
  if (foldedLevels > 0) followed.y = edges.top - foldedLevels * cell;
  const camera = useCamera(svg, pinned?.view ?? followed);
  const { x, y, k } = camera.transform;
  // A large tree that is shrunk onto a projected screen has its labels again once it is zoomed into.
  const outline = props.outline || (!!options.isProjected && k < TINY_SCALE && reachable.length > MAX_TINY_LABELS);
  const items = new Set(outline ? [] : reachable);
  const describe = (node: PlacedNode): string[] => (node.gathers ? [t("tree-folds")] : props.describe(node));
  const hasFold = foldedLevels > 0 && camera.following && !pinned;
  const bandHeight = (cell * k) / layout.scale;
  // Only the levels in view are drawn, because drawing all of a tall tree would take a tenth of a second.
  const [drawn, sketch] = useMemo(() => {
    const [from, to] = [hasFold ? edges.top : -bandHeight, size.height + bandHeight];
    const nodes = layout.nodes.filter((node) => from < y + node.y * k && y + node.y * k < to);
    const near = { ...layout, nodes };
    return [near, <TreeSketch key="sketch" layout={near} crosses={style.crosses} />] as const;
  }, [layout, y, k, size.height, bandHeight, hasFold]);
  // A projected tree is drawn at once, because a slide is copied as soon as it stops changing.
  const gradual = outline || options.isProjected ? [] : drawnNodes(drawn, style);
  const firstUndrawn = gradual[useGradual(gradual.length)];
  const previewed = find(hoveredId) ?? cursor;
  const { wedge, coverage } = props.ruledOut ?? {};
  const isPruned = latest?.kind === "reject" || latest?.failed;
  const onScreen = (node: PlacedNode, below = 0): Point => ({
    x: x + node.x * k,
    y: y + (node.y + below) * k,
  });
  const apex =
    isPruned &&
    onScreen(
      latest,
      latest.label && !layout.crossesBeside ? layout.radius + MARK_HEIGHT : Math.min(layout.dot, DOT_RADIUS),
    );
  const canZoom = !tree.whole || layout.scale < 1 || !camera.following;
  const castsWedge = apex && apex.x >= 0 && apex.x <= size.width && apex.y < size.height && !outline;

  const setOpen = (node: PlacedNode, open: boolean): void => {
    setPinned({ id: node.id, x: node.x, step: props.step, view: camera.transform, options });
    props.onOpen([...opened.filter((other) => other !== node.step), ...(open && node.folded ? [node.step] : [])]);
  };
  const follow = (): void => {
    setPinned(undefined);
    camera.follow();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (!cursor || ctrlKey || metaKey || altKey || (shiftKey && key.startsWith("Arrow"))) return;
    const answer = actionOfKey(key, cursor, reachable, opened);
    if (typeof answer === "boolean") setOpen(cursor, answer);
    else if (answer) {
      setCursor(answer.id);
      follow();
    } else if (key === "Enter") onGoToStep?.(cursor.solved ?? cursor.step);
    else if (key === "Escape") svg.current?.blur();
    else return;
    event.preventDefault();
  };

  const nodeUnder = ({ target }: Event): PlacedNode | undefined => {
    const item = (target as Element).closest(".node")?.id;
    return reachable.find((node) => `${id}${node.step}` === item);
  };
  // These handlers are on the nodes' group, because a node is seldom drawn again and would keep an outdated handler.
  const pointing = {
    onPointerOver: (event: PointerEvent) => event.pointerType === "mouse" && hover(nodeUnder(event)?.id),
    onPointerOut: () => hover(undefined),
    onClick(event: MouseEvent): void {
      const node = nodeUnder(event);
      if (node && (event.target as Element).closest(".badge")) setOpen(node, !!node.folded);
      else if (node) onGoToStep?.(node.solved ?? node.step);
    },
  };

  // The whole tree is one tab stop. SVG spells `tabindex` in lower case.
  const widget = { role: "tree", tabindex: 0, "aria-activedescendant": cursor && `${id}${cursor.step}` } as const;
  const isPicture = props.outline && options.showsAll;
  return (
    <>
      {props.beside?.({ top: y, cell: bandHeight })}
      <svg
        ref={svg}
        class={`tree ${camera.following ? "following" : ""} ${k < TINY_SCALE ? "tiny" : ""}`}
        viewBox={`0 0 ${size.width} ${size.height}`}
        {...(isPicture ? { role: "img" } : widget)}
        aria-label={isPicture ? t("tree-overview") : props.label}
        onMouseDownCapture={(event) => event.preventDefault()}
        onFocus={() => setCursor(latest?.id)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={onKeyDown}
      >
        {activeBand < levels.count && (
          <rect
            class="tree-band"
            x={-16}
            rx={Math.min(14, bandHeight / 4)}
            width={size.width + 16}
            height={bandHeight}
            transform={`translate(0 ${y + activeBand * bandHeight})`}
          />
        )}
        <g class="camera" transform={`translate(${x} ${y}) scale(${k})`} {...pointing}>
          {(outline || firstUndrawn) && sketch}
          {!outline && (
            <TreeFigure
              layout={
                firstUndrawn ? { ...drawn, nodes: drawn.nodes.slice(0, drawn.nodes.indexOf(firstUndrawn)) } : drawn
              }
              style={style}
              opened={opened}
              pointed={previewed}
              undone={latestBelow(latest, props.undone ?? 0)}
              nameOf={(node) => [writingOn(node, labels, previewed), sentences(...describe(node))].join(" ").trim()}
              attributes={(node) => ({
                id: `${id}${node.step}`,
                role: "treeitem",
                ...ariaPlaceOf(node, items, opened),
                "aria-selected": node === cursor,
                "aria-current": node === latest || undefined,
              })}
            />
          )}
        </g>
        {hasFold && (
          <g class="folded-levels">
            <rect width={size.width} height={edges.top} />
            <path d={`M0 ${edges.top}h${size.width}`} />
            <text x={size.width / 2} y={edges.top - 7}>
              {t("tree-folded-levels", { count: foldedLevels })}
            </text>
          </g>
        )}
        {wedge && coverage && castsWedge && (
          <Wedge
            key={props.step}
            coverage={coverage}
            label={wedge}
            apex={apex}
            nodes={reachable.map((node) => onScreen(node))}
            isCoarse={tree.whole && coverage.whole <= MAX_VISIBLE_PARTS}
            {...size}
          />
        )}
      </svg>
      {latest && props.newMarks && !outline && (
        <MarkNote
          key={props.step}
          of={props.newMarks}
          at={onScreen(latest)}
          hasStrip={!!props.ruledOut}
          nodes={reachable.map((node) => onScreen(node))}
          {...size}
        />
      )}
      <div class="tree-tools">
        {(!camera.following || pinned) && <Button onClick={follow}>{t("tree-follow")}</Button>}
        {canZoom && <IconButton name="minus" label={t("tree-zoom-out")} onClick={() => camera.zoomBy(1 / 1.4)} />}
        {canZoom && <IconButton name="plus" label={t("tree-zoom-in")} onClick={() => camera.zoomBy(1.4)} />}
        {props.tools}
      </div>
      {previewed && (
        <div class={`node-preview card ${x + previewed.x * k > size.width / 2 ? "left" : "right"}`} aria-hidden="true">
          {style.mini(madeAt(previewed))}
          {describe(previewed).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      )}
    </>
  );
}
