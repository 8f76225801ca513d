// Runs in the worker, after the compiled program has been defined as `student`, and runs it for each request.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { Run, serve } from "../../recording/run";
import type { Built } from "../build";
import { Survey } from "./extents";
import { Process } from "./process";

declare const student: Built;

const SURVEY_SECONDS = 0.5;

let compiling: Promise<WebAssembly.Module> | undefined;

serve(async (run) => {
  compiling ??= WebAssembly.compile(fromBase64(student.module));
  const [module, survey, { table }, { request }] = [await compiling, new Survey(), student, run];
  if (request.isRecorded) {
    const limits = { ...request.limits, seconds: Math.min(SURVEY_SECONDS, request.limits.seconds) };
    const entry = request.entry && { ...request.entry, times: 1 };
    const beforehand = new Run({ ...request, isRecorded: false, entry, limits }, () => {});
    await new Process(module, table, beforehand, survey, true).perform();
    run.watch.restart();
  }
  await new Process(module, table, run, survey, false).perform();
});
