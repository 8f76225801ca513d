// The "Safety test" panel of a colouring.
import type { VNode } from "preact";
import { commas, t } from "../../locales";
import { range } from "../../ui/lists";
import { colourName, Paint } from "./paint";
import type { GraphProps } from "./picture";

/**
 * Lists the colours by number and name. Beside each are the current vertex's earlier neighbours that have that colour.
 */
export function NeighbourColours({ scene: { frame, calls, facts }, graph, base }: GraphProps): VNode {
  const vertex = calls.at(-1)?.level ?? 0;
  const isDone = vertex === graph.vertices;
  return (
    <div class="picture">
      <h2 class="heading">{t("colouring-reads", { vertex: isDone ? undefined : vertex + base })}</h2>
      <ul class={`palette ${graph.colours > 4 ? "many" : ""}`}>
        {range(graph.colours).map((colour) => {
          const holders = facts.neighbours.filter((other) => frame.chosen[other]?.[1] === colour);
          return (
            <li key={colour} class={frame.choice?.[1] === colour ? frame.event?.kind : undefined}>
              <svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
                <Paint colour={colour} label={String(colour + base)} />
              </svg>
              <b>{colourName(colour)}</b>{" "}
              <span>
                {!isDone &&
                  t("colouring-holders", {
                    count: holders.length,
                    short: graph.colours > 4,
                    holders: commas(holders.map((other) => other + base)),
                  })}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
