// A student's own tasks, each as the settings of the activity that shows it.
import { homeworkVariant, randomPuzzle } from "../../engine/core";
import { DEFAULTS, type Settings } from "../settings";
import { studentOf } from "./ids";
import type { Homework, Task } from "./link";

export type Looks = Pick<Settings, "base" | "chess" | "labels" | "theme" | "locale">;

export function variantOf({ length, by, set }: Homework, id: string, looks: Looks): Record<Task, Settings> {
  const { n, dryRun, predict, puzzleSize, puzzleNumber } = homeworkVariant(length, by, set, studentOf(id));
  const { base, chess, labels, theme, locale } = looks;
  const page = { ...DEFAULTS, base, chess, labels, theme, locale, view: "practise" } as const;
  const search = { ...page, n, by, stop: "first" } as const;
  const given = randomPuzzle(puzzleSize, puzzleNumber) ?? [];
  return {
    "dry-run": { ...search, activity: "dry-run", blocked: dryRun },
    predict: { ...search, activity: "predict", blocked: predict },
    puzzle: { ...page, activity: "puzzle", n: puzzleSize, given, number: puzzleNumber },
  };
}
