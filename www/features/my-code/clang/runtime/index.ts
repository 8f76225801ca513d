// Runs in the worker, after the compiled program has been defined as `student`, and runs it for each request.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { Run, serve } from "../../recording/run";
import type { Outcome } from "../../sandbox/protocol";
import type { Built } from "../build";
import { Survey } from "./extents";
import { type Mode, Process } from "./process";
import { lineOfUnset } from "./unset";

declare const student: Built;

/** The time limit of each run that only prepares or checks the real one. */
const TRIAL_SECONDS = 0.5;

// This runs before the worker says that it is ready, so it does not count towards the program's time limit. WebKit can
// take seconds over it, because it is busy optimising Clang.
const module = new WebAssembly.Module(fromBase64(student.module));

serve(async (run) => {
  const [survey, { table, linesWithUnset }, { request }] = [new Survey(), student, run];
  const tryOut = async (mode: Mode): Promise<Outcome> => {
    const limits = { ...request.limits, seconds: Math.min(TRIAL_SECONDS, request.limits.seconds) };
    const entry = request.entry && { ...request.entry, times: 1 };
    const trial = new Run({ ...request, isRecorded: false, entry, limits }, () => {});
    await new Process(module, table, trial, survey, mode).perform();
    return trial.outcome();
  };

  if (request.isRecorded) await tryOut({ isSurvey: true });
  run.watch.restart();
  await new Process(module, table, run, survey, {}).perform();
  const outcome = run.outcome();
  // A read that fails leaves its variable unset, which is no fault of the program.
  if (outcome.end.kind !== "finished" || outcome.wantsInput || linesWithUnset === 0) return;
  const line = await lineOfUnset(outcome, linesWithUnset, (garbageUntil) => tryOut({ garbageUntil }));
  if (line) run.watch.end = { kind: "faulted", line, fault: "unset" };
});
