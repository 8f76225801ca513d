// Works out a student's own boards. Each task is returned as the settings of the activity that shows it.

import { DEFAULTS, type Settings } from "../../app/settings";
import { homeworkVariant, randomPuzzle } from "../../engine/core";
import type { Homework, HomeworkTask } from "./entry/link";
import { normalisedId } from "./ids";

/** The settings that change how a board is shown, but not which board it is. */
export type Appearance = Pick<Settings, "base" | "chess" | "labels" | "theme" | "locale">;

export const appearanceOf = ({ base, chess, labels, theme, locale }: Appearance): Appearance => ({
  base,
  chess,
  labels,
  theme,
  locale,
});

export function variantOf(
  { length, by, set }: Homework,
  id: string,
  looks: Appearance,
): Record<HomeworkTask, Settings> {
  const { n, dryRun, predict, puzzleSize, puzzleNumber } = homeworkVariant(length, by, set, normalisedId(id));
  const page = { ...DEFAULTS, ...appearanceOf(looks), view: "practise" } as const;
  const search = { ...page, n, by, stop: "first" } as const;
  const given = randomPuzzle(puzzleSize, puzzleNumber) ?? [];
  return {
    "dry-run": { ...search, activity: "dry-run", blocked: dryRun },
    predict: { ...search, activity: "predict", blocked: predict },
    puzzle: { ...page, activity: "puzzle", n: puzzleSize, given, number: puzzleNumber },
  };
}
