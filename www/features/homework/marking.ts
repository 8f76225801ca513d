// Marks one hand-in by replaying its moves on the student's boards.

import { writeLink } from "../../app/link";
import { Run } from "../../app/run";
import { objection, type Settings } from "../../app/settings";
import { inspectBoard, limits, markByHand, type Try } from "../../engine/core";
import { t } from "../../locales";
import { queens, setupOf } from "../../problems/queens";
import { distinct } from "../../ui/lists";
import { isOver, kindOfSlip, kindsOfSlips, outOf, type Score, scoreAfter, scoreOf } from "../practise";
import type { HomeworkTask } from "./entry/link";
import type { HandIn } from "./hand-in";
import { type Appearance, variantOf } from "./variant";

export interface TaskMark {
  task: HomeworkTask;
  right: number;
  total: number;
  isFinished: boolean;
  /** A link that opens the student's board with their moves. */
  link: string;
  /** Each kind of error that was made, with a link to the board on which it was first made. */
  errors: { name: string; link: string }[];
}

export interface MarkedHandIn {
  id: string;
  tasks: TaskMark[];
}

/** Marks one task. It returns undefined if the moves cannot be made on the task's board. */
type Marker = (settings: Settings, moves: Try[]) => Omit<TaskMark, "task"> | undefined;

const linkTo = (settings: Settings): string => writeLink({ settings, step: 0 });
const squaresIn = (moves: Try[]) => moves.filter((move) => move !== "b");

const dryRun: Marker = (board, tries) => {
  const settings = { ...board, tries, marked: true, whole: true };
  if (objection(settings)) return undefined;
  const marks = markByHand(setupOf(settings), tries, false);
  const kinds = marks.slips.filter(({ cause }) => cause !== "unfinished").map(kindOfSlip);
  const errors = distinct(kinds).map((kind) => ({
    name: t(`queens-wrong-${kind}.name`),
    link: linkTo({ ...settings, slip: kinds.indexOf(kind) + 1 }),
  }));
  return { right: marks.right, total: outOf(marks), isFinished: marks.missing === 0, link: linkTo(settings), errors };
};

const predict: Marker = (board, guesses) => {
  if (objection({ ...board, answers: distinct(guesses) })) return undefined;
  const settings = { ...board, answers: guesses.slice(0, limits().tries) };
  const problem = queens.problemOf(settings);
  return Run.at(setupOf(settings), 0, (run) => {
    const score = scoreOf(run, problem.levels, guesses);
    const errors = kindsOfSlips(problem, score.slips).map(({ name, first }) => ({
      name,
      link: linkTo({ ...settings, slip: first + 1 }),
    }));
    // The total includes the questions that the student did not reach, so we count them by answering them rightly. To
    // find each right answer we ask for a backtrack to be judged: if that is wrong, the judgement names the right
    // choice.
    let whole: Score = { ...score, slips: [] };
    const isFinished = isOver(run);
    while (!isOver(run)) {
      whole = scoreAfter(run, problem.levels, whole, run.judge(!!whole.turn.resumes, undefined).choice ?? "b");
      run.travel("step", whole.turn.step, Infinity);
    }
    const link = linkTo(settings);
    return { right: score.firstTime, total: whole.answered, isFinished, link, errors };
  });
};

const puzzle: Marker = (board, moves) => {
  const settings = { ...board, queens: squaresIn(moves), marked: true };
  if (moves.includes("b") || moves.length > board.n ** 2 || objection(settings)) return undefined;
  const { n, given, blocked } = settings;
  const [{ state }, link] = [inspectBoard({ n, given, blocked, queens: settings.queens }), linkTo(settings)];
  const errors = state === "clash" ? [{ name: t("puzzle-error"), link }] : [];
  return { right: Number(state === "solved"), total: 1, isFinished: state === "solved", link, errors };
};

const MARKERS: Record<HomeworkTask, Marker> = { "dry-run": dryRun, predict, puzzle };

/** Returns the mark for each task, or undefined if the moves do not fit the student's boards. */
export function markHandIn({ homework, id, moves }: HandIn, looks: Appearance): MarkedHandIn | undefined {
  const boards = variantOf(homework, id, looks);
  const tasks = homework.tasks.flatMap((task) => {
    const mark = MARKERS[task](boards[task], moves[task]);
    return mark ? [{ ...mark, task }] : [];
  });
  return tasks.length === homework.tasks.length ? { id, tasks } : undefined;
}

/**
 * Returns the overall mark on a scale from 0 to `full`, with all tasks counting equally. There is only one inexact
 * division, at the end, so that a mark that should be a whole number has no rounding error.
 */
export function shareOf(tasks: TaskMark[], full = 1): number {
  const parts = tasks.reduce((product, { total }) => product * total, 1);
  const earned = tasks.reduce((sum, { right, total }) => sum + (right * parts) / total, 0);
  return (full * earned) / (parts * tasks.length);
}

/** Returns the overall mark as a percentage, rounded down so that only a faultless hand-in gets 100. */
export const percentOf = (tasks: TaskMark[]): number => Math.floor(shareOf(tasks, 100));
