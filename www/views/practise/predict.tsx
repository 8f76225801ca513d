import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Judgement, Scene, Slip, Square } from "../../engine/core";
import type { Run } from "../../run";
import { linked, notation, run } from "../../state";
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
  /** The queen that this answer took back, if the search has moved on since. */
  undone?: Frame;
  wrong?: Judgement & { slip: Slip; guess: Square | undefined };
}

interface Score {
  answered: number;
  firstTime: number;
  slips: Partial<Record<Slip, number>>;
  finished?: boolean;
}

const NO_SCORE: Score = { answered: 0, firstTime: 0, slips: {} };

/** Each problem's quiz outlives the view, so that a look at Watch, or at another n, does not wipe the score. */
const quizzes = new Map<string, { turn: Turn; score: Score }>();

const frameAt = ({ timeline }: Run, step: number): Frame | undefined => timeline.frames("step", step, 1)[0];

/** The next question after a right answer about `step`. It never asks what that answer has settled. */
function turnAfter(current: Run, step: number, resumed: boolean): Turn {
  const frame = frameAt(current, step);
  if (frame?.returned) {
    // The undo itself would show where the search resumes, so it waits for the second answer.
    if (!resumed) return { step: step - 1, resumes: true, earned: true };
    if (!frame.returned.resume) return { step, resumes: !frame.done, earned: true };
    return { ...turnAfter(current, step + 1, false), undone: frame };
  }
  // A full board is judged at once: there is nothing to predict about it.
  const fills = frame?.event?.kind === "place" && frame.queens.length === current.problem.n;
  return { step: step + (fills ? 1 : 0), earned: true };
}

/** The scene with the call stack as it stands when the question is put. */
function sceneAsked(current: Run, { resumes }: Turn): Scene {
  const scene = current.scene.value;
  const { frame, domains } = scene;
  const { method, n } = current.problem;
  const begins = !frame.event || frame.event.kind === "place";
  // A new call of `mrv` must not name the line that it is about to choose.
  const line = method === "mrv" ? n : (domains[0]?.line ?? n);
  const calls = begins ? [...(frame.event ? scene.calls : []), { line, square: undefined }] : scene.calls;
  const returned = resumes && frameAt(current, frame.step + 1)?.returned;
  return returned ? { ...scene, calls: calls.slice(0, -1), frame: { ...frame, returned } } : { ...scene, calls };
}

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
  const key = JSON.stringify(current.problem);
  const [earlier] = useState(() => {
    const kept = quizzes.get(key);
    return !linked.peek() || kept?.turn.step === frame.step ? kept : undefined;
  });
  const [latest, setTurn] = useState(earlier?.turn);
  const [score, setScore] = useState(earlier?.score ?? NO_SCORE);
  const turn: Turn = latest?.step === frame.step ? latest : { step: frame.step };
  const over = frame.done || score.finished;
  const summed = over && score.answered > 0;

  useLayoutEffect(() => {
    if (!linked.peek()) current.go("step", earlier?.turn.step ?? 0);
  }, []);
  useLayoutEffect(() => {
    if (score.answered > 0) quizzes.set(key, { turn, score });
    else quizzes.delete(key);
  });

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
    const next = turnAfter(current, step, !!turn.resumes);
    current.go("step", next.step);
    setTurn(next);
  };
  const restart = (): void => {
    current.go("step", 0);
    setTurn(undefined);
    setScore(NO_SCORE);
  };

  const telling = { problem: current.problem, notation: notation.value };
  const wrong = over ? undefined : turn.wrong;
  const scene = over ? current.scene.value : sceneAsked(current, turn);
  const question = turn.resumes
    ? words.askResume(telling.notation)
    : words.ask(telling.notation, scene.calls.at(-1)?.line);
  const picture = {
    attacked: [],
    read: [],
    // Which line resumes is the question.
    ...(turn.resumes && { activeLine: undefined }),
    // The last rejection of the failed call would look like a wrong answer.
    ...(turn.resumes && frame.event?.kind === "reject" && { spot: undefined, attacks: [] }),
    ...(wrong && pictureOf(wrong)),
  };
  return (
    <div class={`activity predict ${turn.resumes ? "resuming" : ""}`}>
      <Say
        said={
          score.finished
            ? words.finished
            : wrong
              ? words.reason(wrong, !!turn.resumes, telling)
              : words.state(frame, turn, telling)
        }
        prompt={over ? !summed && words.nothingLeft : wrong ? words.again : question}
      />
      <Stage
        run={current}
        notation={notation.value}
        scene={scene}
        tree={!summed}
        picture={picture}
        onPick={over ? undefined : guess}
      >
        <Summary {...score} />
      </Stage>
      <div class="controls">
        <Button primary onClick={over ? restart : () => guess()}>
          {over ? words.restart : turn.resumes ? words.noneLeft(telling.notation) : words.backtrack}
        </Button>
        <span class="note">{!over && score.answered > 0 && words.score(score.firstTime, score.answered)}</span>
        {!frame.done && score.answered > 0 && (
          <Button onClick={() => setScore({ ...score, finished: !over })}>{over ? words.carryOn : words.finish}</Button>
        )}
      </div>
    </div>
  );
}

export function Predict(): VNode {
  return <Quiz key={run.value} />;
}
