import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hurried, useInTurn } from "../../hurry";
import { goToStep, notation, run, settings } from "../../state";
import { text } from "../../text";
import { useWindow } from "./use-window";

/** The whole 4-queens run fits one page. At speed, only the rows in view are drawn. */
const ROWS = { page: 80, inView: 6 };

export function DryRun(): VNode {
  const { timeline, problem, scene } = run.value;
  const { counts, step } = useInTurn("tabs", scene).frame;
  const movesOnly = settings.value.detail === "moves";
  const size = hurried.value ? ROWS.inView : ROWS.page;
  const { first, count, pager } = useWindow(step - (movesOnly ? counts.rejected : 0), size);
  const frames = timeline.frames(movesOnly ? "move" : "step", first, count);

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (count > ROWS.inView) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [first, count]);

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
            {frames.map((frame, index) => {
              const [number = "", ...cells] = text.steps.row(frame, { problem, notation: notation.value });
              return (
                <tr
                  key={hurried.value ? -index : frame.step}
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
