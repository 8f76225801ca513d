// The screen on which a student does their tasks and saves the file to hand in.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Exportable } from "../../app/exportable";
import { download } from "../../app/files";
import { Run } from "../../app/run";
import type { Settings } from "../../app/settings";
import { settings } from "../../app/state";
import { inspectBoard, type Square } from "../../engine/core";
import { list, sentenceOf, sentences, t } from "../../locales";
import { queens, setupOf } from "../../problems/queens";
import { Board } from "../../problems/queens/board/board";
import { clashing } from "../../problems/queens/narration";
import { notationOf } from "../../problems/queens/notation";
import { Button } from "../../ui/button";
import { has, toggled } from "../../ui/lists";
import { Sentence } from "../../ui/sentence";
import { Attempt, OwnStage, Questions, Quiz, useRun } from "../practise";
import type { Homework } from "./entry/link";
import { handInFile } from "./hand-in";
import { markHandIn } from "./marking";
import { handInOf, idFor, workOf } from "./state";
import { variantOf } from "./variant";

interface TaskProps {
  board: Settings;
  work: ReturnType<typeof workOf>;
  /** The button that opens the next task, or saves the file after the last task. */
  onward: VNode;
}

function DryRunTask({ board, work: { tries }, onward }: TaskProps): VNode {
  const settings = useMemo(() => ({ ...board, tries: tries.value }), [board, tries.value]);
  const keep = (made: Settings["tries"]): void => {
    tries.value = made;
  };
  return (
    <Attempt settings={settings} onTries={keep}>
      {onward}
    </Attempt>
  );
}

function PredictTask({ board, work: { answers }, onward }: TaskProps): VNode {
  const run = useRun(() => Run.of(setupOf(board), 0), [board]);
  // Go to the open question whenever the answers change, since another tab may have added some. At any other step
  // `Quiz` would start a new score, which a homework must not allow.
  const quiz = useMemo(() => {
    const resumed = new Quiz(run, { ...queens.problemOf(board), results: undefined }, setupOf(board), answers);
    resumed.resume();
    return resumed;
  }, [run, answers.value]);
  const { problem } = quiz;
  return (
    <Questions
      quiz={quiz}
      onward={onward}
      stage={(asked, summary) => (
        <OwnStage {...{ run, problem }} settings={board} scene={asked.scene} picture={problem.picture(asked)}>
          {summary}
        </OwnStage>
      )}
    />
  );
}

function PuzzleTask({ board, work, onward }: TaskProps): VNode {
  const [{ n, given }, own, notation] = [board, work.queens.value, notationOf(board)];
  const { state, clashes } = inspectBoard({ n, given, blocked: [], queens: own });
  const pick = (square: Square): void => {
    if (!has(given, square)) work.queens.value = toggled(own, square);
  };
  const placed = given.length + own.length;
  const verdict =
    state === "clash"
      ? { tone: "reject", lead: t("puzzle-clash"), rest: clashing(clashes, notation) }
      : state === "solved"
        ? sentenceOf("solution", "puzzle-solved", { n })
        : sentenceOf("", "puzzle-goal", { n, placed, left: n - placed });
  return (
    <div class="activity column">
      <Sentence parts={verdict} prompt={state !== "solved" && t(own.length ? "tool-queen.how" : "homework-puzzle")} />
      <div class="desk puzzle">
        <div class="large-board">
          <Exportable fileName={`queens-${n}-puzzle`} title={t("activity-puzzle")}>
            <Board
              {...{ notation, given }}
              queens={[...given, ...own]}
              solved={state === "solved"}
              attacks={clashes.map((clash) => clash.queens)}
              label={t("queens-picture")}
              onPick={pick}
            />
          </Exportable>
        </div>
      </div>
      <div class="controls">
        <span class="note" />
        {onward}
      </div>
    </div>
  );
}

const SCREENS = { "dry-run": DryRunTask, predict: PredictTask, puzzle: PuzzleTask };

export function Tasks({ homework, id }: { homework: Homework; id: string }): VNode {
  const boards = useMemo(() => variantOf(homework, id, settings.value), [settings.value]);
  const work = workOf(homework, id);
  const [task, handIn] = [work.task.value, handInOf(homework, id)];
  const [saved, setSaved] = useState<{ name: string; unfinished: string[] }>();
  const open = (chosen: typeof task) => (): void => {
    work.task.value = chosen;
  };
  const save = (): void => {
    const file = handInFile(handInOf(homework, id));
    download(file);
    const left = markHandIn(handIn, settings.value)?.tasks.filter(({ isFinished }) => !isFinished) ?? [];
    const unfinished = left.map(({ task }) => t(`activity-${task}`));
    work.inFile.value = JSON.stringify(handIn.moves);
    setSaved({ name: file.name, unfinished });
  };
  const leave = (): void => {
    idFor(homework).value = "";
  };
  const next = homework.tasks[homework.tasks.indexOf(task) + 1];
  const isCurrent = work.inFile.value === JSON.stringify(handIn.moves);
  const Task = SCREENS[task];
  const onward = <Button onClick={next ? open(next) : save}>{t(next ? "homework-next" : "homework-done")}</Button>;
  return (
    <>
      <div class="homework-bar row">
        <nav class="text-tabs" aria-label={t("homework-tasks")}>
          {homework.tasks.map((one, index) => (
            <Button key={one} aria-current={one === task ? "step" : undefined} onClick={open(one)}>
              {t("homework-task", { number: index + 1, task: t(`activity-${one}`) })}
            </Button>
          ))}
        </nav>
        <p class={isCurrent ? "saved" : "saved not-yet"} aria-live="polite">
          {isCurrent
            ? saved &&
              sentences(
                t("homework-saved", saved),
                saved.unfinished.length > 0 && t("homework-unfinished", { tasks: list(saved.unfinished) }),
              )
            : t(work.inFile.value ? "homework-save-again" : "homework-unsaved")}
        </p>
        <b class="student">{id}</b>
        <Button onClick={leave}>{t("homework-change-id")}</Button>
        <Button onClick={save}>{t("homework-save")}</Button>
      </div>
      <Task board={boards[task]} work={work} onward={onward} />
    </>
  );
}
