// Shows the answers that a link holds, as when a teacher follows the link on a homework's mark. Nothing here is saved.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Exportable } from "../../../app/exportable";
import { subjectOf } from "../../../app/files";
import { Run } from "../../../app/run";
import { kindOf } from "../../../app/settings";
import { change, jump, problem as problemOnScreen, settings } from "../../../app/state";
import type { Try } from "../../../engine/core";
import { sentenceOf, t } from "../../../locales";
import { pickOf } from "../../../problems/narration";
import { Button } from "../../../ui/button";
import { Sentence } from "../../../ui/sentence";
import { OwnStage, useRun } from "../own-stage";
import { correction, Predict, Summary } from ".";
import { sceneAsked, scoreOf } from "./quiz";

function PredictReview({ answers }: { answers: Try[] }): VNode {
  const [problem, setup] = [problemOnScreen.value, kindOf(settings.value).setupOf(settings.value)];
  const search = JSON.stringify(setup);
  const score = useMemo(() => Run.at(setup, 0, (run) => scoreOf(run, problem.levels, answers)), [search, answers]);
  const { slips } = score;
  const index = slips[settings.value.slip - 1] ? settings.value.slip - 1 : 0;
  const wrong = slips[index];
  const step = wrong?.asked ?? score.turn.step;
  const run = useRun(() => Run.of(setup, step), [search, step]);
  const resumes = !!wrong?.resumes;
  const scene = wrong ? sceneAsked(run, problem.levels, resumes) : run.scene.value;
  const picture = problem.picture({ scene, question: { resumes, wrong, onPick: undefined } });
  const verdict = wrong
    ? {
        ...correction(problem, wrong),
        lead: t("review-wrong", {
          number: index + 1,
          count: slips.length,
          at: wrong.guess && pickOf(problem, wrong.guess),
          resumes,
        }),
      }
    : sentenceOf(score.answered > 0 ? "solution" : "", "review-no-wrong", {
        count: score.answered,
        isDone: scene.frame.done,
      });
  const pager = (offset: number, label: string): VNode => (
    <Button
      aria-disabled={!slips[index + offset]}
      onClick={() => slips[index + offset] && change({ slip: index + offset + 1 })}
    >
      {label}
    </Button>
  );
  return (
    <div class={`activity column predict ${resumes ? "resuming" : ""}`}>
      <Sentence parts={verdict} />
      <Exportable {...subjectOf({ problem, step })} picture={picture}>
        <OwnStage {...{ run, problem, scene, picture }} settings={settings.value}>
          <Summary score={score} problem={problem} />
        </OwnStage>
      </Exportable>
      <div class="controls">
        <Button onClick={() => jump(() => change({ answers: undefined }))}>{t("review-leave")}</Button>
        <span class="note" />
        {slips.length > 1 && pager(-1, t("review-previous"))}
        {slips.length > 1 && pager(1, t("review-next"))}
      </div>
    </div>
  );
}

/** Shows the link's answers if it has any, and otherwise asks the questions. */
export function PredictOrReview(): VNode {
  const { answers } = settings.value;
  return answers ? <PredictReview answers={answers} /> : <Predict />;
}
