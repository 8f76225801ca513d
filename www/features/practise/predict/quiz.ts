// Predict: the answers so far, and the question and the score that follow from them.
import { batch, computed } from "@preact/signals";
import { Restorable } from "../../../app/restorable";
import { Run } from "../../../app/run";
import { kindOf } from "../../../app/settings";
import { arrival, dismiss, problem, run, settings } from "../../../app/state";
import type { AnyEvent, AnyFacts, AnySetup, Scene, Try } from "../../../engine/core";
import { bandOf, type Levels } from "../../../panels/bands";
import { flag, record, whole } from "../../../problems/keys";
import { type AnySnapshot, problemText } from "../../../problems/narration";
import type { Problem, Question } from "../../../problems/problem";
import { tries } from "../entry/tries";
import { linkOfSearch } from "../search-name";

/** `asked` is the step at which the question was put, and `resumes` whether it was about where a loop resumes. */
export type Wrong = NonNullable<Question["wrong"]> & { asked: number; resumes: boolean };

/** The question that is open at a step, and the latest wrong answer to it. */
export interface Turn {
  step: number;
  resumes?: boolean;
  /** Whether the search reached this step because of a right answer. */
  earned?: boolean;
  /** The frame of the undo that the latest answer led to, if the search has already moved past that undo. */
  undone?: AnySnapshot;
  wrong?: Wrong;
}

export interface Score {
  turn: Turn;
  answered: number;
  firstTime: number;
  slips: Wrong[];
}

/**
 * The stored form of a quiz: every guess, right or wrong, from the step `from` on. The score is not stored, because it
 * can be worked out from the guesses.
 */
export const ANSWERS = record({ from: whole(0), guesses: tries, finished: flag });
type Answers = typeof ANSWERS.initial;

const freshAt = (step: number): Score => ({ turn: { step }, answered: 0, firstTime: 0, slips: [] });
const frameAt = (asked: Run, step: number): AnySnapshot | undefined => asked.frames("step", step, 1)[0];

/** Whether the run is at the last step of its search, where no question is left. */
export const isOver = (asked: Run): boolean => asked.step.peek() === asked.end.peek()?.steps;

/** Returns the next question after a right answer about `step`, skipping anything that the answer already settled. */
function turnAfter(asked: Run, levels: Levels, step: number, resumed: boolean): Turn {
  const frame = frameAt(asked, step);
  if (frame?.returned) {
    // Showing the undo would reveal where the search resumes, so the search stays one step before the undo until the
    // student has answered that question too.
    if (!resumed) return { step: step - 1, resumes: true, earned: true };
    if (!frame.returned.resume) return { step, resumes: !frame.done, earned: true };
    return { ...turnAfter(asked, levels, step + 1, false), undone: frame };
  }
  // If the placement leads to the base case, step over that too, since there is nothing to predict about it.
  const isFull = frame?.chosen.length === levels.count;
  const ends = frame?.event?.kind === "place" && (isFull || frameAt(asked, step + 1)?.event?.kind === "solution");
  return { step: step + Number(ends), earned: true };
}

/**
 * Returns the score after one more guess. The run `asked` must be at the step of `score.turn`. If the question is where
 * a loop resumes, the guess `b` means that the loop has run out of choices.
 */
export function scoreAfter(asked: Run, levels: Levels, score: Score, tried: Try): Score {
  const { turn, answered, firstTime, slips } = score;
  const guess = tried === "b" ? undefined : tried;
  const judgement = asked.judge(!!turn.resumes, guess);
  const isFirstTry = Number(!turn.wrong);
  const wrong = judgement.slip && { ...judgement, guess, asked: turn.step, resumes: !!turn.resumes };
  return {
    turn: wrong ? { ...turn, wrong } : turnAfter(asked, levels, judgement.step, !!turn.resumes),
    answered: answered + isFirstTry,
    firstTime: firstTime + (wrong ? 0 : isFirstTry),
    slips: wrong ? [...slips, wrong] : slips,
  };
}

/**
 * Returns the score that these guesses earn, starting from the current step of `asked`. It leaves `asked` at the first
 * unanswered question.
 */
export function scoreOf(asked: Run, levels: Levels, guesses: Try[]): Score {
  let score = freshAt(asked.step.peek());
  const slips: Wrong[] = [];
  // A wrong guess leaves its question open, so the same guess again leads to the same score. The engine therefore judges
  // each option at most once for a question, however many guesses there are.
  const afterWrong = new Map<string, Score>();
  for (const guess of guesses) {
    if (!score.turn.wrong && isOver(asked)) break;
    score = afterWrong.get(String(guess)) ?? scoreAfter(asked, levels, { ...score, slips: [] }, guess);
    if (score.turn.wrong) {
      slips.push(score.turn.wrong);
      afterWrong.set(String(guess), score);
    } else {
      afterWrong.clear();
      asked.travel("step", score.turn.step, Infinity);
    }
  }
  return { ...score, slips };
}

interface SlipKind {
  name: string;
  count: number;
  /** The index of the first slip of this kind. */
  first: number;
}

