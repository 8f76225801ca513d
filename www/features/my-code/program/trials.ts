// Runs a Python program at its own size and, if nothing is wrong there, at the sizes that expose the classic bugs.
import { type By, type JudgedRun, limits, type Marking, type Stop, trialSizes } from "../../../engine/core";
import { runJob } from "../jobs/run";
import { LIMITS, type Recording, type Request } from "../python/recording";

export type ProgramVerdict = "endless" | "crashed" | JudgedRun["verdict"];

/**
 * One run of the program at one size. `judged` is missing if the run could not be judged, as when its size is unknown.
 */
export interface Trial {
  recording: Recording;
  judged?: JudgedRun;
  /** What is wrong with the program's output, if anything. */
  marking?: Marking | undefined;
  verdict: ProgramVerdict;
}

export interface Trials {
  /** The trial that the verdict is about. */
  shown: Trial;
  /** The size that was asked for, if nothing was wrong there and `shown` is a failure at another size. */
  passedAt?: number;
  /** Another size at which the answer is wrong, which proves that the difference in `shown` is a bug. */
  failsAt?: number;
  /** The other sizes at which the program's answer was right. */
  rightAt: number[];
}

export interface ProgramHints {
  by?: By;
  stop?: Stop;
  entry?: string;
}

const KINDS = ["place", "reject", "undo"];
/** Below this size a board has one solution or none, which says nothing about a search. */
const MIN_TELLING_SIZE = 4;

function endingOf({ end }: Recording): ProgramVerdict | undefined {
  if (end.kind === "stopped") return "endless";
  const raised = end.kind === "declined" && end.error !== "" && !end.error.startsWith("SystemExit");
  return end.kind === "crashed" || raised ? "crashed" : undefined;
}

async function judge(recording: Recording, stop: Stop | undefined, cancel: AbortSignal): Promise<Trial> {
  const { n, search, printed, returned, again, entry, expects, end } = recording;
  const ending = endingOf(recording);
  if (!n || n > limits().n || end.kind === "declined") return { recording, verdict: ending ?? "unfollowed" };
  const start = !entry ? "script" : expects && entry.startsWith("Solution.") ? "judge" : "guess";
  const run = {
    n,
    by: search?.by ?? "row",
    printed,
    returned: returned ?? undefined,
    again,
    finished: !ending,
    stop,
  } as const;
  const moves = search?.moves.flatMap(([kind, level, value]) => [KINDS.indexOf(kind), level, value]);
  const found = await runJob(
    "judge",
    { run: { ...run, start, cut: !!search?.cut }, moves: moves && new Int32Array(moves) },
    cancel,
  );
  cancel.throwIfAborted();
  return { recording, ...found, verdict: ending ?? found?.judged.verdict ?? "unfollowed" };
}

const fails = ({ verdict, judged }: Trial): boolean =>
  verdict === "endless" || verdict === "crashed" || judged?.answer === "wrong";

/** Runs and judges the program at size `n`, and then at other sizes if it passes. `record` performs a single run. */
export async function tryProgram(
  source: string,
  n: number,
  { stop, ...reading }: ProgramHints,
  record: (request: Request) => Promise<Recording>,
  cancel: AbortSignal,
): Promise<Trials> {
  const at = async (n: number): Promise<Trial> =>
    judge(await record({ source, n, ...reading, limits: LIMITS }), stop, cancel);
  const [first, rightAt] = [await at(n), [] as number[]];
  const takesSize = !["constant", "unknown"].includes(first.recording.nFrom);
  if (fails(first) || !takesSize || !first.judged) return { shown: first, rightAt };

  for (const size of trialSizes().filter((size) => size !== n)) {
    const other = await at(size);
    // A random or exhaustive search that cannot be followed may be slow, or never end at a size with no solution. That
    // is not counted as a failure, but no further sizes are tried.
    if (other.verdict === "endless" && !other.judged?.replay) break;
    if (!other.judged) continue;
    if (!fails(other)) {
      if (other.judged.answer === "right") rightAt.push(size);
    } else if (first.judged.replay?.fault && other.verdict === "differs" && size >= MIN_TELLING_SIZE) {
      return { shown: { ...first, verdict: "differs" }, failsAt: size, rightAt };
    } else {
      return { shown: other, passedAt: n, rightAt };
    }
  }
  return { shown: first, rightAt: rightAt.sort((a, b) => a - b) };
}
