// Pan and zoom. Until the user takes over, the camera follows the search.
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../ui/use-size";
import { BADGE_WIDTH, type Layout, type Point } from "./layout";

interface Camera {
  transform: ZoomTransform;
  following: boolean;
  follow(): void;
  zoomBy(factor: number): void;
}

const between = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high));

/**
 * Shows all of the tree if it fits, and otherwise keeps the node `focus` in view, at least `floor` above the lower edge.
 * `top` is where band 0 starts.
 */
export function followView(
  layout: Layout,
  focus: Point,
  { width, height }: Size,
  { top, floor }: { top: number; floor: number },
): ZoomTransform {
  const [{ scale }, from, to] = [layout, focus.x - layout.margin, focus.x + layout.margin + BADGE_WIDTH];
  const [flushLeft, flushRight] = [-layout.left * scale, width - layout.right * scale];
  const wanted = between(-from * scale, width * 0.7 - focus.x * scale, width - to * scale);
  const x =
    flushLeft <= flushRight + 1 ? between(flushLeft, width / 2, flushRight) : between(flushRight, wanted, flushLeft);
  return zoomIdentity.translate(x, Math.min(top, height - floor - focus.y * scale)).scale(scale);
}

/** `followed` is the view that following would show now. */
export function useCamera(svg: { current: SVGSVGElement | null }, followed: ZoomTransform): Camera {
  const [chosen, choose] = useState<ZoomTransform>();
  const transform = chosen ?? followed;
  const latest = useRef(transform);
  latest.current = transform;

  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([0.03, 5])
        .clickDistance(4)
        .filter(function (event: MouseEvent | TouchEvent) {
          // A gesture starts from what is on screen, wherever following has moved that to.
          select(this).property("__zoom", latest.current);
          if ("touches" in event) return event.touches.length > 1 || !pageScrolls();
          // Where the page itself scrolls, the plain wheel belongs to it.
          return event.type === "wheel" ? event.ctrlKey || !pageScrolls() : event.button === 0;
        })
        .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => choose(event.transform)),
    [],
  );
  useEffect(() => {
    if (svg.current) select(svg.current).call(behaviour).on("dblclick.zoom", null);
  }, [svg, behaviour]);

  return {
    transform,
    following: !chosen,
    follow: () => choose(undefined),
    zoomBy: (factor) => svg.current && behaviour.scaleBy(select(svg.current).property("__zoom", transform), factor),
  };
}

function pageScrolls(): boolean {
  return self !== top || document.documentElement.scrollHeight > innerHeight;
}
