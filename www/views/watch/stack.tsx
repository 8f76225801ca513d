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

export function Stack(props: StackProps): VNode {
  const { scene, problem, cell } = props;
  const { calls, frame } = scene;
  const levels = levelsOf(problem);
  // Rows too low for a line of text: the stack takes its own spacing, and shows its top.
  const crowded = cell < MIN_CELL;
  const hidden = crowded ? Math.max(0, calls.length + 2 - Math.floor((cell * problem.n) / CROWDED_CELL)) : 0;
  const slot = (depth: number, look: string, [name, variable]: [string, string]): VNode => {
    const band = crowded ? depth - hidden + Number(hidden > 0) : levels.band(depth);
    return (
      <li
        key={`${depth} ${look === "returned"}`}
        class={`call ${look} ${band >= problem.n ? "base-case" : ""}`}
        style={{ "--band": band }}
        aria-current={look === "top" || undefined}
      >
        <span>{name}</span> <span>{variable}</span>
      </li>
    );
  };
  const returnedName =
    frame.returned && describe({ line: frame.returned.line, square: undefined }, calls.at(-1), props)[0];
  return (
    <section
      class={`stack ${cell < TWO_LINE_CELL ? "one-line" : ""} ${crowded ? "crowded" : ""}`}
      style={crowded ? { "--cell": rem(CROWDED_CELL) } : undefined}
      aria-label={text.watch.stack}
    >
      <h2 class="heading">{text.watch.stack}</h2>
      <ol>
        {hidden > 0 && <li class="call more">{text.watch.earlierCalls(hidden)}</li>}
        {calls.map(
          (call, depth) =>
            depth >= hidden &&
            slot(depth, depth === calls.length - 1 ? "top" : "", describe(call, calls[depth - 1], props)),
        )}
        {returnedName && slot(calls.length, "returned", [returnedName, text.watch.returned])}
      </ol>
    </section>
  );
}
