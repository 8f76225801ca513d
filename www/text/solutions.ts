import { counted, extras, number } from "./words";

const duration = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${number(Math.round(seconds / 60))} min`;

export const solutions = {
  total: (total: number): string => (total ? counted(total, "solution") : "No solution"),
  uncounted: "Solutions",
  of: (n: number, given: number, blocked: number): string =>
    ` for n = ${n}${given + blocked ? ` with ${extras(given, blocked)}` : ""}`,
  inClasses: (classes: number): string => `, in ${counted(classes, "class", "classes")}`,
  choose: ". Choose one to watch the step that finds it.",
  count: "Count them all",
  again: "Count again",
  counting: (fraction: number, seconds: number): string =>
    `Counting${fraction > 0 && seconds > 0.5 ? `: about ${duration(seconds / fraction - seconds)} left` : ""}`,
  countedIn: "Counted in",
  seconds: (seconds: number): string => `${seconds.toFixed(3)} s`,
  on: (workers: number): string =>
    workers ? `on ${counted(workers, "worker")}` : "without workers, which are not available",
  countLimit: (most: number): string => `Counting goes up to n = ${most}.`,
  firstFew: (most: number): string => `Without a count, the gallery holds at most the first ${number(most)}.`,
  switchesToAll: "Choosing any but the first sets Watch to find all solutions.",
  withoutBug: "These are the true solutions. Choosing one takes the deliberate bug out.",
  group: "Group by symmetry",
  grouping: "Grouping",
  groupLimit: (most: number): string => `Grouping goes up to n = ${most}.`,
  groupMeaning: (plain: boolean): string =>
    `The boards of a class are turns and mirror images of each other.${plain ? "" : " Images that miss a given queen or use a blocked square are left out."}`,
  className: (index: number, size: number): string => `Class ${number(index)}: ${counted(size, "board")}`,
  noSuch: (wanted: number): string => `The gallery has no solution ${number(wanted)}.`,
  gallery: "Gallery of solutions",
  number,
  board: (index: number, vector: string): string => `Solution ${number(index)}: ${vector}`,
  range: (first: number, last: number): string => `${number(first)} to ${number(last)}`,
  earlier: "Earlier solutions",
  later: "Later solutions",
  searching: "Searching",
  resume: "Go on",
};
