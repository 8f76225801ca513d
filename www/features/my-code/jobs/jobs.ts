// My code's background job, which judges one run of a program.
import { type JudgedRun, judgeRun, type Marking, markText, type ProgramRun } from "../../../engine/core";

type Judged = { judged: JudgedRun; marking: Marking | undefined };

export function* judge({
  run,
  moves,
}: {
  run: ProgramRun;
  moves: Int32Array | undefined;
}): Generator<undefined, Judged> {
  yield;
  const judged = judgeRun(run, moves);
  const output = (judged.fromReturned && run.returned) || run.printed;
  const isWrong = run.finished && judged.output.kind === "wrong";
  return { judged, marking: isWrong ? markText(output, { n: run.n, by: run.by }, run.n) : undefined };
}

export const JOBS = { judge };
