// Predict: the question that is open, and the score.
import { computed, signal } from "@preact/signals";
import type { AnyEvent, AnyFacts, Choice, Scene } from "../engine/core";
import { bandOf } from "../panels/bands";
import type { Frame } from "../problems/narration";
import type { Question } from "../problems/problem";
import { dismiss, linked, problem, run } from "./state";

/** The question that is open at a step, and the latest wrong answer to it. */
export interface Turn {
  step: number;
  resumes?: boolean;
  /** Whether a right answer led here. */
  earned?: boolean;
  /** The choice that this answer took back, if the search has moved on since. */
  undone?: Frame;
  wrong?: Question["wrong"];
}

interface Quiz {
  turn: Turn;
  answered: number;
  firstTime: number;
  slips: NonNullable<Turn["wrong"]>[];
  finished?: boolean;
}

const FRESH: Quiz = { turn: { step: 0 }, answered: 0, firstTime: 0, slips: [] };

/** Each search has its own, so that a look at Watch, or at another n, does not wipe the score. */
const quizzes = signal<Record<string, Quiz>>({});

export const quiz = computed(() => quizzes.value[run.key.value] ?? FRESH);
export const turn = computed(
  (): Turn => (quiz.value.turn.step === run.step.value ? quiz.value.turn : { step: run.step.value }),
);

function update(changes: Partial<Quiz>): void {
  quizzes.value = { ...quizzes.value, [run.key.value]: { ...quiz.value, finished: false, ...changes } };
}

const frameAt = (step: number): Frame | undefined => run.frames("step", step, 1)[0];

/** The next question after a right answer about `step`. It never asks what that answer has settled. */
function turnAfter(step: number, resumed: boolean): Turn {
  const frame = frameAt(step);
  if (frame?.returned) {
    // The undo itself would show where the search resumes, so it waits for the second answer.
    if (!resumed) return { step: step - 1, resumes: true, earned: true };
    if (!frame.returned.resume) return { step, resumes: !frame.done, earned: true };
    return { ...turnAfter(step + 1, false), undone: frame };
  }
  // The base case is judged at once: there is nothing to predict about it.
  const isFull = frame?.chosen.length === problem.value.levels.count;
  const ends = frame?.event?.kind === "place" && (isFull || frameAt(step + 1)?.event?.kind === "solution");
  return { step: step + Number(ends), earned: true };
}

/** The scene with the call stack as it stands when the question is put. */
export function sceneAsked(): Scene<AnyEvent, AnyFacts> {
  const [scene, { levels }] = [run.scene.value, problem.value];
  const { frame } = scene;
  const waiting = frame.event ? scene.calls : [];
  // A new call that chooses its own level must not name it.
  const level = levels.inOrder ? bandOf(levels, waiting.length) : levels.count;
  const calls =
    !frame.event || frame.event.kind === "place" ? [...waiting, { level, arguments: [], solutions: 0 }] : scene.calls;
  const returned = turn.value.resumes && frameAt(frame.step + 1)?.returned;
  return returned ? { ...scene, calls: calls.slice(0, -1), frame: { ...frame, returned } } : { ...scene, calls };
}

/** No choice means that the call returns, or that the loop which resumes has run out. */
export function answer(guess?: Choice): void {
  const [{ answered, firstTime, slips }, asked] = [quiz.value, turn.value];
  dismiss();
  const judgement = run.judge(!!asked.resumes, guess);
  const isFirstTry = Number(!asked.wrong);
  if (judgement.slip) {
    const wrong = { ...judgement, guess };
    update({ answered: answered + isFirstTry, slips: [...slips, wrong], turn: { ...asked, wrong } });
    return;
  }
  const next = turnAfter(judgement.step, !!asked.resumes);
  run.go("step", next.step);
  update({ answered: answered + isFirstTry, firstTime: firstTime + isFirstTry, turn: next });
}

/** A link's step stands, and keeps the score only if that is where the student was. */
export function resumeQuiz(): void {
  if (!linked.value) run.go("step", quiz.value.turn.step);
  else if (quiz.value.turn.step !== run.step.value) update(FRESH);
}

export function restartQuiz(): void {
  run.go("step", 0);
  update(FRESH);
}

export const finishQuiz = (finished: boolean): void => update({ finished });
