import "./tree.css";
import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { hurried, useInTurn } from "../../hurry";
import type { Notation } from "../../notation";
import type { Run } from "../../run";
import { settings } from "../../state";
import { text } from "../../text";
import { IconButton } from "../parts/icon";
import { rem, type Size, useSize } from "../parts/use-size";
import { layOut, type Placed } from "./layout";
import { describeNode, NodePreview } from "./node-preview";
import { TreeFigure, writingOn } from "./tree-figure";
import { TreeSketch } from "./tree-sketch";
import { followView, useCamera } from "./use-camera";

/** The largest trees that are drawn whole: unasked, and when the user unfolds. */
const WHOLE_NODES = { fits: 70, unfolded: 2000 };
/** Bands lower than this cannot hold a label, so the tree takes its own spacing and scrolls. */
const MIN_CELL = 19;

/** The drawing starts this far above the board, to make room for the root. */
const HEADROOM = 10;

interface PanelProps {
  run: Run;
  notation: Notation;
  /** The board's rows, when they are beside the tree. */
  bands: { top: number; cell: number } | undefined;
  activeBand: number;
  onGoToStep: ((step: number) => void) | undefined;
}

function TreeView({ run, notation, bands, activeBand, onGoToStep, size }: PanelProps & { size: Size }): VNode {
  const { labels, boards, ghosts, unfold } = settings.value;
  const { problem } = run;
  const step = useInTurn("tree", run.step);
  const id = useId();
  const svg = useRef<SVGSVGElement>(null);
  const [opened, setOpened] = useState<number[]>([]);
  const [hoveredId, hover] = useState<string>();
  const [cursorId, setCursor] = useState<string>();

  const ownBands = { top: 42, cell: Math.max(30, Math.min(56, (size.height - 60) / problem.n)) };
  const { top, cell } =
    bands && bands.cell >= (boards ? 36 : MIN_CELL) ? bands : boards ? { ...ownBands, cell: 64 } : ownBands;
  const wholeUpTo = unfold || (ghosts && problem.n <= 4) ? WHOLE_NODES.unfolded : WHOLE_NODES.fits;
  const tree = useMemo(
    () => run.timeline.tree(wholeUpTo, new Float64Array(opened), ghosts),
    [run, step, wholeUpTo, opened, ghosts, hurried.value],
  );
  const layout = useMemo(
    () => layOut(tree, { problem, notation, cell, width: size.width, labels, boards }),
    [tree, problem, notation, cell, size.width, labels, boards],
  );

  const reachable = layout.nodes.filter((node) => !node.future && node.kind !== "ghost");
  const find = (nodeId: string | undefined): Placed | undefined => reachable.find((node) => node.id === nodeId);
  const latest = reachable.findLast((node) => node.live);
  const cursor = cursorId === undefined ? undefined : (find(cursorId) ?? latest);
  // A tree that scrolls keeps the level below the latest node clear of the caption.
  const edges = { top: top + HEADROOM, floor: top + problem.n * cell > size.height ? cell + 40 : 30 };
  const camera = useCamera(svg, followView(layout, cursor ?? latest ?? { x: 0, y: 0 }, size, edges), size);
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
    setOpened([...opened.filter((other) => other !== node.step), ...(open && node.folded ? [node.step] : [])]);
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
  const fits = tree.whole && tree.nodes.length <= WHOLE_NODES.fits;
  const hasFolds = tree.nodes.some((node) => node.folded);
  const caveat =
    (unfold && !tree.whole && text.tree.tooLargeToUnfold) ||
    (labels === "position" && problem.n > 8 && text.tree.noPositions) ||
    (ghosts && problem.n > 4 && text.tree.noGhosts) ||
    (hasFolds && text.tree.folds);
  return (
    <>
      <svg
        ref={svg}
        class={`tree ${camera.following ? "following" : ""}`}
        viewBox={`0 0 ${size.width} ${size.height}`}
        {...widget}
        aria-label={text.tree.label(problem.by)}
        onMouseDownCapture={(event) => event.preventDefault()}
        onFocus={() => setCursor(latest?.id)}
        onBlur={() => setCursor(undefined)}
        onKeyDown={onKeyDown}
      >
        {activeBand < problem.n && (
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
          {hurried.value && !fits ? (
            sketch
          ) : (
            <TreeFigure
              layout={drawn}
              {...{ problem, labels, boards, opened }}
              attributes={(node) => ({
                id: `${id}${node.step}`,
                role: "treeitem",
                "aria-label": [writingOn(node, labels), ...describeNode(node, notation)].join(" ").trim(),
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
          {!camera.following && (
            <button type="button" onClick={camera.follow}>
              {text.tree.follow}
            </button>
          )}
          <IconButton name="minus" label={text.tree.zoomOut} onClick={() => camera.zoomBy(1 / 1.4)} />
          <IconButton name="plus" label={text.tree.zoomIn} onClick={() => camera.zoomBy(1.4)} />
        </div>
      )}
      {caveat && <p class="tree-caveat">{caveat}</p>}
      {previewed && (
        <NodePreview
          node={previewed}
          problem={problem}
          notation={notation}
          side={x + previewed.x * k > size.width / 2 ? "left" : "right"}
        />
      )}
    </>
  );
}

export function TreePanel(props: PanelProps): VNode {
  const [measure, size] = useSize();
  return (
    <section class="tree-panel" ref={measure} style={{ "--headroom": rem(HEADROOM) }} aria-label={text.tree.title}>
      {size && <TreeView key={props.run} {...props} size={size} />}
      <h2 class="heading">{text.tree.title}</h2>
    </section>
  );
}
