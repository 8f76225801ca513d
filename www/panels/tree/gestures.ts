// Pans and zooms the tree by drag, pinch and wheel. The library is large, so this module is
// loaded after the first paint.
import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom } from "d3-zoom";
import type { Viewpoint } from "./use-camera";

const pageScrolls = (): boolean => self !== top || document.documentElement.scrollHeight > innerHeight;

function isSwiped(svg: SVGSVGElement): boolean {
  const panes = svg.closest("[data-swipes]");
  return !!panes && panes.scrollWidth > panes.clientWidth * 1.5;
}

/** Reports the viewpoint that each gesture on `svg` leads to. Returns a function that zooms by a factor. */
export function listenToGestures(
  svg: SVGSVGElement,
  onScreen: () => Viewpoint,
  onMove: (viewpoint: Viewpoint) => void,
): (factor: number) => void {
  // d3 keeps its own copy of the viewpoint, which is out of date whenever the camera has followed the search.
  const selectUpdated = () => {
    const { x, y, k } = onScreen();
    return select(svg).property("__zoom", new ZoomTransform(k, x, y));
  };
  const behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.03, 5])
    .clickDistance(4)
    .filter((event: MouseEvent | TouchEvent) => {
      selectUpdated();
      // Where the page itself scrolls or is swiped sideways, one finger and the plain wheel are left to do that.
      if ("touches" in event) return event.touches.length > 1 || !(pageScrolls() || isSwiped(svg));
      return event.type === "wheel" ? event.ctrlKey || !pageScrolls() : event.button === 0;
    })
    .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => onMove(event.transform));
  select(svg).call(behaviour).on("dblclick.zoom", null);
  return (factor) => behaviour.scaleBy(selectUpdated(), factor);
}
