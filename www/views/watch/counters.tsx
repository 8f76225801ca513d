import type { VNode } from "preact";
import { useInTurn } from "../../hurry";
import { run } from "../../state";
import { text } from "../../text";
import { number } from "../../text/words";

/** These never test a square: they are only offered free ones. */
const OFFERS_FREE_SQUARES = ["bitmask", "forward", "mrv"];

export function Counters(): VNode {
  const { problem, scene } = run.value;
  const { placed, rejected, undone, solutions, failed } = useInTurn("sentence", scene).frame.counts;
  const counters: [number, string][] = [
    problem.method === "brute"
      ? [failed + solutions, text.watch.boardsChecked(failed + solutions)]
      : [
          placed + rejected,
          text.watch[OFFERS_FREE_SQUARES.includes(problem.method) ? "tried" : "tested"](placed + rejected),
        ],
    [placed, text.watch.placed(placed)],
    [undone, text.watch.undone],
    [solutions, problem.mistake ? text.watch.recorded : text.watch.solutions(solutions)],
  ];
  return (
    <ul class={`counters ${placed + rejected >= 1e5 ? "long" : ""}`} aria-label={text.watch.counters}>
      {counters.map(([count, name], index) => (
        <li key={index}>
          <strong>{number(count)}</strong> {name}
        </li>
      ))}
    </ul>
  );
}
