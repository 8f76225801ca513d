// The graph to colour: its keys in a link, the graphs that the menu offers, and the reading of typed edges.

import { keysOf, type Pair } from "../../ui/lists";
import { halfWidth, listOf, optional, pair, stop, type ValuesOf, whole } from "../keys";

const edgeList = listOf([], pair(".", "allowed-edges"));

export const keys = { vertices: optional(whole(0)), edges: optional(edgeList), colours: optional(whole(0)), stop };

export type ColouringSettings = ValuesOf<typeof keys>;

export interface Graph {
  vertices: number;
  edges: Pair[];
  colours: number;
  names?: string[];
}

const graph = (vertices: number, edges: string, colours: number): Graph => ({
  vertices,
  edges: edgeList.read(edges) ?? [],
  colours,
});

export const PRESETS = {
  square: graph(4, "0.1,1.2,2.3,3.0", 3),
  diagonal: graph(4, "0.1,0.2,0.3,1.2,2.3", 3),
  pentagon: graph(5, "0.1,1.2,2.3,3.4,4.0", 2),
  australia: { ...graph(7, "0.1,0.2,1.2,1.3,2.3,2.4,2.5,3.4,4.5", 3), names: "WA NT SA Q NSW V T".split(" ") },
  petersen: graph(10, "0.1,1.2,2.3,3.4,4.0,0.5,1.6,2.7,3.8,4.9,5.7,6.8,7.9,8.5,9.6", 3),
} satisfies Record<string, Graph>;

/** Returns a key that is the same for an edge and its reverse. */
const edgeKey = (edge: Pair): string => String(edge.toSorted((a, b) => a - b));
const shapeOf = ({ vertices, edges }: Graph): string => `${vertices} ${edges.map(edgeKey).sort()}`;
export const presetOf = (graph: Graph): keyof typeof PRESETS | undefined =>
  keysOf(PRESETS).find((name) => shapeOf(PRESETS[name]) === shapeOf(graph));

/**
 * Returns the graph that the settings describe. With neither vertices nor edges, that is the square. With edges alone,
 * the vertices go up to the highest that an edge names.
 */
export function graphOf({ vertices, edges, colours = PRESETS.square.colours }: ColouringSettings): Graph {
  const listed = edges ?? (vertices === undefined ? PRESETS.square.edges : []);
  const graph = {
    vertices: vertices ?? listed.reduce((most, edge) => Math.max(most, ...edge), 0) + 1,
    edges: [...new Map(listed.map((edge) => [edgeKey(edge), edge])).values()],
    colours,
  };
  const preset: Graph | undefined = PRESETS[presetOf(graph) ?? "square"];
  return { ...graph, names: preset.names };
}

export function withEdgeToggled({ vertices, edges }: Graph, edge: Pair): Pick<Graph, "vertices" | "edges"> {
  const others = edges.filter((other) => edgeKey(other) !== edgeKey(edge));
  return { vertices, edges: others.length < edges.length ? others : [...edges, edge] };
}

export const writeEdges = (edges: Pair[], base: number): string =>
  edges.map(([a, b]) => `${a + base}-${b + base}`).join(", ");

/**
 * Matches an edge, the punctuation between edges, or a final full stop. An edge is two numbers on one line, with a
 * dash, dot, comma or space between them. It does not match if a third number follows after the same separator, a dash
 * or a dot, because that is a chain of vertices or a row of a matrix.
 */
const EDGE =
  /(\d{1,9})([ \t]*(?:[-–—−]+|[.,])[ \t]*|[ \t]+)(\d{1,9})(?!\2?\d|[ \t]*[-–—−.][ \t]*\d)|[\s,;()[\]{}]+|\.\s*$/gy;

/** Returns the edges in a text. If some of the text is not an edge, it returns the start of that text instead. */
export function readEdges(typed: string): Pair[] | string {
  // Text that was pasted from a program may start with an assignment, such as `edges =`.
  const list = halfWidth(typed).replace(/^\s*[a-z_]\w*\s*=/i, "");
  const parts = [...list.matchAll(EDGE)];
  const rest = list.slice(parts.reduce((length, [text]) => length + text.length, 0));
  if (rest) return /^[^,;\n]{1,30}/.exec(rest)?.[0] ?? rest;
  return parts.flatMap(([, a, , b]): Pair[] => (a ? [[Number(a), Number(b)]] : []));
}
