import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goToStep, notation, run, settings } from "../../state";
import { text } from "../../text";
import { useWindow } from "./use-window";

/** The whole 4-queens run fits one page. Longer runs are redrawn at speed, so their pages are short. */
const ROWS = { fourQueens: 80, other: 20 };

export function DryRun(): VNode {
  const { timeline, problem, scene } = run.value;
  const { counts, step } = scene.value.frame;
  const movesOnly = settings.value.detail === "moves";
  const size = problem.n <= 4 ? ROWS.fourQueens : ROWS.other;
  const { first, count, pager } = useWindow(step - (movesOnly ? counts.rejected : 0), size);
  const frames = timeline.frames(movesOnly ? "move" : "step", first, count);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [first, count]);

  return (
    <>
      {pager}
      <div class="dry-run" ref={box}>
        <table aria-label={text.watch.table}>
          <thead>
            <tr>
              {text.steps.columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {frames.map((frame) => {
              const [number = "", ...cells] = text.steps.row(frame, { problem, notation: notation.value });
              return (
                <tr
                  key={frame.step}
                  class={frame.event?.kind}
                  aria-current={frame.step === step || undefined}
                  onClick={() => goToStep(frame.step)}
                >
                  <td>
                    <button type="button" aria-label={text.watch.goToStep(number)}>
                      {number}
                    </button>
                  </td>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        {frames.length === 0 && <p class="tab-note">{text.watch.emptyTable}</p>}
      </div>
    </>
  );
}
