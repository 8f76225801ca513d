// Everything that a link holds, beside the step. Released keys and values never change their meaning.
import { type AnySetup, limits, runByHand, type Try } from "../engine/core";
import { LOCALES, t } from "../locales";
import { LANGUAGES } from "../panels/code/listing";
import { NODE_LABELS } from "../panels/tree/writing";
import { PROBLEMS, type ProblemName, type ProblemSettings } from "../problems";
import { flag, type Key, listOf, oneOf, optional, pair, shown, tries, type ValuesOf, whole } from "../problems/keys";
import { say } from "../problems/narration";
import type { Problem, ProblemKind } from "../problems/problem";
import { movesOf } from "../problems/queens/methods";
import { keysOf } from "../ui/lists";
import { HOMEWORK_KEY } from "./homework/link";
import { STAGE_IDS, TOUR } from "./lesson";

export const ACTIVITIES = ["predict", "dry-run", "puzzle", "bug", "program", "check", "homework"] as const;
export const VIEWS = ["watch", "practise", "compare", "solutions"] as const;
export const DETAILS = ["tests", "moves", "summary"] as const;
export const PANELS = ["stack", "tree", "state", "counters", "tabs"] as const;
export type Panel = (typeof PANELS)[number];
/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 100, 10000, "max"] as const;

export const PROBLEM_KEY = oneOf<ProblemName>("queens", ...keysOf(PROBLEMS));

export const SCREEN_KEYS = {
  // The book.
  base: oneOf(0, 1),
  chess: flag,
  labels: oneOf(...NODE_LABELS),
  boards: flag,
  ghosts: flag,
  unfold: flag,
  // Only links set it. It chooses other words for what a rejection prunes.
  ruled: flag,
  pruning: shown,
  crosses: shown,

  // The screen.
  // The template is about every problem, so it has no tab among the views of one.
  view: oneOf(...VIEWS, "template"),
  activity: oneOf(...ACTIVITIES),
  detail: oneOf(...DETAILS),
  speed: { ...oneOf<(typeof SPEEDS)[number]>(...SPEEDS), initial: 2 as const },
  vote: flag,
  // With `auto`, the code is shown if the screen has room for it beside the tree.
  tab: oneOf("auto", "none", "code", "table", "found"),
  lang: oneOf(...LANGUAGES),
  program: oneOf("boards", "count"),
  theme: oneOf("auto", "light", "dark"),
  locale: optional(oneOf("en", ...LOCALES) as Key<string>),
  tour: oneOf("0", ...STAGE_IDS),
  mode: oneOf("page", "present", "embed"),
  bar: flag,
  panels: optional(listOf<Panel>([], oneOf(...PANELS))),
  picture: shown,
  loop: optional(pair("-", "allowed-range")),

  // The puzzle: cross the attacked squares, withhold the count of completions, and offer more than the board.
  lines: flag,
  quiet: flag,
  tools: shown,
  number: optional(whole(0)),

  // The dry run by hand. `marked` shows the marks, at the wrong move whose number is `slip`.
  free: flag,
  typed: flag,
  tries,
  marked: flag,
  // The marks are for the whole search, as in homework, wherever the first queen is.
  whole: flag,
  slip: whole(1),

  // Predict: answers to look at, from the first question on. `slip` chooses among the wrong ones.
  answers: optional(tries),

  // The template, with a new problem to fill in.
  exercise: optional(oneOf("blank", "answer")),

  homework: HOMEWORK_KEY,
  teacher: flag,

  // The Compare and Solutions views.
  part: oneOf("all", "bars", "methods"),
  tables: flag,
  group: flag,
  solution: optional(whole(0)),
};

export type Settings = { readonly problem: ProblemName } & ProblemSettings & ValuesOf<typeof SCREEN_KEYS>;
export type Keys = Record<string, Key<unknown>>;

export const initialOf = (keys: Keys): Partial<Settings> =>
  Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, key.initial]));

export const PROBLEM_KEYS: Keys = Object.assign({}, ...Object.values(PROBLEMS).map(({ keys }) => keys));
export const DEFAULTS = initialOf({ problem: PROBLEM_KEY, ...PROBLEM_KEYS, ...SCREEN_KEYS }) as Settings;

export const kindOf = ({ problem }: Pick<Settings, "problem">): ProblemKind => PROBLEMS[problem];

