// What the page asks of a runner, and what it gets back. A runner knows one language and nothing about searching.
// src/program/record.rs describes the record that it writes.
import type { ProbePlan } from "../../../engine/core";

export const LIMITS = {
  /** The time limit for one run with one input. */
  seconds: 10,
  /** How many steps are recorded. After that the program goes on without being recorded. */
  steps: 1_000_000,
  /** How many calls deep the record goes. A deeper program goes on without being recorded. */
  depth: 200,
  /** How many steps have their variables recorded, and how many characters those values may take in all. */
  stepsWithVariables: 100_000,
  variableText: 12_000_000,
  /** The most characters that a program may print, and the most that its returned value may have. */
  output: 1_000_000,
  /** The most characters that the program's source may have. */
  source: 30_000,
};

export const MAX_ERROR_CHARACTERS = 500;

/**
 * The crashes of C and C++ for which those languages have no message. `no-return` is the end of a function that should
 * have returned a value, and `no-address` is a number where `scanf` needs its address. `result` is an answer that is said
 * to be longer than its memory, and `dangling` is one in the memory of a call that has ended. With `unset` the program
 * has finished, and its answer depends on a value that it never set.
 */
export const FAULTS = [
  "index",
  "null",
  "division",
  "no-return",
  "no-address",
  "stack",
  "memory",
  "result",
  "dangling",
  "unset",
] as const;

/** One part of a source, as src/program/outline.rs reads it. */
export interface Site {
  kind: "function" | "loop" | "test" | "call" | "member-call" | "use";
  parent: number | undefined;
  line: number;
  lastLine: number;
  name: string;
  detail?: string;
  parameters?: string[];
  required?: number;
  /** The functions that a call may start, if the runner knows that better than the name tells. */
  targets?: number[];
}

/** A function for the runner to call, after the program's own top-level code has run. */
export interface Entry {
  site: number;
  /** The function's class, or an empty text. Each call gets a new instance. */
  owner: string;
  name: string;
  /** These two are JSON lists. Each call gets its own copy of the values. */
  ownerArguments: string;
  arguments: string;
  /** How often to call it. Only the first call is recorded. */
  times: number;
  /** Whether it answers by changing its first argument, as a Sudoku solver does. */
  isInPlace: boolean;
}

export type Setting = [number: number, value: number];

export interface Request {
  plan: ProbePlan;
  isRecorded: boolean;
  entry: Entry | undefined;
  stdin: string;
  /** The arguments of the command line. */
  argv: string[];
  limits: typeof LIMITS;
  /** Ends the run after this many ticks. A tick is a call or a turn of a loop. */
  maxTicks?: number | undefined;
  /** For a program that holds many edits: the number and the value of each switch that is not at 0. */
  switches?: Setting[] | undefined;
}

export type RunEnd =
  | { kind: "finished" }
  /** `error` is the language's own message.  */
  | { kind: "crashed"; line: number | null; error: string }
  /** `length` is that of the array, if it is known. */
  | { kind: "faulted"; line: number | null; fault: (typeof FAULTS)[number]; index?: number; length?: number }
  /** `lines` has the line of every error, if the compiler went on after the first. */
  | { kind: "unreadable"; line: number | null; error: string; lines?: number[] }
  /** `name` is the module or feature that the page lacks. `needsWindow` says that it would open a window. */
  | { kind: "unsupported"; line: number | null; name: string; needsWindow: boolean }
  | { kind: "stopped"; line: number | null; limit: "seconds" | "output" }
  /** The program read a line that its input did not have, and could not go on. Or it `isMisread`, as a word for a number. */
  | { kind: "starved"; line: number | null; isMisread?: boolean }
  /** The entry was not called, because an argument is not of the `type` that the program declares for it. */
  | { kind: "unfit"; line: null; parameter: number; type: string };

export interface Outcome {
  end: RunEnd;
  printed: string;
  /** The ends of `printed` that follow the last line that was read, and the end of the search. */
  printedAfterInput: string;
  printedAfterSearch: string;
  /** What each call of the entry returned, as JSON. */
  returned: string[];
  /** What the program printed before each of its first reads. */
  prompts: string[];
  /** Whether it tried to read past the end of its input. */
  wantsInput: boolean;
  /** How often each recursive function was called, by its site. It is empty unless the run is recorded. */
  calls: [site: number, count: number][];
  /** Whether the program ran on after the record ended. */
  isCut: boolean;
  /** How much work it did, in the unit of `maxTicks`. */
  ticks: number;
}

/** An outcome with the record of its run, in the pieces in which that arrived. */
export type RecordedOutcome = Outcome & { record: string[] };

/** Returns the outcome of a run about which nothing is known but how it ended. */
export const outcomeOf = (end: RunEnd, record: string[] = []): RecordedOutcome => ({
  end,
  record,
  printed: "",
  printedAfterInput: "",
  printedAfterSearch: "",
  returned: [],
  prompts: [],
  wantsInput: false,
  calls: [],
  isCut: false,
  ticks: 0,
});

/** Runs one program, as often as it is asked to. */
export interface Runner {
  /** The program's sites as a JSON list, or how it ends if it cannot be read. */
  sites: string | RunEnd;
  /** The first line that uses the type `long`, if that has fewer bits here than on most machines. */
  narrowLongLine?: number | undefined;
  run(request: Request): Promise<RecordedOutcome>;
  end(): void;
}

/** A message from a worker. The page sends it texts on a port, and it replies on the same port. */
export type Reply =
  | { kind: "wants-piece" }
  | { kind: "loading"; fraction: number }
  | { kind: "ready" }
  | { kind: "failed" }
  | { kind: "line"; line: number }
  | { kind: "record"; lines: string }
  /** `isReusable` says whether the worker may be kept for another program. */
  | { kind: "answer"; json: string; isReusable: boolean }
  | { kind: "fatal"; error: string };
