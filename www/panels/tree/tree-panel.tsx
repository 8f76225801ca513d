import "./tree.css";
import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { Tree } from "../../engine/core";
import { t } from "../../locales";
import { Button, IconButton } from "../../ui/button";
import { rem, type Size, useSize } from "../../ui/use-size";
import type { Bands } from "../bands";
import { layOut, type Placed, type TreeStyle } from "./layout";
import { type Mini, madeAt, TreeFigure, writingOn } from "./tree-figure";
import { TreeSketch } from "./tree-sketch";
import { followView, useCamera } from "./use-camera";

/** Bands lower than this cannot hold a label, so the tree takes its own spacing and scrolls. */
const MIN_CELL = 19;

/** The drawing starts this far above the picture, to make room for the root. */
const HEADROOM = 10;

interface PanelProps {
  tree: Tree;
  style: TreeStyle;
  /** Draws lines and dots only. */
  outline: boolean;
  /** The picture's bands, when they are beside the tree. */
  bands: Bands | undefined;
  activeBand: number;
  label: string;
  caption: string | false;
  /** Sentences on a node: what it is, then what is folded below it. */
  describe: (node: Placed) => string[];
  mini: Mini;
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

  const ownBands = { top: 42, cell: Math.max(30, Math.min(56, (size.height - 60) / levels.count)) };
  const { top, cell } =
    bands && bands.cell >= (boards ? 36 : MIN_CELL) ? bands : boards ? { ...ownBands, cell: 64 } : ownBands;
  const layout = useMemo(() => layOut(tree, { ...style, cell, width: size.width }), [tree, style, cell, size.width]);

  const reachable = layout.nodes.filter((node) => !node.future && node.kind !== "ghost");
  const find = (nodeId: string | undefined): Placed | undefined => reachable.find((node) => node.id === nodeId);
  const latest = reachable.findLast((node) => node.live);
  const cursor = cursorId === undefined ? undefined : (find(cursorId) ?? latest);
  // A tree that scrolls keeps the level below the latest node clear of the caption.
  const edges = { top: top + HEADROOM, floor: top + levels.count * cell > size.height ? cell + 40 : 30 };
  const camera = useCamera(svg, followView(layout, cursor ?? latest ?? { x: 0, y: 0 }, size, edges));
  const { x, y, k } = camera.transform;
  const bandHeight = (cell * k) / layout.scale;
  // Most levels of a tall tree are out of view, and drawing them all would take a tenth of a second.
  const [drawn, sketch] = useMemo(() => {
    const nodes = layout.nodes.filter(
      (node) => Math.abs(y + node.y * k - size.height / 2) < size.height / 2 + bandHeight,
    );
    const near = { ...layout, nodes };
    return [near, <TreeSketch key="sketch" layout={near} />] as const;
  }, [layout, y, k, size.height, bandHeight]);
  const previewed = find(hoveredId) ?? cursor;

  const setOpen = (node: Placed, open: boolean): void =>
    props.onOpen([...opened.filter((other) => other !== node.step), ...(open && node.folded ? [node.step] : [])]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!cursor || (event.shiftKey && event.key.startsWith("Arrow"))) return;
    const index = reachable.indexOf(cursor);
    const visit = (node: Placed | undefined) => () => {
      setCursor((node ?? cursor).id);
      camera.follow();
    };
    const actions: Record<string, () => void> = {
      ArrowLeft: visit(reachable[index - 1]),
      ArrowRight: visit(reachable[index + 1]),
      ArrowUp: visit(cursor.above),
      ArrowDown: visit(reachable.find((node) => node.above === cursor)),
      Enter: () => onGoToStep?.(cursor.solved ?? cursor.step),
      Escape: () => svg.current?.blur(),
      "+": () => cursor.folded && setOpen(cursor, true),
      "-": () => setOpen(cursor, false),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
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
        <g class="camera" transform={`translate(${x} ${y}) scale(${k})`}>
          {props.outline ? (
            sketch
          ) : (
            <TreeFigure
              layout={drawn}
              {...style}
              opened={opened}
              mini={props.mini}
              attributes={(node) => ({
                id: `${id}${node.step}`,
                role: "treeitem",
                "aria-label": [writingOn(node, labels), ...props.describe(node)].join(" ").trim(),
                "aria-level": node.id.split("/").length,
                "aria-selected": node === cursor,
                "aria-current": node === latest || undefined,
                onPointerEnter: (event) => event.pointerType === "mouse" && hover(node.id),
                onPointerLeave: () => hover(undefined),
                onClick: (event) =>
                  (event.target as Element).closest(".badge")
                    ? setOpen(node, !!node.folded)
                    : onGoToStep?.(node.solved ?? node.step),
              })}
            />
          )}
        </g>
      </svg>
      {(!tree.whole || !camera.following || (layout.right - layout.left) * layout.scale > size.width + 1) && (
        <div class="tree-tools">
          {!camera.following && <Button onClick={camera.follow}>{t("tree-follow")}</Button>}
          <IconButton name="minus" label={t("tree-zoom-out")} onClick={() => camera.zoomBy(1 / 1.4)} />
          <IconButton name="plus" label={t("tree-zoom-in")} onClick={() => camera.zoomBy(1.4)} />
        </div>
      )}
      {props.caption && <p class="tree-caveat">{props.caption}</p>}
      {previewed && (
        <div class={`node-preview card ${x + previewed.x * k > size.width / 2 ? "left" : "right"}`} aria-hidden="true">
          {props.mini(madeAt(previewed))}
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
  return (
    <section class="tree-panel" ref={measure} style={{ "--headroom": rem(HEADROOM) }} aria-label={t("panel-tree")}>
      {size && <TreeView {...props} size={size} />}
      <h2 class="heading">{t("panel-tree")}</h2>
    </section>
  );
}
