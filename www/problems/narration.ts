// The words for a step of any problem. The problem supplies the arguments, and its messages do the rest.
import type { AnyEvent, Choice, Counts, Coverage, Snapshot } from "../engine/core";
import { type Args, figure, list, lookUp, type MessageId, percent, type SentenceParts, sentences, t } from "../locales";
import type { PlacedNode } from "../panels/tree/layout";
import type { RuledOut } from "../panels/tree/ruled-out";
import type { DEFAULT_PROBLEM, ProblemName } from ".";
import type { Problem, WatchedScene } from "./problem";

export type AnySnapshot = Snapshot<AnyEvent>;

/**
 * The ids of the messages that every problem has, without the problem's name. tsc refuses
 * an id that some problem lacks.
 */
type Shared<Id = MessageId> = Id extends `any-${infer Own}`
  ? Own
  : Id extends `${typeof DEFAULT_PROBLEM}-${infer Own}`
    ? `${ProblemName}-${Own}` extends MessageId
      ? Own
      : never
    : never;

/**
 * Works like `problemText` for an id that is built from the kind of an event. Returns "" if the
 * problem has no such message.
 */
export function eventText({ name, args }: Pick<Problem, "name" | "args">, id: string, more?: Args): string {
  const all = more ? Object.assign({}, args, more) : args;
  return lookUp(`${name}-${id}`, all) ?? lookUp(`any-${id}`, all) ?? "";
}
/** Returns the problem's message `NAME-ID`, or else the shared message `any-ID`. */
export const problemText: (problem: Problem, id: Shared, args?: Args) => string = eventText;

export function choiceArgs(problem: Problem, choice: Choice): Args {
  const [level, option] = problem.split(choice);
  return { level: problem.levelLabel(level), option: problem.optionLabel(option), ...problem.choiceArgs(choice) };
}

/** Returns words for a choice that name its level too. */
export const pickOf = (problem: Problem, choice: Choice): string =>
  problemText(problem, "pick", choiceArgs(problem, choice));

/** Returns the label of the level that a call decides, and that level in words. Both are undefined for a base case. */
export function levelArgs(problem: Problem, index: number | undefined): Args {
  const level = index !== undefined && index < problem.levels.count ? problem.levelLabel(index) : undefined;
  return { level, where: level && problemText(problem, "level", { level }) };
}

/**
 * Returns the arguments of the messages about a step. For a run of undos, the cause comes from the first undo, and the
 * place where the loop resumes comes from the last.
 */
export function stepArgs(problem: Problem, frame: AnySnapshot, { facts, earlier = [] }: Partial<WatchedScene>): Args {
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

/**
 * Returns the sentence that says what has just happened, and why. With `scene` it also tells of
 * pruning and earlier events.
 */
export function eventSentence(problem: Problem, frame: AnySnapshot, scene: Partial<WatchedScene> = {}): SentenceParts {
  const { coverage, earlier: [placed] = [] } = scene;
  const [kind, args] = [frame.event?.kind ?? "start", stepArgs(problem, frame, scene)];
  return {
    tone: kind,
    lead: sentences(
      kind === "solution" && placed && eventSentence(problem, placed).lead,
      eventText(problem, kind, args),
    ),
    rest: sentences(
      eventText(problem, `${kind}.rest`, args),
      coverage && coverage.pruned > 0 && problemText(problem, "prunes", prunedArgs(coverage)),
    ),
  };
}

/** Returns the sentence that says how the search came out. It is false before the last step, and after a fault. */
export function endingText(problem: Problem, { counts, event, done }: AnySnapshot): string | false {
  const { solutions, placed, rejected } = counts;
  const args = { solutions, tested: placed + rejected, result: problem.results?.write(solutions) };
  return done && event?.kind !== "fault" && problemText(problem, "ending", args);
}

export function narrate(problem: Problem, frame: AnySnapshot): SentenceParts {
  const parts = eventSentence(problem, frame);
  return { ...parts, rest: sentences(parts.rest, endingText(problem, frame)) };
}

/** Returns the words of the strip under the tree, and of the wedge. */
export function ruledOutOf(problem: Problem, coverage: Coverage, counts: Counts): RuledOut {
  const { whole, ruledOut, toGo, pruned } = coverage;
  const exact = whole <= 2 ** 53;
  // Both shares come from one rounding, so that they add up.
  const ahead = Math.ceil((toGo / whole) * 1e4) / 1e4;
  // The caption must fit one line. From a million on it leaves out how many are to go, and from a billion most words.
  const isLong = exact && whole >= 1e9;
  // After a count of solutions, a number with no noun would read as more solutions.
  const left = counts.solutions > 0 ? problemText(problem, "wedge", { pruned: toGo, size: figure(toGo) }) : toGo;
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
      rest: isLong ? t("ruled-out.short") : problemText(problem, "ruled-out", args),
    },
    toGo: t("to-go", { toGo: exact ? (whole < 1e6 ? left : undefined) : percent(ahead), solutions: counts.solutions }),
    wedge:
      pruned > 0
        ? { tone: "", lead: problemText(problem, "wedge", prunedArgs(coverage)), rest: t("never-built") }
        : undefined,
  };
}

export function countersOf(problem: Problem, counts: Counts): [number, string][] {
  const values = { ...counts, tested: problem.tested(counts) };
  const names = ["tested", "placed", "undone", "solutions"] as const;
  return names.map((name) => [values[name], problemText(problem, `counter-${name}`, { count: values[name] })]);
}

/** Returns sentences that say what a node of the tree is, and then what is folded below it. */
export function describeNode(problem: Problem, { choice, kind, step, solved, failed, folded }: PlacedNode): string[] {
  const outcome = solved === undefined ? failed && "failed" : "solved";
  const what = choice
    ? problemText(problem, "node", { ...choiceArgs(problem, choice), kind, step, outcome })
    : t("tree-root", { outcome });
  return folded ? [what, problemText(problem, "folded", { ...folded }), t("tree-open")] : [what];
}

/** Names the search, in a heading or a file's title. */
export function titleOf(problem: Problem, step?: number): string {
  const title = problemText(problem, problem.byHand ? "title-by-hand" : "title");
  return step === undefined ? title : t("title-at-step", { title, step });
}
