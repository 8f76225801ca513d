// Turns the settings of a colouring into the engine's setup, and words the engine's refusals.
import { type ColouringSetup, objection as refusalOf } from "../../engine/core";
import type { BookSettings } from "../problem";
import { refusalText } from "../refusal";
import { type ColouringSettings, graphOf } from "./graph";

export function setupOf(settings: ColouringSettings): ColouringSetup {
  const { vertices, edges, colours } = graphOf(settings);
  return { problem: "colouring", vertices, edges, colours, stop: settings.stop };
}

/**
 * Returns why the engine refuses these settings, if it does. The message numbers vertices from `base`, as the page
 * does.
 */
export function objection(settings: ColouringSettings & Pick<BookSettings, "base">): string | undefined {
  const [setup, { base }] = [setupOf(settings), settings];
  const refusal = refusalOf(setup, []);
  const vertex = refusal && "vertex" in refusal && Number(refusal.vertex) + base;
  return refusal && refusalText(refusal, { vertex, first: base, last: setup.vertices - 1 + base });
}
