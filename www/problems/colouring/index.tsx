// Graph colouring: everything that the page needs in order to set up, draw and describe its search.
import type { Choice, ColouringEvent, ColouringFacts, ColouringRejection } from "../../engine/core";
import { commas, list, t } from "../../locales";
import { fill, literal, pairs, type Templates } from "../../panels/code/listing";
import { keysOf, range } from "../../ui/lists";
import type { BookSettings, Problem, ProblemKind } from "../problem";
import { resultsOf } from "../results";
import { type ColouringSettings, type Graph, graphOf, keys, PRESETS, writeEdges } from "./graph";
import { layOutGraph } from "./layout";
import { colourName } from "./paint";
import { GraphPicture, MiniGraph } from "./picture";
import java from "./programs/Colouring.java?listing";
import cpp from "./programs/colouring.cpp?listing";
import python from "./programs/colouring.py?listing";
import pseudocode from "./programs/pseudocode.txt?listing";
import { objection, setupOf } from "./setup";
import { NeighbourColours } from "./state";
import { nameOf, Size, Tools } from "./tools";

const TEMPLATES: Templates = { python, java, cpp, pseudocode };

let laidOut = { shape: "", xs: [] as number[] };

/**
 * Returns the graph's layout. The last one is cached, because every change of settings calls `problemOf` again, and
 * most changes leave the graph as it is.
 */
function placesOf({ vertices, edges }: Graph): number[] {
  const shape = `${vertices} ${edges}`;
  if (shape !== laidOut.shape) laidOut = { shape, xs: layOutGraph(vertices, edges) };
  return laidOut.xs;
}

function problemOf(
  settings: ColouringSettings & BookSettings,
): Problem<ColouringSettings, ColouringEvent, ColouringFacts, ColouringRejection> {
  const { base, stop } = settings;
  const graph = graphOf(settings);
  const { vertices, edges, colours, names } = graph;
  const drawing = { graph, base, xs: placesOf(graph) };
  const label = (index: number): string => String(index + base);
  const named = (vertex: number): string => t("colouring-named", { vertex: label(vertex), name: names?.[vertex] });
  const palette = list(
    range(colours).map((colour) => t("colouring-choice", { at: colourName(colour), option: label(colour) })),
  );
  const vector = (chosen: Choice[]): string =>
    `[${range(vertices)
      .map((vertex) => (chosen[vertex] ? label(chosen[vertex][1]) : "_"))
      .join(", ")}]`;
  return {
    name: "colouring",
    args: { vertices, colours, stop, edges: writeEdges(edges, base) || undefined, palette },
    fileName: `colouring-${vertices}`,
    pictureName: "graph",
    levels: { count: vertices, inOrder: true, aligned: true, passed: [] },
    optionCount: colours,
    split: (choice) => choice,
    levelLabel: label,
    optionLabel: label,
    vector,
    choiceArgs: ([vertex, colour]) => ({ vertex: named(vertex), at: colourName(colour) }),
    stepArgs: ({ event, chosen }) => ({
      options: event?.kind === "solution" && commas(chosen.map(([, colour]) => colourName(colour))),
      culprits: event?.kind === "reject" && event.neighbours.length,
      blamed: event?.kind === "reject" && list(event.neighbours.map(label)),
    }),
    explain: ({ neighbours }, [, colour]) =>
      t("colouring-taken", {
        count: neighbours.length,
        neighbours: list(neighbours.map(named)),
        at: colourName(colour),
      }),
    call: ({ level, choice }) => ({
      name: `solve(${label(level)})`,
      variable: "colour",
      value: choice && label(choice[1]),
    }),
    results: resultsOf(settings, false),
    held: vector,
    tested: ({ placed, rejected }) => placed + rejected,
    listing(language) {
      const listed = pairs(edges, base, language === "java" || language === "cpp" ? "{}" : "()");
      const given = {
        n: literal(vertices),
        m: literal(colours),
        edges: listed,
        first: stop === "first",
        "from-1": base === 1,
      };
      return TEMPLATES[language] && fill(TEMPLATES[language], given);
    },
    canCount: false,
    picture: (props) => <GraphPicture {...props} {...drawing} />,
    state: (props) => <NeighbourColours {...props} {...drawing} />,
    mini: (props) => <MiniGraph {...props} {...drawing} />,
  };
}

export const colouring: ProblemKind<ColouringSettings> = {
  catalogues: [import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true })],
  capabilities: [],
  keys,
  setupOf,
  problemOf,
  nameOf,
  Size,
  Tools,
  example: PRESETS.square,
  languages: keysOf(TEMPLATES),
  icon: "M46 24l8 0 28 50-7 4-25-44-25 44-7-4zM22 70h56v8H22zM35 26a15 15 0 0 1 30 0 15 15 0 0 1-30 0M7 74a15 15 0 0 1 30 0 15 15 0 0 1-30 0M63 74a15 15 0 0 1 30 0 15 15 0 0 1-30 0",
  objection,
};
