// Watch's sentence for a step. Beyond what happened, it names dead ends, backtracks and the end of the search.
import { type SentenceParts, sentences, t } from "../locales";
import { endingText, eventSentence, levelArgs, problemText } from "./narration";
import type { Problem, WatchedScene } from "./problem";

/** Whether the search has run out of choices. The screen then shows its result in place of its last move. */
export const isExhausted = ({ frame: { done, event } }: WatchedScene): boolean =>
  done && !!event && event.kind !== "solution" && event.kind !== "fault";

/**
 * Returns the depth of the running call. While the `True` of a first solution is passed up,
 * that is the call which has it.
 */
export const runningDepth = ({ calls, climb = 0 }: WatchedScene): number => calls.length - 1 - climb;

function climbing(problem: Problem, scene: WatchedScene): SentenceParts {
  const depth = runningDepth(scene);
  const { name } = problem.call({ level: scene.calls[depth]?.level ?? 0 }, scene.calls[depth - 1]);
  const args = { call: name, result: problem.results?.write(1), isLast: depth === 0 };
  return { tone: "solution", lead: t("climb", args), rest: t("climb.rest", args) };
}

export function storyOf(problem: Problem, scene: WatchedScene): { parts: SentenceParts; ending: string | false } {
  if (scene.climb) return { parts: climbing(problem, scene), ending: false };
  const { frame, calls, deadEnd } = scene;
  const { tone, ...words } = eventSentence(problem, frame, deadEnd ? { ...scene, coverage: undefined } : scene);
  const lead = sentences(tone === "undo" && t("backtrack"), words.lead, deadEnd && t("dead-end"));
  const rest = sentences(
    words.rest,
    deadEnd && problemText(problem, "dead-end", levelArgs(problem, calls.at(-1)?.level)),
  );
  const result = endingText(problem, frame);
  if (!result || !isExhausted(scene)) return { parts: { tone, lead, rest }, ending: result };
  const last = t("last-step", { words: tone === "undo" ? words.lead : sentences(lead, rest) });
  return { parts: { tone: frame.counts.solutions > 0 ? "solution" : "fail", lead: result, rest: last }, ending: false };
}
