// What the page asks of the tracer in `tracer/`, and what it gets back. Both travel as JSON.

export const LIMITS = {
  /** The time limit for one run at one size. */
  seconds: 10,
  /** How many placements, rejections and undos are recorded. After that the program goes on without being recorded. */
  steps: 200_000,
  /** How many steps have their variables recorded. */
  stepsWithVariables: 20_000,
  /** The most characters that a program may print, and the most that its returned value may have. */
  output: 1_000_000,
  /** The most characters that the program's source may have. */
  source: 30_000,
};

export interface Request {
  source: string;
  /**
   * The size to pass through `input()`, `sys.argv` or an argument. It is ignored if the source sets n to a constant.
   */
  n: number;
  /** Whether each call fills a row or a column, if the student has said so. Otherwise the tracer decides. */
  by?: "row" | "column";
  /** One of an earlier recording's `entries`, to call in place of the tracer's choice. */
  entry?: string;
  limits: typeof LIMITS;
}

/** Each variable's name, and the start of its value's `repr`. */
export type Variables = [name: string, value: string][];

/**
 * One move of the program. `level` is the depth of the call, and `value` the place along its row or column, both from
 * 0. `line` is the line of the source, from 1. `variables` is an index into `RecordedSearch.variables`, or -1 if none
 * were recorded.
 */
export type RecordedMove = [
  kind: "place" | "reject" | "undo",
  level: number,
  value: number,
  line: number,
  variables: number,
];

export interface RecordedSearch {
  /** The name of the function that calls itself. */
  name: string;
  by: "row" | "column";
  /** The number that the program gives its first row and column. */
  base: 0 | 1;
  /** Whether the program fills the last row or column first. */
  flipped: boolean;
  /** The moves end at the last placement or rejection, unless the outermost call returned. */
  moves: RecordedMove[];
  variables: Variables[];
  /** Whether the program went on past the limit of steps. */
  cut: boolean;
}

export type Limit = "seconds" | "output";

export type RunEnd =
  | { kind: "finished" }
  /**
   * The program refused this n on purpose: by `raise`, `assert` or an exit before any search, or by asking for input
   * again and again.
   */
  | { kind: "declined"; line: number | null; error: string }
  /**
   * `error` is Python's own message, such as `IndexError: list index out of range`. `module` names the module that
   * could not be imported, if that was the error.
   */
  | { kind: "crashed"; line: number | null; error: string; module: string | null; variables: Variables }
  | { kind: "stopped"; line: number | null; limit: Limit; variables: Variables };

export interface Recording {
  /** The size that the program worked on, if that could be told. */
  n: number | null;
  /** Where the program got its size from. `constant` covers any size that the source itself fixes. */
  nFrom: "input" | "argv" | "argument" | "constant" | "unknown";
  /** The line that sets the size, if the size is a constant. */
  nLine: number | null;
  /** What the tracer called, such as `Solution.solveNQueens`, if the program calls nothing itself. */
  entry: string | null;
  /** All the functions that the tracer could have called. */
  entries: string[];
  /** The kind of answer that LeetCode expects from a function with the entry's name. */
  expects: "all" | "count" | null;
  search: RecordedSearch | null;
  /** Whether the program went on to a second search, whose output is mixed with that of the first. */
  again: boolean;
  /** What the program printed, without the prompts of `input()`. */
  printed: string;
  /** What the entry returned, with any generators run to their end. It is null if the entry returned `None`. */
  returned: string | null;
  end: RunEnd;
}
