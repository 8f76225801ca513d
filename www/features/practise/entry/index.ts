// Practise's entry, which adds its link keys, its view and its four activities to the page.
import { addFeature, altersMoves, defaultsOf, type Settings } from "../../../app/settings";
import { flag, flagOn, oneOfListed, optional, type ValuesOf, whole } from "../../../problems/keys";
import type { SettingsChange } from "../../../problems/problem";
import { lazy } from "../../../watch/slot";
import { type Activities, activities, activityOf, leavesActivity } from "./activities";
import { objectionToAnswers, objectionToTries, tries } from "./tries";

export { activities, leavesActivity, tries };

const keys = {
  activity: oneOfListed<keyof Activities>("predict", (): (keyof Activities)[] => activities.map(({ name }) => name)),

  // These keys are for the puzzle. `lines` crosses the attacked squares, `quiet` hides the count of completions,
  // `tools` shows the controls beside the board, and `number` identifies a random puzzle.
  lines: flag,
  quiet: flag,
  tools: flagOn,
  number: optional(whole(0)),

  // These keys are for the dry run by hand. `marked` shows the marks, and `slip` is the number of the wrong move to
  // show.
  free: flag,
  typed: flag,
  tries,
  marked: flag,
  // `whole` marks the moves against the whole search, as homework does. Otherwise the search is taken to start at the
  // student's first queen.
  whole: flag,
  slip: whole(1),

  // `answers` makes Predict show a student's answers, from the first question on, instead of asking questions. `slip`
  // is then the number of the wrong answer to show.
  answers: optional(tries),
};

declare module "../../../app/settings" {
  interface Views {
    practise: true;
  }
  interface FeatureSettings extends ValuesOf<typeof keys> {}
}

function resetsAfter(change: SettingsChange<Settings>): Partial<Settings> {
  const { before, alters } = change;
  const endsMoves = leavesActivity(change) || altersMoves(change) || alters("free");
  const resizesPuzzle = before.view === "practise" && before.activity === "puzzle" && alters("n");
  return {
    ...(leavesActivity(change) && defaultsOf(["mistake", "hide", "tools"])),
    ...(endsMoves && defaultsOf(["tries", "marked", "whole"])),
    ...((endsMoves || alters("method", "stop")) && defaultsOf(["answers"])),
    ...((endsMoves || alters("marked", "answers", "stop")) && defaultsOf(["slip"])),
    ...(resizesPuzzle && defaultsOf(["given", "blocked"])),
    ...(alters("n", "given") && defaultsOf(["number"])),
  };
}

const hasBug = ({ mistake }: Settings): boolean => !!mistake;

activities.push(
  { name: "predict", Content: lazy(async () => (await import("..")).PredictOrReview), showsSearch: () => true },
  { name: "dry-run", Content: lazy(async () => (await import("..")).DryRunByHand), showsSearch: () => true },
  { name: "puzzle", Content: lazy(async () => (await import("..")).Puzzle) },
  { name: "bug", Content: lazy(async () => (await import("..")).Bug), showsSearch: hasBug, canPlay: hasBug },
);

addFeature({
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  keys,
  views: [
    {
      name: "practise",
      Content: lazy(async () => (await import("..")).Practise),
      hasTab: true,
      holdsWork: true,
      screenOf: ({ activity }) => activity,
      ignoresSearch: (settings) => !!activityOf(settings)?.ignoresSearch?.(settings),
      showsSearch: (settings) => !!activityOf(settings)?.showsSearch?.(settings),
      canPlay: (settings) => !!activityOf(settings)?.canPlay?.(settings),
    },
  ],
  needs: [
    { key: "activity", values: ["puzzle", "bug"], capability: "board" },
    { key: "typed", values: [true], capability: "reader" },
  ],
  objection: (settings) => objectionToTries(settings) ?? objectionToAnswers(settings),
  resetsAfter,
});