/** Sorts wrong answers into kinds by their names. The kinds are in the order in which they first occur. */
export function kindsOfSlips(problem: Problem, slips: Wrong[]): SlipKind[] {
  const [names, kinds] = [new Map<Wrong, string>(), new Map<string, SlipKind>()];
  for (const [index, wrong] of slips.entries()) {
    const name =
      names.get(wrong) ?? problemText(problem, `slip-${wrong.slip ?? "unsafe"}.name`, { ...wrong.rejection });
    const kind = kinds.get(name) ?? { name, count: 0, first: index };
    kind.count++;
    names.set(wrong, name);
    kinds.set(name, kind);
  }
  return [...kinds.values()];
}

/**
 * Returns the scene with the call that decides `level` added to the stack, if that call is about to begin. The student
 * is asked for the call's first choice before the search has taken a step in it.
 */
export function withCallBegun(scene: Scene<AnyEvent, AnyFacts>, level: number): Scene<AnyEvent, AnyFacts> {
  const { event } = scene.frame;
  if (event && event.kind !== "place") return scene;
  return { ...scene, calls: [...(event ? scene.calls : []), { level, arguments: [], solutions: 0 }] };
}

/** Returns the scene with the call stack as it stands when the question is asked. */
export function sceneAsked(asked: Run, levels: Levels, resumes: boolean): Scene<AnyEvent, AnyFacts> {
  const now = asked.scene.value;
  // If the method chooses which level to fill next, the new call is shown without a level, which would give the answer
  // away.
  const scene = withCallBegun(
    now,
    levels.inOrder ? bandOf(levels, now.frame.event ? now.calls.length : 0) : levels.count,
  );
  const returned = resumes && frameAt(asked, scene.frame.step + 1)?.returned;
  return returned ? { ...scene, calls: scene.calls.slice(0, -1), frame: { ...scene.frame, returned } } : scene;
}

/** Caches the score of each list of guesses, so that a new answer is judged without replaying the earlier ones. */
const scores = new WeakMap<Try[], Score>();

export class Quiz {
  constructor(
    readonly run: Run,
    readonly problem: Problem,
    private readonly setup: AnySetup,
    readonly saved: Restorable<Answers>,
  ) {}

  get #savedScore(): Score {
    const { from, guesses } = this.saved.value;
    const again = (): Score => Run.at(this.setup, from, (asked) => scoreOf(asked, this.problem.levels, guesses));
    const score = scores.get(guesses) ?? (guesses.length > 0 ? again() : freshAt(0));
    scores.set(guesses, score);
    return score;
  }

  /**
   * The answers of the quiz on screen. If the run is not at the saved quiz's open question, this is a new, empty quiz,
   * whose first answer will set the saved quiz aside.
   */
  get #answers(): Answers {
    const from = this.run.step.value;
    return this.#savedScore.turn.step === from ? this.saved.value : { ...ANSWERS.initial, from };
  }

  get score(): Score {
    return this.#answers === this.saved.value ? this.#savedScore : freshAt(this.run.step.value);
  }

  get finished(): boolean {
    return this.#answers.finished;
  }

  readonly answer = (guess: Try): void => {
    dismiss();
    this.saved.refresh();
    const [before, score] = [this.#answers, scoreAfter(this.run, this.problem.levels, this.score, guess)];
    const answers = { from: before.from, guesses: [...before.guesses, guess], finished: false };
    scores.set(answers.guesses, score);
    this.run.go("step", score.turn.step);
    if (before === this.saved.value) this.saved.value = answers;
    else this.saved.replace(answers);
  };

  readonly restart = (): void => {
    this.run.go("step", 0);
    this.saved.replace(ANSWERS.initial);
  };

  /** The answers on screen, or the empty ones of step 0 if there are none yet. */
  get #shown(): Answers {
    return this.#answers.guesses.length > 0 ? this.#answers : ANSWERS.initial;
  }

  /** The number of scores for this search, not counting the one on screen. */
  get otherCount(): number {
    return this.saved.countOthers(this.#shown);
  }

  readonly bringBack = (): void =>
    batch(() => {
      this.saved.bringBack(this.#shown);
      this.resume();
    });

  finish(finished: boolean): void {
    this.saved.value = { ...this.#answers, finished };
  }

  /** Goes to the open question. */
  resume(): void {
    this.run.go("step", this.#savedScore.turn.step);
  }

  /**
   * Goes to the saved quiz's open question if the link's step is the one at which that quiz began. With `mayLag` (after
   * a reload or Back) it also does so from any step within the quiz, since the address may be out of date.
   */
  resumeFromLink(mayLag: boolean): void {
    const [step, { from }] = [this.run.wantedStep.value, this.saved.value];
    if (step === from || (mayLag && from < step && step < this.#savedScore.turn.step)) this.resume();
  }
}

/**
 * The quiz for the search on screen. Each search has its own saved quiz, so that a visit to Watch or a change of n does
 * not wipe the score.
 */
export const searchQuiz = computed(() => {
  const saved = new Restorable(`predict/${linkOfSearch(settings.value)}`, ANSWERS);
  return new Quiz(run, problem.value, kindOf(settings.value).setupOf(settings.value), saved);
});

export function resumeQuiz(): void {
  if (arrival.value) searchQuiz.value.resumeFromLink(arrival.value !== "link");
  else searchQuiz.value.resume();
}
