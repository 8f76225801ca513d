// The words for a step of any problem. The problem supplies the arguments, and its messages do the rest.
import type { AnyEvent, AnyFacts, Choice, Counts, Snapshot } from "../engine/core";
import { type Args, lookUp, type MessageId, type Said, sentences, t } from "../locales";
import type { Row } from "../panels/dry-run";
import type { Placed } from "../panels/tree/layout";
import type { ProblemName } from ".";
import type { Problem } from "./problem";

export type Frame = Snapshot<AnyEvent>;

/** The messages that every problem has, without the problem's name. tsc refuses one that some problem lacks. */
type Shared<Id = MessageId> = Id extends `queens-${infer Own}`
  ? `${ProblemName}-${Own}` extends MessageId
    ? Own
    : never
  : never;

const own = ({ name, args }: Problem, id: string, more?: Args): string =>
  lookUp(`${name}-${id}`, { ...args, ...more }) ?? "";
export const say: (problem: Problem, id: Shared, args?: Args) => string = own;

export function choiceArgs(problem: Problem, choice: Choice): Args {
  const [level, option] = problem.split(choice);
  return { level: problem.levelLabel(level), option: problem.optionLabel(option), ...problem.choiceArgs(choice) };
}

function stepArgs(problem: Problem, frame: Frame, facts?: AnyFacts): Args {
  const { event, choice, chosen, counts, done, returned } = frame;
  const resume = returned?.resume && choiceArgs(problem, returned.resume);
  return {
    ...(choice && choiceArgs(problem, choice)),
    ...(choice && event?.kind === "reject" && { reason: problem.explain(event, choice) }),
    ...(returned && {
      why: returned.why,
      found: returned.solutions,
      call: problem.call({ level: returned.level }, undefined)[0],
    }),
    resume: resume?.option,
    resumeAt: resume?.at,
    done,
    solutions: counts.solutions,
    full: chosen.length === problem.levels.count,
    ...problem.stepArgs(frame, facts),
  };
}

/** What has just happened, and why. */
export function happening(problem: Problem, frame: Frame, facts?: AnyFacts): Said {
  const [kind, args] = [frame.event?.kind ?? "start", stepArgs(problem, frame, facts)];
  return { tone: kind, lead: own(problem, kind, args), rest: own(problem, `${kind}.rest`, args) };
}

/** At the last step: how the search came out. */
export function ending(problem: Problem, { counts, event, done }: Frame): string | false {
  const args = { solutions: counts.solutions, tested: counts.placed + counts.rejected };
  return done && event?.kind !== "fault" && say(problem, "ending", args);
}

export function narrate(problem: Problem, frame: Frame): Said {
  const said = happening(problem, frame);
  return { ...said, rest: sentences(said.rest, ending(problem, frame)) };
}

export const columnsOf = (problem: Problem): string[] => [
  t("column-step"),
  say(problem, "column"),
  t("column-choice"),
  t("column-action"),
  t("column-state"),
];

/** A step's row in the dry run. */
export function rowOf(problem: Problem, frame: Frame): Row {
  const [kind, args] = [frame.event?.kind ?? "start", stepArgs(problem, frame)];
  const choice = frame.choice ? [say(problem, "cell", args), say(problem, "choice", args)] : ["", ""];
  // Past four, the empty levels at the end say nothing more.
  const state = problem.vector(frame.chosen).replace(/(, _){5,}]$/, ", _, …]");
  return { step: frame.step, kind, cells: [...choice, own(problem, `${kind}.action`, args), state] };
}

export function countersOf(problem: Problem, counts: Counts): [number, string][] {
  const values = { ...counts, tested: problem.tested(counts) };
  const names = ["tested", "placed", "undone", "solutions"] as const;
  return names.map((name) => [values[name], say(problem, `counter-${name}`, { count: values[name] })]);
}

/** What a node of the tree is, then what is folded below it. */
export function describeNode(problem: Problem, { choice, kind, step, solved, failed, folded }: Placed): string[] {
  const outcome = solved === undefined ? failed && "failed" : "solved";
  const what = choice
    ? say(problem, "node", { ...choiceArgs(problem, choice), kind, step, outcome })
    : t("tree-root", { outcome });
  return folded ? [what, say(problem, "folded", { ...folded }), t("tree-open")] : [what];
}

/** Names the search, in a heading or a file's title. */
export function titleOf(problem: Problem, step?: number): string {
  const title = say(problem, "title");
  return step === undefined ? title : t("title-at-step", { title, step });
}
