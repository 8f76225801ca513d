import { type ColouringSetup, objection as refusalOf } from "../../engine/core";
import type { Book } from "../problem";
import { wordsFor } from "../refusal";
import { type ColouringSettings, graphOf } from "./graph";

export function setupOf(settings: ColouringSettings): ColouringSetup {
  const { vertices, edges, colours } = graphOf(settings);
  return { problem: "colouring", vertices, edges, colours, stop: settings.stop };
}

/** Names vertices as the book counts them. */
export function objection(settings: ColouringSettings & Pick<Book, "base">): string | undefined {
  const [setup, { base }] = [setupOf(settings), settings];
  const refusal = refusalOf(setup, []);
  const vertex = refusal && "vertex" in refusal && Number(refusal.vertex) + base;
  return refusal && wordsFor(refusal, { vertex, first: base, last: setup.vertices - 1 + base });
}
