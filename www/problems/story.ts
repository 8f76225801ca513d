// Watch's sentence for a step. Beyond what happened, it names dead ends, backtracks and the end of the search.
import { type Said, sentences, t } from "../locales";
import { ending, happening, levelArgs, say } from "./narration";
import type { Problem, Shown } from "./problem";

/** Whether the search has run out of choices. The screen then shows its result in place of its last move. */
export const isExhausted = ({ frame: { done, event } }: Shown): boolean =>
  done && !!event && event.kind !== "solution" && event.kind !== "fault";

/** The call that is running. While the `True` of a first solution climbs, it is the call that passes it on. */
export const runningDepth = ({ calls, climb = 0 }: Shown): number => calls.length - 1 - climb;

function climbing(problem: Problem, scene: Shown): Said {
  const depth = runningDepth(scene);
  const { name } = problem.call({ level: scene.calls[depth]?.level ?? 0 }, scene.calls[depth - 1]);
  const args = { call: name, result: problem.results?.write(1), isLast: depth === 0 };
  return { tone: "solution", lead: t("climb", args), rest: t("climb.rest", args) };
}

export function storyOf(problem: Problem, scene: Shown): { said: Said; ending: string | false } {
  if (scene.climb) return { said: climbing(problem, scene), ending: false };
  const { frame, calls, deadEnd } = scene;
  const { tone, ...words } = happening(problem, frame, deadEnd ? { ...scene, coverage: undefined } : scene);
  const lead = sentences(tone === "undo" && t("backtrack"), words.lead, deadEnd && t("dead-end"));
  const rest = sentences(words.rest, deadEnd && say(problem, "dead-end", levelArgs(problem, calls.at(-1)?.level)));
  const result = ending(problem, frame);
  if (!result || !isExhausted(scene)) return { said: { tone, lead, rest }, ending: result };
  const last = t("last-step", { words: tone === "undo" ? words.lead : sentences(lead, rest) });
  return { said: { tone: frame.counts.solutions > 0 ? "solution" : "fail", lead: result, rest: last }, ending: false };
}
