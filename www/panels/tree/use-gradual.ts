// Lets a large tree appear in parts, because to draw a thousand new nodes at once would freeze the page.
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { WHOLE_NODES } from "./use-tree";

/** A step adds no more nodes than this, and they are drawn with it. */
const FEW_NODES = 40;
const NEW_NODES_AT_ONCE = 150;
/** The time for the browser to paint those nodes, and to answer a key. */
const PAUSE_MS = 20;

/** Returns how many of `count` nodes to draw now, and draws the component again after each pause until that is all. */
export function useGradual(count: number): number {
  const drawn = useRef(0);
  const [, drawAgain] = useReducer<number, void>((times) => times + 1, 0);
  const isQuick = count <= Math.max(WHOLE_NODES.withRoom, drawn.current + FEW_NODES);
  const now = isQuick ? count : drawn.current;
  useLayoutEffect(() => {
    drawn.current = now;
    if (isQuick) return;
    const timer = setTimeout(() => {
      drawn.current += NEW_NODES_AT_ONCE;
      drawAgain();
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return now;
}
