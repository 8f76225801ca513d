import "./tree.css";
import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { sentences, t } from "../../locales";
import { Button, IconButton } from "../../ui/button";
import { rem, type Size, useSize } from "../../ui/use-size";
import type { Bands } from "../bands";
import { answerTo, placeOf } from "./keys";
import { DOT_RADIUS, drawnNodes, layOut, type Placed } from "./layout";
import { type RuledOut, Strip, Wedge } from "./ruled-out";
import { type FigureStyle, madeAt, TreeFigure, writingOn } from "./tree-figure";
import { TreeSketch } from "./tree-sketch";
import { followView, useCamera } from "./use-camera";

/** Bands lower than this cannot hold a label, so the tree takes its own spacing and scrolls. */
const MIN_CELL = 17;
const MIN_BOARD_CELL = 36;

/** The drawing starts this far above the picture, to make room for the root. */
const HEADROOM = 10;

/** With more, one full assignment is under a pixel of the strip. */
const MAX_VISIBLE_PARTS = 750;

/** The B or the cross under a numbered node. */
const MARK_HEIGHT = 14;

export const CAPTION_HEIGHT = 15;

interface PanelProps {
  tree: Tree;
  step: number;
  style: FigureStyle;
  /** Draws lines and dots only. */
  outline: boolean;
  /** The picture's bands, when they are beside the tree. */
  bands: Bands | undefined;
  activeBand: number;
  label: string;
  /** A line under the tree. An empty one keeps its room. */
  caption: string | undefined;
  ruledOut: RuledOut | undefined;
  /** Sentences on a node: what it is, then what is folded below it. */
  describe: (node: Placed) => string[];
  /** The steps of the nodes that the user has opened. */
  opened: number[];
  onOpen: (opened: number[]) => void;
  /** Without it, nodes lead nowhere. */
  onGoToStep?: (step: number) => void;
}

