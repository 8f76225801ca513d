// Reads and writes a homework as a single value in a link, such as `v1.dry-run.puzzle.short.row.482130`.
import type { By, Workload } from "../../../engine/core";
import { t } from "../../../locales";
import type { Key } from "../../../problems/keys";

export const TASKS = ["dry-run", "predict", "puzzle"] as const;
export const LENGTHS = ["short", "medium", "long"] as const;
export type HomeworkTask = (typeof TASKS)[number];

export interface Homework {
  /** There is at least one task, and the tasks are in the order of `TASKS`. */
  tasks: HomeworkTask[];
  length: Workload;
  by: By;
  /**
   * A number of six digits that tells one week's homework from the next. It comes last in the link, so that a link that
   * was cut short is refused.
   */
  set: number;
}

const FORM = /^v1\.(.+)\.(short|medium|long)\.(row|column)\.([1-9]\d{5})$/;

export const newSet = (): number => 100_000 + Math.floor(Math.random() * 900_000);
export const writeHomework = ({ tasks, length, by, set }: Homework): string =>
  ["v1", ...tasks, length, by, set].join(".");

export function readHomework(value: string): Homework | null {
  const [, named, length, by, set] = FORM.exec(value) ?? [];
  const tasks = TASKS.filter((task) => named?.split(".").includes(task));
  return tasks.join(".") === named ? { tasks, length: length as Workload, by: by as By, set: Number(set) } : null;
}

export const HOMEWORK_KEY: Key<Homework | undefined> = {
  initial: undefined,
  allowed: () => t("allowed-homework"),
  read: readHomework,
  write: (homework) => (homework ? writeHomework(homework) : ""),
};
