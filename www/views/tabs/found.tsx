import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { hurried, useInTurn } from "../../hurry";
import { range } from "../../notation";
import { goToStep, notation, run } from "../../state";
import { text } from "../../text";
import { MiniBoard } from "../board/mini-board";
import { useWindow } from "./use-window";

export function FoundList(): VNode {
  const { timeline, problem, scene } = run.value;
  const { counts, step } = useInTurn("tabs", scene).frame;
  const { first, count, pager } = useWindow(counts.solutions, hurried.value ? 1 : 12);
  // A faulty program's records can change at any step.
  const asOf = problem.mistake && step;
  const found = useMemo(() => timeline.found(first, count), [timeline, first, count, asOf]);

  const box = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (!hurried.value) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [first, count]);

  if (found.length === 0) return <p class="tab-note">{text.watch.noneFound}</p>;
  const { line, choice, split } = notation.value;
  const [lineName, choiceName] = text.watch.summary(problem.by);
  return (
    <>
      {pager}
      <ul class="found" ref={box}>
        {found.map(({ number, step, queens }, slot) => {
          const choices = new Map(queens.map(split));
          const choiceIn = (index: number): string => (choices.has(index) ? choice(choices.get(index) ?? 0) : "_");
          return (
            <li key={hurried.value ? -slot : number}>
              <button type="button" onClick={() => goToStep(step)}>
                <MiniBoard n={problem.n} queens={queens} blocked={problem.blocked} />
                <span>
                  <b>{text.watch.solutionTitle(number)}</b>, {text.watch.atStep(step)}
                </span>
                <span class="summary" style={{ "--n": problem.n }}>
                  <i>{lineName} </i>
                  {range(problem.n).map((index) => (
                    <span key={index}>{line(index)} </span>
                  ))}
                  <i>{choiceName} </i>
                  {range(problem.n).map((index) => (
                    <b key={index}>{choiceIn(index)} </b>
                  ))}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