function TreeView({
  tree,
  style,
  bands,
  activeBand,
  opened,
  onGoToStep,
  size,
  ...props
}: PanelProps & { size: Size }): VNode {
  const { labels, boards, levels } = style;
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [hoveredId, hover] = useState<string>();
  const [cursorId, setCursor] = useState<string>();
  const [lastOpened, setLastOpened] = useState<{ id: string; at: number }>();

  const ownBands = { top: 42, cell: Math.max(30, Math.min(56, (size.height - 60) / levels.count)) };
  const { top, cell } = bands ?? (boards ? { ...ownBands, cell: 64 } : ownBands);
  const [{ width }, parts] = [size, props.ruledOut?.coverage.whole];
  const layout = useMemo(() => layOut(tree, { ...style, cell, width, parts }), [tree, style, cell, width, parts]);

  const reachable = drawnNodes(layout, style);
  const items = new Set(props.outline ? [] : reachable);
  const find = (nodeId: string | undefined): Placed | undefined =>
    nodeId === undefined ? undefined : reachable.find((node) => node.id === nodeId);
  const latest = reachable.findLast((node) => node.live);
  const cursor = cursorId === undefined ? undefined : (find(cursorId) ?? latest);
  // A tree that scrolls keeps the level below the latest node in view.
  const scrolls = top + HEADROOM + (levels.count - 0.5) * cell + layout.radius > size.height + 1;
  const edges = { top: top + HEADROOM, floor: scrolls ? cell + 40 : 0 };
  // The children of a node that has just been opened come before the latest node, until the search moves.
  const children = lastOpened?.at === props.step ? find(lastOpened.id)?.below : undefined;
  const focus =
    children?.length && (!cursor || cursor.id === lastOpened?.id) ? children : [cursor ?? latest ?? { x: 0, y: 0 }];
  const camera = useCamera(svg, followView(layout, focus, size, edges));
  const { x, y, k } = camera.transform;
  const bandHeight = (cell * k) / layout.scale;
  // Most levels of a tall tree are out of view, and drawing them all would take a tenth of a second.
  const [drawn, sketch] = useMemo(() => {
    const nodes = layout.nodes.filter(
      (node) => Math.abs(y + node.y * k - size.height / 2) < size.height / 2 + bandHeight,
    );
    const near = { ...layout, nodes };
    return [near, <TreeSketch key="sketch" layout={near} crosses={style.crosses} />] as const;
  }, [layout, y, k, size.height, bandHeight]);
  const previewed = find(hoveredId) ?? cursor;
  const { wedge, coverage } = props.ruledOut ?? {};
  const isPruned = latest?.kind === "reject" || latest?.failed;
  const onScreen = (node: Placed, below = 0): { x: number; y: number } => ({
    x: x + node.x * k,
    y: y + (node.y + below) * k,
  });
  const apex =
    isPruned &&
    onScreen(
      latest,
      latest.label && !layout.crossesBeside ? layout.radius + MARK_HEIGHT : Math.min(layout.radius, DOT_RADIUS),
    );
  const castsWedge = apex && apex.x >= 0 && apex.x <= size.width && apex.y < size.height && !props.outline;

  const setOpen = (node: Placed, open: boolean): void => {
    setLastOpened({ id: node.id, at: props.step });
    props.onOpen([...opened.filter((other) => other !== node.step), ...(open && node.folded ? [node.step] : [])]);
    if (open) camera.follow();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (!cursor || ctrlKey || metaKey || altKey || (shiftKey && key.startsWith("Arrow"))) return;
    const answer = answerTo(key, cursor, reachable, opened);
    if (typeof answer === "boolean") setOpen(cursor, answer);
    else if (answer) {
      setCursor(answer.id);
      camera.follow();
    } else if (key === "Enter") onGoToStep?.(cursor.solved ?? cursor.step);
    else if (key === "Escape") svg.current?.blur();
    else return;
    event.preventDefault();
  };

  const nodeUnder = ({ target }: Event): Placed | undefined => {
    const item = (target as Element).closest(".node")?.id;
    return reachable.find((node) => `${id}${node.step}` === item);
  };
  // Not on the nodes, which are seldom drawn again and would keep old handlers.
  const pointing = {
    onPointerOver: (event: PointerEvent) => event.pointerType === "mouse" && hover(nodeUnder(event)?.id),
    onPointerOut: () => hover(undefined),
    onClick(event: MouseEvent): void {
      const node = nodeUnder(event);
      if (node && (event.target as Element).closest(".badge")) setOpen(node, !!node.folded);
      else if (node) onGoToStep?.(node.solved ?? node.step);
    },
  };

  // One tab stop. SVG spells `tabindex` in lower case.
  const widget = { role: "tree", tabindex: 0, "aria-activedescendant": cursor && `${id}${cursor.step}` } as const;
  return (
    <>
      <svg
        ref={svg}
        class={`tree ${camera.following ? "following" : ""}`}
        viewBox={`0 0 ${size.width} ${size.height}`}
        {...widget}
        aria-label={props.label}
        onMouseDownCapture={(event) => event.preventDefault()}
        onFocus={() => setCursor(latest?.id)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={onKeyDown}
      >
        {activeBand < levels.count && (
          <rect
            class="tree-band"
            x={-12}
            rx={8}
            width={size.width + 12}
            height={bandHeight}
            transform={`translate(0 ${y + activeBand * bandHeight})`}
          />
        )}
        <g class="camera" transform={`translate(${x} ${y}) scale(${k})`} {...pointing}>
          {props.outline ? (
            sketch
          ) : (
            <TreeFigure
              layout={drawn}
              style={style}
              opened={opened}
              pointed={previewed}
              nameOf={(node) =>
                [writingOn(node, labels, previewed), sentences(...props.describe(node))].join(" ").trim()
              }
              attributes={(node) => ({
                id: `${id}${node.step}`,
                role: "treeitem",
                ...placeOf(node, items, opened),
                "aria-selected": node === cursor,
                "aria-current": node === latest || undefined,
              })}
            />
          )}
        </g>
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
      {(!tree.whole || !camera.following || (layout.right - layout.left) * layout.scale > size.width + 1) && (
        <div class="tree-tools">
          {!camera.following && <Button onClick={camera.follow}>{t("tree-follow")}</Button>}
          <IconButton name="minus" label={t("tree-zoom-out")} onClick={() => camera.zoomBy(1 / 1.4)} />
          <IconButton name="plus" label={t("tree-zoom-in")} onClick={() => camera.zoomBy(1.4)} />
        </div>
      )}
      {previewed && (
        <div class={`node-preview card ${x + previewed.x * k > size.width / 2 ? "left" : "right"}`} aria-hidden="true">
          {style.mini(madeAt(previewed))}
          {props.describe(previewed).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      )}
    </>
  );
}

export function TreePanel(props: PanelProps): VNode {
  const [measure, size] = useSize();
  const bands =
    props.bands && props.bands.cell >= (props.style.boards ? MIN_BOARD_CELL : MIN_CELL) ? props.bands : undefined;
  return (
    <section
      class={`tree-panel column ${bands ? "on-bands" : ""}`}
      style={{ "--headroom": rem(HEADROOM) }}
      aria-label={t("panel-tree")}
    >
      <div class="tree-view" ref={measure}>
        {size && <TreeView {...props} bands={bands} size={size} />}
      </div>
      {props.ruledOut && <Strip {...props.ruledOut} nodes={props.outline ? [] : props.tree.nodes} />}
      {props.caption !== undefined && (
        <p class="tree-caveat" style={{ minHeight: rem(CAPTION_HEIGHT) }}>
          {props.caption}
        </p>
      )}
      <h2 class="heading">{t("panel-tree")}</h2>
    </section>
  );
}
