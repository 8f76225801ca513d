// Makes a problem's short description into all that the page needs of it.
import type { AnyRejection, Choice, ProblemFacts, Stop } from "../../engine/core";
import { type Args, type Catalogue, commas, list, t } from "../../locales";
import { Grid, type GridDrawing } from "../../panels/pictures/grid";
import { lettersIn, SHORT_NAME, shortNamesOf } from "../../ui/letters";
import { range } from "../../ui/lists";
import { eventText, levelArgs } from "../narration";
import type { PictureProps, Problem, ProblemKind } from "../problem";
import { resultsOf } from "../results";
import { LISTED_LANGUAGES, listingOf } from "./listing";
import type { Description, Model, ModelName, ModelSettings } from "./model";

const CATALOGUE: Catalogue = import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true });
const NOUNS = ["level", "levels", "choice", "choices", "whole", "wholes"] as const;

/** Returns the problem's own words, as arguments for the messages that all problems share. */
function wordsOf(name: ModelName, args: Args): Args {
  const word = (id: string): string => eventText({ name, args }, id);
  const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
  return {
    ...Object.fromEntries(NOUNS.map((noun) => [`${noun}Noun`, word(`words.${noun}`)])),
    LevelNoun: capitalised(word("words.level")),
    subject: word("subject"),
    Subject: capitalised(word("subject")),
    rule: word("rule"),
    unsolvable: word("unsolvable"),
  };
}

/** Returns a grid that shows, for the running call, which cause bars each option, and what is to blame. */
function barredGrid<R>(problem: Problem, model: Model<R>, { scene }: PictureProps): GridDrawing {
  const [{ choice, event }, level] = [scene.frame, scene.calls.at(-1)?.level ?? 0];
  const { barred } = scene.facts as ProblemFacts<R & { cause: string }>;
  const lookOf = (option: number): string | undefined => (option === choice?.[1] ? event?.kind : undefined);
  return {
    heading: t("reads", levelArgs(problem, level) as { where: string }),
    columns: problem.options.map((option) => ({
      text: (model.optionHeadings ?? model.optionLabels)[option] ?? "",
      look: lookOf(option),
    })),
    rows: model.causes.map((cause) => ({
      name: eventText(problem, `${cause}.brief`, { count: 1 }),
      cells: problem.options.map((option, rank) => {
        const rejection = barred[rank];
        return rejection?.cause === cause
          ? { text: commas(model.blamed(rejection, level)), look: lookOf(option) }
          : { text: "\u00a0" };
      }),
    })),
  };
}

function problemOf<Own, R>({ name, blanks, modelOf }: Description<Own, R>, settings: ModelSettings<Own>): Problem {
  const model = modelOf(settings);
  const {
    levelLabels,
    optionLabels,
    fixedLabel,
    variable,
    argumentLabels = levelLabels,
    variableLabels = optionLabels,
  } = model;
  const fixedLabels = fixedLabel === undefined ? [] : [fixedLabel];
  // A number must stay whole, because its start would be another number.
  const tags = optionLabels.some((label) => /^-?\d/.test(label)) ? optionLabels : shortNamesOf(optionLabels);
  const args = { stop: settings.stop, given: undefined, ...model.args };
  // With names that are too long for it, the stack shows the program's numbers.
  const inStack = (labels: string[], index: number, first: number): string =>
    (labels.every((label) => lettersIn(label) <= SHORT_NAME) && labels[index]) || String(index + first);
  const vector = (chosen: Choice[]): string => {
    const entries = levelLabels.map((_, level) => optionLabels[chosen[level]?.[1] ?? -1] ?? "_");
    return `[${[...fixedLabels, ...entries].join(", ")}]`;
  };
  function rejectionArgs(rejection: AnyRejection, choice: Choice): Args & { cause: string } {
    const [own, { cause }] = [rejection as R, rejection as { cause: string }];
    const blamed = model.blamed(own, choice[0]);
    const more = { ...problem.choiceArgs(choice), ...model.rejectionArgs?.(own, choice[0]) };
    return { cause, blamed: list(blamed), count: blamed.length, ...more };
  }
  const problem: Problem = {
    name,
    fileName: `${name}-${fixedLabels.length + levelLabels.length}`,
    pictureName: "graph",
    levels: { count: levelLabels.length, inOrder: true, aligned: true, passed: [] },
    options: range(optionLabels.length),
    split: (choice) => choice,
    levelLabel: (level) => levelLabels[level] ?? "",
    optionLabel: (option) => optionLabels[option] ?? "",
    optionTag: (option) => tags[option] ?? "",
    vector,
    held: vector,
    vectors: { labels: optionLabels },
    explain(rejection, choice) {
      const args = rejectionArgs(rejection, choice);
      return eventText(problem, args.cause, args);
    },
    call: ({ level, choice }) => ({
      name: `solve(${inStack(argumentLabels, level, settings.base + fixedLabels.length)})`,
      variable,
      value: choice && inStack(variableLabels, choice[1], settings.base),
    }),
    results: resultsOf(settings, false),
    tested: ({ placed, rejected }) => placed + rejected,
    listing: (language) => listingOf(language, blanks, settings, { ...model.listed, choice: variable }),
    canCount: false,
    state: (props) => <Grid {...(model.reads?.(props) ?? barredGrid(problem, model, props))} />,
    ...model,
    args: { ...args, ...wordsOf(name, args) },
    choiceArgs: (choice) => ({ at: optionLabels[choice[1]], ...model.choiceArgs?.(choice) }),
    stepArgs(frame, facts) {
      const { event, choice } = frame;
      const blame = event?.kind === "reject" && choice ? rejectionArgs(event, choice) : undefined;
      const brief = blame && eventText(problem, `${blame.cause}.brief`, blame);
      return { ...model.stepArgs?.(frame, facts), ...blame, brief };
    },
    picture: (props) => model.picture(props, problem),
  };
  return problem;
}

export const kindFrom = <Own extends { stop: Stop }, R>(description: Description<Own, R>): ProblemKind<Own> => ({
  capabilities: [],
  ...description,
  catalogues: [CATALOGUE, ...description.catalogues, description.catalogue],
  languages: LISTED_LANGUAGES,
  problemOf: (settings) => problemOf(description, settings),
});
