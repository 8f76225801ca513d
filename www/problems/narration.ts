// The words for a step of any problem. The problem supplies the arguments, and its messages do the rest.
import type { AnyEvent, Choice, Counts, Coverage, Snapshot } from "../engine/core";
import { type Args, figure, list, lookUp, type MessageId, percent, type Said, sentences, t } from "../locales";
import type { Placed } from "../panels/tree/layout";
import type { RuledOut } from "../panels/tree/ruled-out";
import type { ProblemName } from ".";
import type { Problem, Shown } from "./problem";

export type Frame = Snapshot<AnyEvent>;

/** The messages that every problem has, without the problem's name. tsc refuses one that some problem lacks. */
type Shared<Id = MessageId> = Id extends `any-${infer Own}`
  ? Own
  : Id extends `queens-${infer Own}`
    ? `${ProblemName}-${Own}` extends MessageId
      ? Own
      : never
    : never;

/** For a message that is named after the kind of an event. It is empty if the problem lacks it. */
export function sayOfKind({ name, args }: Problem, id: string, more?: Args): string {
  const all = more ? Object.assign({}, args, more) : args;
  return lookUp(`${name}-${id}`, all) ?? lookUp(`any-${id}`, all) ?? "";
}
export const say: (problem: Problem, id: Shared, args?: Args) => string = sayOfKind;

export function choiceArgs(problem: Problem, choice: Choice): Args {
  const [level, option] = problem.split(choice);
  return { level: problem.levelLabel(level), option: problem.optionLabel(option), ...problem.choiceArgs(choice) };
}

/** A choice, in words that also tell its level. */
export const pickOf = (problem: Problem, choice: Choice): string => say(problem, "pick", choiceArgs(problem, choice));

/** The level that a call decides, by its label and in words. The call of a base case has neither. */
export function levelArgs(problem: Problem, index: number | undefined): Args {
  const level = index !== undefined && index < problem.levels.count ? problem.levelLabel(index) : undefined;
  return { level, where: level && say(problem, "level", { level }) };
}

/** A run of undos is told from its cause, which is that of the first, to its result, which is that of the last. */
export function stepArgs(problem: Problem, frame: Frame, { facts, earlier = [] }: Partial<Shown>): Args {
  const { event, choice, chosen, counts, done } = frame;
  const undos = frame.returned ? [...earlier, frame] : [];
  const [first = frame] = undos;
  const resume = frame.returned?.resume && choiceArgs(problem, frame.returned.resume);
  const undone = undos.flatMap(({ choice }) => (choice ? [choiceArgs(problem, choice)] : []));
  return {
    ...(choice && choiceArgs(problem, choice)),
    ...(choice && event?.kind === "reject" && { reason: problem.explain(event, choice) }),
    ...(first.returned && {
      why: first.returned.why,
      found: first.returned.solutions,
      call: problem.call({ level: first.returned.level }, undefined).name,
      returned: problem.levelLabel(first.returned.level),
      result: problem.results?.write(first.returned.solutions),
      callers: earlier.length,
      undos: undos.length,
      undone: list(undone.map(({ at }) => String(at))),
      levels: list(undone.map(({ level }) => String(level))),
    }),
    resume: resume?.option,
    resumeAt: resume?.at,
    done,
    solutions: counts.solutions,
    full: chosen.length === problem.levels.count,
    vector: problem.vector(chosen),
    ...problem.stepArgs(first, facts),
  };
}

const prunedArgs = ({ pruned }: Coverage): Args => ({ pruned, size: figure(pruned) });

/** What has just happened, and why. The rest of the scene makes it say more. */
export function happening(problem: Problem, frame: Frame, scene: Partial<Shown> = {}): Said {
  const { coverage, earlier: [placed] = [] } = scene;
  const [kind, args] = [frame.event?.kind ?? "start", stepArgs(problem, frame, scene)];
  return {
    tone: kind,
    lead: sentences(kind === "solution" && placed && happening(problem, placed).lead, sayOfKind(problem, kind, args)),
    rest: sentences(
      sayOfKind(problem, `${kind}.rest`, args),
      coverage && coverage.pruned > 0 && say(problem, "prunes", prunedArgs(coverage)),
    ),
  };
}

/** At the last step: how the search came out. */
export function ending(problem: Problem, { counts, event, done }: Frame): string | false {
  const { solutions, placed, rejected } = counts;
  const args = { solutions, tested: placed + rejected, result: problem.results?.write(solutions) };
  return done && event?.kind !== "fault" && say(problem, "ending", args);
}

export function narrate(problem: Problem, frame: Frame): Said {
  const said = happening(problem, frame);
  return { ...said, rest: sentences(said.rest, ending(problem, frame)) };
}

/** The words of the strip under the tree, and of the wedge. */
export function ruledOutOf(problem: Problem, coverage: Coverage, counts: Counts): RuledOut {
  const { whole, ruledOut, toGo, pruned } = coverage;
  const exact = whole <= 2 ** 53;
  // Both shares come from one rounding, so that they add up.
  const ahead = Math.ceil((toGo / whole) * 1e4) / 1e4;
  // The caption must fit one line. From a million on it leaves out how many are to go, and from a billion most words.
  const isLong = exact && whole >= 1e9;
  const args = {
    ruledOut: exact ? ruledOut : percent(1 - ahead),
    whole: exact ? whole : figure(whole),
    tested: exact && ruledOut > 0 ? problem.tested(counts) : undefined,
  };
  return {
    coverage,
    caption: {
      tone: "",
      lead: t("ruled-out", args),
      rest: isLong ? t("ruled-out.short") : say(problem, "ruled-out", args),
    },
    toGo: t("to-go", { toGo: exact ? (whole < 1e6 ? toGo : undefined) : percent(ahead), solutions: counts.solutions }),
    wedge:
      pruned > 0 ? { tone: "", lead: say(problem, "wedge", prunedArgs(coverage)), rest: t("never-built") } : undefined,
  };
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
  const title = say(problem, problem.byHand ? "title-by-hand" : "title");
  return step === undefined ? title : t("title-at-step", { title, step });
}
