import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Judgement, Slip, Square } from "../../engine/core";
import { notation, run } from "../../state";
import { text } from "../../text";
import type { BoardPicture } from "../board/board";
import { Stage } from "../watch/stage";
import { Button, Say } from "./parts";

const words = text.predict;

/** The question that is open at a step, and the latest wrong answer to it. */
interface Turn {
  step: number;
  resumes?: boolean;
  /** Whether a right answer led here. */
  earned?: boolean;
  wrong?: Judgement & { slip: Slip; guess: Square | undefined };
}

interface Score {
  answered: number;
  firstTime: number;
  slips: Partial<Record<Slip, number>>;
  finished?: boolean;
}

const NO_SCORE: Score = { answered: 0, firstTime: 0, slips: {} };

function Summary({ answered, firstTime, slips }: Score): VNode {
  const kinds = (Object.entries(slips) as [Slip, number][]).sort((a, b) => b[1] - a[1]);
  return (
    <section class="side" aria-label={words.summary}>
      <h2>{words.score(firstTime, answered)}</h2>
      <ul>
        {kinds.map(([slip, count]) => (
          <li key={slip}>
            <b>{count} ×</b> {words.kinds(notation.value)[slip]}
          </li>
        ))}
      </ul>
      {kinds.length === 0 && <p>{words.noErrors}</p>}
    </section>
  );
}

function pictureOf({ slip, square, guess, attackers }: NonNullable<Turn["wrong"]>): Partial<BoardPicture> {
  return {
    spot: guess && { square: guess, kind: "reject", key: `${guess}` },
    attacks: guess ? attackers.map(({ row, col }) => [[row, col], guess]) : [],
    lit: slip === "skipped" && square ? [square] : [],
  };
}

function Quiz(): VNode {
  const current = run.value;
  const { frame } = current.scene.value;
  const [latest, setTurn] = useState<Turn>();
  const [score, setScore] = useState(NO_SCORE);
  const turn: Turn = latest?.step === frame.step ? latest : { step: frame.step };
  const over = frame.done || score.finished;

  const guess = (square?: Square): void => {
    const judgement = current.timeline.judge(!!turn.resumes, square ? [square] : []);
    const { slip, step } = judgement;
    const answered = score.answered + (turn.wrong ? 0 : 1);
    if (slip) {
      setScore({ ...score, answered, slips: { ...score.slips, [slip]: (score.slips[slip] ?? 0) + 1 } });
      setTurn({ ...turn, wrong: { ...judgement, slip, guess: square } });
      return;
    }
    setScore({ ...score, answered, firstTime: score.firstTime + (turn.wrong ? 0 : 1) });
    const [next] = current.timeline.frames("step", step, 1);
    // The undo itself would show where the search resumes, so it waits for the second answer.
    const resumes = !turn.resumes && next?.event?.kind === "undo";
    // A full board is judged at once: there is nothing to predict about it.
    const fills = next?.event?.kind === "place" && next.queens.length === current.problem.n;
    const target = step + (resumes ? -1 : fills ? 1 : 0);
    current.go("step", target);
    setTurn({ step: target, resumes, earned: true });
  };
  const restart = (): void => {
    current.go("step", 0);
    setTurn(undefined);
    setScore(NO_SCORE);
  };

  const telling = { problem: current.problem, notation: notation.value };
  const wrong = over ? undefined : turn.wrong;
  // The first call of `mrv` would name the line that it is about to choose.
  const veiled = frame.step === 0 && current.problem.method === "mrv";
  const picture = {
    attacked: [],
    read: [],
    ...(veiled && { activeLine: undefined }),
    // The last rejection of the failed call would look like a wrong answer.
    ...(turn.resumes && frame.event?.kind === "reject" && { spot: undefined, attacks: [] }),
    ...(wrong && pictureOf(wrong)),
  };
  return (
    <div class={`activity predict ${veiled ? "veiled" : ""}`}>
      <Say
        said={
          score.finished
            ? words.finished
            : wrong
              ? words.reason(wrong, !!turn.resumes, telling)
              : words.state(frame, turn, telling)
        }
        prompt={!over && (wrong ? words.again : turn.resumes ? words.askResume(telling.notation) : words.ask)}
      />
      <Stage run={current} notation={notation.value} tree={!over} picture={picture} onPick={over ? undefined : guess}>
        <Summary {...score} />
      </Stage>
      <div class="controls">
        <Button primary onClick={over ? restart : () => guess()}>
          {over ? words.restart : turn.resumes ? words.noneLeft(telling.notation) : words.backtrack}
        </Button>
        <span class="note">{!over && score.answered > 0 && words.score(score.firstTime, score.answered)}</span>
        {!frame.done && (
          <Button onClick={() => setScore({ ...score, finished: !over })}>{over ? words.carryOn : words.finish}</Button>
        )}
      </div>
    </div>
  );
}

export function Predict(): VNode {
  return <Quiz key={run.value} />;
}
