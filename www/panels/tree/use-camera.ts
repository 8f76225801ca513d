// The tree's camera. It follows the search until the user pans or zooms.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../ui/use-size";
import { BADGE_WIDTH, type Point, type TreeLayout } from "./layout";

/** How the tree is placed on screen: it is scaled by `k`, and then moved by `x` and `y`. */
export interface Viewpoint extends Point {
  k: number;
}

interface Camera {
  transform: Viewpoint;
  following: boolean;
  follow(): void;
  zoomBy(factor: number): void;
}

const between = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high));

/**
 * Returns the viewpoint that follows the search. It shows all of the tree if that fits, and otherwise keeps the node
 * `focus` in view, at least `floor` above the lower edge. `top` is where band 0 starts.
 */
export function followView(
  layout: TreeLayout,
  focus: Point,
  { width, height }: Size,
  { top, floor }: { top: number; floor: number },
): Viewpoint {
  const [{ scale }, from, to] = [layout, focus.x - layout.margin, focus.x + layout.margin + BADGE_WIDTH];
  const [flushLeft, flushRight] = [-layout.left * scale, width - layout.right * scale];
  const wanted = between(-from * scale, width * 0.7 - focus.x * scale, width - to * scale);
  const x =
    flushLeft <= flushRight + 1 ? between(flushLeft, width / 2, flushRight) : between(flushRight, wanted, flushLeft);
  return { x, y: Math.min(top, height - floor - focus.y * scale), k: scale };
}

/** `followed` is the viewpoint to use for as long as the user has not panned or zoomed. */
export function useCamera(svg: { current: SVGSVGElement | null }, followed: Viewpoint): Camera {
  const [chosen, choose] = useState<Viewpoint>();
  const transform = chosen ?? followed;
  const latest = useRef(transform);
  latest.current = transform;

  const zoomBy = useRef<(factor: number) => void>(undefined);
  useEffect(() => {
    void import("./gestures").then(({ listenToGestures }) => {
      if (svg.current) zoomBy.current = listenToGestures(svg.current, () => latest.current, choose);
    });
  }, [svg]);

  return {
    transform,
    following: !chosen,
    follow: () => choose(undefined),
    zoomBy: (factor) => zoomBy.current?.(factor),
  };
}
