import type { By } from "../engine/core";
import { across, capital, counted, number, plural } from "./words";

export const watch = {
  board: "Board",
  squareStates: { queen: "queen", given: "given queen", blocked: "blocked", attacked: "attacked", empty: "empty" },
  stack: "Call stack",
  returned: "returned",
  passed: "given",
  earlierCalls: (count: number): string => `${count} more above`,
  counters: "Counters",
  tested: (count: number): string => `${plural(count, "square")} tested`,
  tried: (count: number): string => `${plural(count, "square")} tried`,
  boardsChecked: (count: number): string => `${plural(count, "board")} checked`,
  placed: (count: number): string => `${plural(count, "queen")} placed`,
  undone: "undone",
  solutions: (count: number): string => plural(count, "solution"),
  recorded: "recorded",
  tabsLabel: "Code, dry run and solutions",
  code: "Code",
  table: "Dry run",
  found: (count: string): string => `Found (${count})`,
  language: "Language",
  languages: {
    python: "Python",
    java: "Java",
    cpp: "C++",
    javascript: "JavaScript",
    rust: "Rust",
    pseudocode: "Pseudocode",
  },
  program: "The program",
  programs: { boards: "Returns boards", count: "Only counts" },
  noListing: (language: string): string => `There is no ${language} listing for this method with these settings.`,
  showPython: "Show it in Python",
  emptyTable: "Each step adds a row here.",
  earlier: "Earlier",
  later: "Later",
  goToStep: (step: string): string => `Go to step ${step}`,
  noneFound: "No solution has been found yet.",
  solutionTitle: (solution: number): string => `Solution ${number(solution)}`,
  atStep: (step: number): string => `step ${number(step)}`,
  summary: (by: By): [string, string] => [by, across({ by })],
};

export const tree = {
  title: "Search tree",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  follow: "Follow",
  killed: "B",
  root: "The start",
  kinds: { place: "placed", reject: "rejected" },
  node: (square: string, kind: string, step: number): string => `${square} ${kind} at step ${number(step)}`,
  solved: "a solution",
  failed: "a dead end",
  below: (placed: number, rejected: number, solutions: number): string =>
    `Folded below it: ${counted(placed, "queen")} placed, ${counted(rejected, "square")} rejected, ${counted(solutions, "solution")}.`,
  open: "Click the count, or press +, to open it.",
  folds: "A box counts a folded subtree's squares; green has a solution. Click to open.",
  tooLargeToUnfold: "Too large to unfold at once: open one subtree at a time.",
  noPositions: "Unpruned positions are numbered up to n = 8.",
  noGhosts: "Pruned subtrees are ghosted up to n = 4.",
  label: (by: By): string => `Search tree, one level for each ${by}. Arrow keys move, Enter goes to a node's step.`,
};

export const controls = {
  label: "Playback",
  start: "Start",
  back: "Back",
  step: "Step",
  play: "Play",
  pause: "Pause",
  over: "Step over this subtree",
  nextSolution: "Next solution",
  previousSolution: "Previous solution",
  end: "End",
  timeline: "Timeline",
  /** The words before the step's number, and before the last step's. */
  position: ["Step ", " of "] as const,
  detail: "Show",
  details: { tests: "Every test", moves: "Place and undo" },
  vote: "Pause before each undo, for a vote",
  speed: "Speed",
  speedShort: (speed: number | "max"): string => (speed === "max" ? "Max" : `${number(speed)}/s`),
  speedLong: (speed: number | "max"): string =>
    speed === "max"
      ? "As fast as it goes"
      : speed < 1
        ? `A step every ${1 / speed} seconds`
        : `${counted(speed, "step")} a second`,
  goTo: (what: "step" | "solution"): string => `Go to ${what}`,
  go: "Go",
  notANumber: (what: string, typed: string): string => `${capital(what)} must be a whole number, not "${typed}".`,
  noSuchSolution: (wanted: number, found: number): string =>
    `There is no solution ${number(wanted)}: this search finds ${counted(found, "solution")}.`,
  searching: (step: number): string => `Searching: ${counted(step, "step")} so far`,
  indexing: "Measuring the timeline",
};
