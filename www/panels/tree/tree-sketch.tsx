import "./tree.css";
import type { VNode } from "preact";
import { BADGE_WIDTH, drawnNodes, edgeOf, type PlacedNode, snapped, type TreeLayout } from "./layout";

/**
 * Draws the tree as a few paths, with labels on the live path only. Hundreds of labels would
 * take a whole frame to lay out.
 */
export function TreeSketch({ layout, crosses }: { layout: TreeLayout; crosses: boolean }): VNode {
  const radius = snapped(layout.dot);
  const [arm, half] = [snapped(radius * 0.38), snapped(radius * 0.7)];
  const shown = drawnNodes(layout, { crosses });
  const path = (nodes: PlacedNode[], shape: (node: PlacedNode) => string): string => nodes.map(shape).join("");
  const dot = ({ x, y }: PlacedNode): string =>
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const cross = ({ x, y }: PlacedNode): string =>
    `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  const box = ({ x, y, reach, badge }: PlacedNode): string =>
    badge ? `M${x} ${y - half}h${reach + BADGE_WIDTH}v${2 * half}H${x}z` : "";
  const looks = {
    place: shown.filter((node) => node.kind !== "reject" && !node.live && !node.fruitful),
    fruitful: shown.filter((node) => !node.live && node.fruitful),
    live: shown.filter((node) => node.kind !== "reject" && node.live),
  };
  const rejected = shown.filter((node) => node.kind === "reject");
  return (
    <g class="tree-figure sketch" font-size={layout.fontSize}>
      <path class="edge" d={path(rejected, (node) => edgeOf(node, layout))} />
      {Object.entries(looks).map(([look, nodes]) => (
        <path key={look} class={`edge ${look}`} d={path(nodes, (node) => edgeOf(node, layout))} />
      ))}
      <g class="node">
        <path class="cross" d={path(rejected, cross)} />
      </g>
      {Object.entries(looks).map(([look, nodes]) => (
        <g key={look} class={`node ${look}`}>
          <g class="badge">
            <path class="fold" d={path(nodes, box)} />
          </g>
          <path class="body" d={path(nodes, dot)} />
          {look === "live" &&
            nodes.map(({ x, y, label }, depth) => (
              <text key={depth} class="label" x={x} y={y} dy=".35em">
                {label}
              </text>
            ))}
        </g>
      ))}
    </g>
  );
}
