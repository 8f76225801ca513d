// Predict's screen: the question, the reply to the latest answer, and the summary at the end.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Exportable } from "../../../app/exportable";
import { subjectOf } from "../../../app/files";
import { settings } from "../../../app/state";
import { type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { type AnySnapshot, choiceArgs, levelArgs, narrate, problemText } from "../../../problems/narration";
import type { Problem, Question, WatchedScene } from "../../../problems/problem";
import { BringBack } from "../../../ui/bring-back";
import { Button } from "../../../ui/button";
import { Sentence } from "../../../ui/sentence";
import { SearchStage } from "../../../watch/search-stage";
import { kindsOfSlips, type Quiz, resumeQuiz, type Score, sceneAsked, searchQuiz, type Turn, type Wrong } from "./quiz";

/** Returns the sentence that says why an answer is wrong. */
export function correction(problem: Problem, { slip = "unsafe", choice, rejection, resumes }: Wrong): SentenceParts {
  const reason = choice && rejection && problem.explain(rejection, choice);
  const args = { ...rejection, ...choiceArgs(problem, choice ?? [0, 0]), reason, resumes };
  return { tone: "reject", lead: t("predict-wrong"), rest: problemText(problem, `slip-${slip}`, args) };
}

/** Returns the sentence that says what has just happened. It must not reveal what comes next. */
function progress(problem: Problem, frame: AnySnapshot, { resumes, earned, undone }: Turn): SentenceParts {
  const { tone, lead, rest } = narrate(problem, frame);
  const isBrief = !frame.done && (tone === "place" || tone === "undo" || (tone === "reject" && earned));
  const told = resumes
    ? sentences(tone === "undo" && lead, t(tone === "undo" ? "predict-returns-too" : "predict-backtracks"))
    : sentences(undone && narrate(problem, undone).lead, lead, !isBrief && rest);
  return earned
    ? { tone: "solution", lead: t("predict-right"), rest: told }
    : { tone, lead, rest: isBrief ? "" : rest };
}

export function Summary({ score, problem }: { score: Score; problem: Problem }): VNode {
  const kinds = kindsOfSlips(problem, score.slips);
  return (
    <section class="side column" aria-label={t("predict-summary")}>
      <h2>{t("predict-score", { ...score })}</h2>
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

interface QuestionsProps {
  quiz: Quiz;
  /** Draws the picture, the stack and the tree. If `summary` is given, it is drawn instead of the tree. */
  stage: (asked: { scene: WatchedScene; question: Question }, summary: VNode | false) => VNode;
  /** Homework's own button, which replaces the buttons that start again, finish early and bring back a score. */
  onward?: VNode;
}

export function Questions({ quiz, stage, onward }: QuestionsProps): VNode {
  const { problem, run, score, finished } = quiz;
  const [{ frame }, { turn, answered }] = [run.scene.value, score];
  const over = frame.done || finished;
  const summed = over && answered > 0;
  const { resumes = false } = turn;
  const wrong = over ? undefined : turn.wrong;
  const scene = over ? run.scene.value : sceneAsked(run, problem.levels, resumes);
  const asking = resumes
    ? problemText(problem, "ask-resume")
    : problemText(problem, "ask", levelArgs(problem, scene.calls.at(-1)?.level));
  const reply = wrong ? correction(problem, wrong) : progress(problem, frame, turn);
  const question = { resumes, wrong, onPick: over ? undefined : quiz.answer };
  const picture = problem.picture({ scene, question: { ...question, onPick: undefined } });
  return (
    <div class={`activity column predict ${resumes ? "resuming" : ""}`}>
      <Sentence
        parts={finished ? sentenceOf("", "predict-finished") : reply}
        prompt={over ? !summed && t("predict-nothing-left") : sentences(wrong && t("predict-again"), asking)}
      />
      <Exportable {...subjectOf({ problem, step: frame.step })} picture={picture}>
        {stage({ scene, question }, summed && <Summary score={score} problem={problem} />)}
      </Exportable>
      <div class="controls">
        {/* This button stays after the last question, so that an extra click or key press hits nothing else. */}
        <Button class="primary" aria-disabled={over} onClick={() => over || quiz.answer("b")}>
          {resumes && !over ? problemText(problem, "none-left") : t("predict-backtrack")}
        </Button>
        <span class="note">{!over && answered > 0 && t("predict-score", { ...score })}</span>
        {!onward && <BringBack what="score" count={quiz.otherCount} onClick={quiz.bringBack} />}
        {!onward && over && <Button onClick={quiz.restart}>{t("predict-restart")}</Button>}
        {onward ??
          (!frame.done && answered > 0 && (
            <Button onClick={() => quiz.finish(!over)}>{t(over ? "predict-carry-on" : "predict-finish")}</Button>
          ))}
      </div>
    </div>
  );
}

export function Predict(): VNode {
  const quiz = searchQuiz.value;
  useLayoutEffect(resumeQuiz, [settings.value]);
  // When another tab answers, this one goes on from there.
  const shownQuiz = useRef<Quiz>(null);
  useLayoutEffect(() => {
    if (shownQuiz.current?.saved.name === quiz.saved.name) quiz.resume();
    shownQuiz.current = quiz;
  }, [quiz.saved.name, quiz.saved.value]);
  return (
    <Questions
      quiz={quiz}
      stage={(asked, summary) => (
        <SearchStage picture stack tree={!summary} asked={asked}>
          {summary}
        </SearchStage>
      )}
    />
  );
}