/** A dry run by hand is held to the right search, whatever mistake the settings name. */
export const handSetupOf = (settings: Settings): AnySetup =>
  kindOf(settings).setupOf({ ...settings, mistake: undefined });

const QUEENS_ONLY = {
  view: ["compare", "solutions"],
  activity: ["puzzle", "bug", "program", "check", "homework"],
  typed: [true],
  labels: ["position"],
  tour: TOUR.map(({ id }): string => id),
};

export const suits = (problem: ProblemName, key: keyof typeof QUEENS_ONLY, value: unknown): boolean =>
  problem === "queens" || !QUEENS_ONLY[key].some((only) => only === value);

/** The default for each setting whose value does not suit the problem. */
export function unsuited(settings: Settings): Partial<Settings> {
  const names = keysOf(QUEENS_ONLY).filter((name) => !suits(settings.problem, name, settings[name]));
  return Object.fromEntries(names.map((name) => [name, DEFAULTS[name]]));
}

/** The index of the first pick that is no choice of the problem, or −1. */
const firstUnknown = ({ levels, optionCount }: Problem, picks: Try[]): number =>
  picks.findIndex((pick) => pick !== "b" && (pick[0] >= levels.count || pick[1] >= optionCount));

/** The first of the tries that cannot be made, from 1, and why. */
export function obstacleTo(settings: Settings): { number: number; why: string } | undefined {
  const [{ tries, free }, problem] = [settings, kindOf(settings).problemOf(settings)];
  const off = firstUnknown(problem, tries);
  const obstacle = off < 0 ? runByHand(handSetupOf(settings), tries, free).obstacle : ([off + 1, "unknown"] as const);
  return obstacle && { number: obstacle[0], why: say(problem, `obstacle-${obstacle[1]}`, { most: limits().tries }) };
}

function objectionToTries(settings: Settings): string | undefined {
  const obstacle = settings.tries.length > 0 ? obstacleTo(settings) : undefined;
  return obstacle && t("error-try", obstacle);
}

function objectionToAnswers(settings: Settings): string | undefined {
  if (!settings.answers) return undefined;
  const most = limits().tries;
  if (settings.answers.length > most) return t("error-too-many-answers", { most });
  const number = firstUnknown(kindOf(settings).problemOf(settings), settings.answers) + 1;
  return number > 0 ? t("error-unknown-answer", { number }) : undefined;
}

/** Why these settings cannot stand together, if they cannot. */
export function objection(settings: Settings): string | undefined {
  if (keysOf(unsuited(settings)).length > 0) return t("error-queens-only");
  if (settings.loop && settings.loop[0] >= settings.loop[1]) return t("error-backward-loop");
  return kindOf(settings).objection(settings) ?? objectionToTries(settings) ?? objectionToAnswers(settings);
}

/**
 * Returns the settings to reset after a change. Leaving an activity resets its bug or homework.
 * A new board resets the moves that were made on the old one.
 */
export function endedBy(changes: Partial<Settings>, now: Settings): Partial<Settings> {
  const alters = (key: keyof Settings): boolean => key in changes && changes[key] !== now[key];
  const { detail = now.detail, method = now.method } = changes;
  const leaves = now.view === "practise" && (alters("view") || alters("activity"));
  const isNewPuzzle =
    now.problem === "queens"
      ? alters("n") || alters("given") || alters("blocked")
      : keysOf(changes).some((key) => key !== "stop" && key in kindOf(now).keys && alters(key));
  const endsTries = leaves || isNewPuzzle || alters("by") || alters("free") || movesOf(method) !== movesOf(now.method);
  return {
    ...(alters("detail") && detail === "summary" && { tab: "table" }),
    ...(leaves && { mistake: undefined, hide: false, homework: undefined, teacher: false, tools: true }),
    ...((endsTries || alters("problem")) && { tries: [], marked: false, whole: false }),
    ...((endsTries || alters("problem") || alters("method") || alters("stop")) && { answers: undefined }),
    ...((endsTries || alters("marked") || alters("answers") || alters("stop")) && { slip: DEFAULTS.slip }),
    ...(now.view === "practise" && now.activity === "puzzle" && alters("n") && { given: [], blocked: [] }),
    ...(alters("view") && { part: DEFAULTS.part, exercise: undefined }),
    ...((isNewPuzzle || alters("by") || alters("method") || alters("view")) && { solution: undefined }),
    ...((alters("n") || alters("given")) && { queens: [], number: undefined }),
  };
}
