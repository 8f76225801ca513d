import type { VNode } from "preact";
import type { Call, Scene } from "../../engine/core";
import type { Notation } from "../../notation";
import type { Problem } from "../../settings";
import { text } from "../../text";
import { rem } from "../parts/use-size";
import { levelsOf } from "./levels";

const MIN_CELL = 14;
const CROWDED_CELL = 21;
const TWO_LINE_CELL = 42;

interface StackProps {
  scene: Scene;
  problem: Problem;
  notation: Notation;
  /** The height of a band. */
  cell: number;
}

/** A call and its loop variable, as the listing names them. */
function describe(
  { line, square }: Call,
  caller: Call | undefined,
  { problem, notation }: StackProps,
): [string, string] {
  const { n, mistake, method } = problem;
  if (mistake === "cells") {
    const cellOf = (call: Call | undefined): number => (call?.square ? call.square[0] * n + call.square[1] : -1);
    return [
      `solve(${notation.code(cellOf(caller) + 1)})`,
      square ? `cell = ${notation.code(cellOf({ line, square }))}` : "",
    ];
  }
  const [lineName, choiceName] = notation.variables;
  const name =
    method === "mrv" && line < n
      ? `${lineName} = ${notation.code(line)}`
      : text.steps.callName({ problem, notation }, line);
  return [name, square ? `${choiceName} = ${notation.code(notation.split(square)[1])}` : ""];
}

interface Slot {
  band: number;
  look: "" | "top" | "passed" | "returned";
  words: [name: string, variable: string];
}

/** The frames from the outermost call inwards, then those that have just returned. */
function slotsOf(props: StackProps): Slot[] {
  const { calls, frame } = props.scene;
  const levels = levelsOf(props.problem);
  const slots = calls.map(
    (call, depth): Slot => ({
      band: levels.band(depth),
      look: depth === calls.length - 1 ? "top" : "",
      words: describe(call, calls[depth - 1], props),
    }),
  );
  const bare = (band: number, line: number, look: "passed" | "returned"): Slot => ({
    band,
    look,
    words: [describe({ line, square: undefined }, calls.at(-1), props)[0], text.watch[look]],
  });
  if (frame.returned) slots.push(bare(levels.band(calls.length), frame.returned.line, "returned"));
  const [top, last] = [calls.at(-1)?.line ?? -1, slots.at(-1)?.band ?? 0];
  for (const line of levels.passed.filter((line) => line < last)) {
    slots.push(bare(line, line, line < top ? "passed" : "returned"));
  }
  return slots.sort((a, b) => a.band - b.band);
}

export function Stack(props: StackProps): VNode {
  const { problem, cell } = props;
  const slots = slotsOf(props);
  // Rows too low for a line of text: the stack takes its own spacing, and shows its top.
  const crowded = cell < MIN_CELL;
  const standing = slots.filter(({ look }) => look !== "returned").length;
  const room = Math.floor((cell * problem.n) / CROWDED_CELL) - 1;
  const hidden = crowded ? Math.max(0, Math.max(standing + 1, slots.length) - room) : 0;
  return (
    <section
      class={`stack ${cell < TWO_LINE_CELL ? "one-line" : ""} ${crowded ? "crowded" : ""}`}
      style={crowded ? { "--cell": rem(CROWDED_CELL) } : undefined}
      aria-label={text.watch.stack}
    >
      <h2 class="heading">{text.watch.stack}</h2>
      <ol>
        {hidden > 0 && <li class="call more">{text.watch.earlierCalls(hidden)}</li>}
        {slots.slice(hidden).map(({ look, words: [name, variable], ...slot }, index) => {
          const band = crowded ? index + Number(hidden > 0) : slot.band;
          return (
            <li
              key={`${slot.band} ${look === "returned"}`}
              class={`call ${look} ${band >= problem.n ? "base-case" : ""}`}
              style={{ "--band": band }}
              aria-current={look === "top" || undefined}
            >
              <span>{name}</span> <span>{variable}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
