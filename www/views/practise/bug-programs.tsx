import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { clashesOf } from "../../engine/core";
import { Run } from "../../run";
import { notation, settings } from "../../state";
import { text } from "../../text";
import { Board } from "../board/board";
import { MiniBoard } from "../board/mini-board";
import { pictureOf } from "../board/picture";

const words = text.bug;
/** The first records only, as many as fit on one line. A late one of `cells` lies millions of steps in. */
const SHOWN = 5;

function Program({ run, foretold }: { run: Run; foretold: boolean }): VNode {
  const { problem, timeline } = run;
  const scene = run.scene.value;
  const { frame } = scene;
  const { solutions } = frame.counts;
  const count = Math.min(solutions, SHOWN);
  const asOf = problem.mistake === "live-board" && frame.step;
  const found = useMemo(() => timeline.found(1, count), [timeline, count, asOf]);
  const { lead, rest } = text.steps.sentence(frame, { problem, notation: notation.value });
  const title = problem.mistake ? words.faulty : words.right;
  const { event } = frame;
  return (
    <section class="program" aria-label={title}>
      <h2>{title}</h2>
      <Board
        {...pictureOf(scene, problem, notation.value)}
        {...(problem.mistake && { attacked: scene.refused })}
        label={notation.value.vector(frame.queens)}
      />
      <p>
        {event ? (
          <>
            <b class={event.kind}>{lead}</b>{" "}
            {event.kind === "fault" && settings.value.hide ? words.crash(event.index) : rest}
          </>
        ) : (
          words.hatching
        )}
      </p>
      <h3>{words.recorded(solutions, frame.done || !foretold ? undefined : run.end.value?.solutions)}</h3>
      <ul>
        {found.map(({ number, queens }) => {
          const valid = queens.length === problem.n && clashesOf(queens).length === 0;
          return (
            <li key={number} class={valid ? "solution" : "fail"}>
              <MiniBoard n={problem.n} queens={queens} />
              <span class="unseen">{notation.value.vector(queens)}</span>
              {valid ? words.valid : words.invalid}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/**
 * The faulty run, and beside it the right one at the same step, or at its end if that comes first.
 * `foretold` shows how many boards each will have recorded by its end.
 */
export function Programs({ faulty, foretold }: { faulty: Run; foretold: boolean }): VNode {
  const right = useMemo(() => new Run({ ...faulty.problem, mistake: undefined }), [faulty]);
  const step = faulty.step.value;
  useLayoutEffect(() => () => right.close(), [right]);
  useLayoutEffect(() => right.go("step", step), [right, step]);
  return (
    <div class={`programs ${faulty.problem.mistake === "live-board" ? "by-records" : ""}`}>
      <Program run={faulty} foretold={foretold} />
      <Program run={right} foretold={foretold} />
    </div>
  );
}
