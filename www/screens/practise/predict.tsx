import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { answer, finishQuiz, quiz, restartQuiz, resumeQuiz, sceneAsked, type Turn, turn } from "../../app/quiz";
import { problem, run } from "../../app/state";
import { type Said, said, sentences, t } from "../../locales";
import { choiceArgs, type Frame, narrate, say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Sentence } from "../../ui/sentence";
import { SearchStage } from "../search-stage";

/** Why the latest answer is wrong. */
function correction({ slip = "unsafe", choice, rejection }: NonNullable<Turn["wrong"]>, resumes = false): Said {
  const reason = choice && rejection && problem.value.explain(rejection, choice);
  const args = { ...rejection, ...choiceArgs(problem.value, choice ?? [0, 0]), reason, resumes };
  return { tone: "reject", lead: t("predict-wrong"), rest: say(problem.value, `slip-${slip}`, args) };
}

/** What has just happened, without a word on what comes next. */
function progress(frame: Frame, { resumes, earned, undone }: Turn): Said {
  const { tone, lead, rest } = narrate(problem.value, frame);
  const isBrief = !frame.done && (tone === "place" || tone === "undo" || (tone === "reject" && earned));
  const told = resumes
    ? sentences(tone === "undo" && lead, t(tone === "undo" ? "predict-returns-too" : "predict-backtracks"))
    : sentences(undone && narrate(problem.value, undone).lead, lead, !isBrief && rest);
  return earned
    ? { tone: "solution", lead: t("predict-right"), rest: told }
    : { tone, lead, rest: isBrief ? "" : rest };
}

function Summary(): VNode {
  const names = quiz.value.slips.map(({ slip = "unsafe", rejection }) =>
    say(problem.value, `slip-${slip}.name`, { ...rejection }),
  );
  const kinds = [...new Set(names)].map((name) => ({ name, count: names.filter((other) => other === name).length }));
  return (
    <section class="side column" aria-label={t("predict-summary")}>
      <h2>{t("predict-score", { ...quiz.value })}</h2>
      <ul>
        {kinds
          .sort((a, b) => b.count - a.count)
          .map(({ name, count }) => (
            <li key={name}>
              <b>{count} ×</b> {name}
            </li>
          ))}
      </ul>
      {kinds.length === 0 && <p>{t("predict-no-errors")}</p>}
    </section>
  );
}

export function Predict(): VNode {
  useLayoutEffect(resumeQuiz, [run.key.value]);
  const [shown, { frame }, { answered, finished }] = [problem.value, run.scene.value, quiz.value];
  const over = frame.done || finished;
  const summed = over && answered > 0;
  const { resumes = false } = turn.value;
  const wrong = over ? undefined : turn.value.wrong;
  const scene = over ? run.scene.value : sceneAsked();
  const level = scene.calls.at(-1)?.level ?? Infinity;
  const asking = resumes
    ? say(shown, "ask-resume")
    : say(shown, "ask", { level: level < shown.levels.count ? shown.levelLabel(level) : undefined });
  return (
    <div class={`activity column predict ${resumes ? "resuming" : ""}`}>
      <Sentence
        said={
          finished ? said("", "predict-finished") : wrong ? correction(wrong, resumes) : progress(frame, turn.value)
        }
        prompt={over ? !summed && t("predict-nothing-left") : wrong ? t("predict-again") : asking}
      />
      <SearchStage
        picture
        stack
        tree={!summed}
        asked={{ scene, question: { resumes, wrong, onPick: over ? undefined : answer } }}
      >
        <Summary />
      </SearchStage>
      <div class="controls">
        <Button class="primary" onClick={over ? restartQuiz : () => answer()}>
          {over ? t("predict-restart") : resumes ? say(shown, "none-left") : t("predict-backtrack")}
        </Button>
        <span class="note">{!over && answered > 0 && t("predict-score", { ...quiz.value })}</span>
        {!frame.done && answered > 0 && (
          <Button onClick={() => finishQuiz(!over)}>{t(over ? "predict-carry-on" : "predict-finish")}</Button>
        )}
      </div>
    </div>
  );
}
