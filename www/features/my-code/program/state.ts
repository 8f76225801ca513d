// The state of Follow my program: the text, the result of running it, and the student's corrections to how it is read.
// None of these is in the link.
import { batch, effect, signal, untracked } from "@preact/signals";
import { messageOf } from "../../../app/errors";
import { change, dismiss, notify, settings } from "../../../app/state";
import type { Language, SetupChanges } from "../../../engine/core";
import { t } from "../../../locales";
import { refusalText } from "../../../problems/refusal";
import type { MarkedPaste } from "../../practise";
import { Draft, headerChoices, inputFor, pageSetup, runJob } from "../../practise";
import { outputDraft } from "../check/state";
import { PythonUnavailable, recordRun } from "../python";
import { LIMITS, type Request } from "../python/recording";
import { type ProgramHints, type Trials, tryProgram } from "./trials";

export type Result =
  | { kind: "idle" | "cancelled" }
  /** `loaded` is the share of Python that has loaded, and `n` the size that is running. */
  | { kind: "running"; loaded?: number | undefined; n?: number }
  | { kind: "python"; trials: Trials }
  | { kind: "trace"; paste: MarkedPaste }
  | { kind: "language"; language: Language }
  | { kind: "unavailable"; reason: PythonUnavailable["reason"] }
  | { kind: "refused"; why: string };

export const result = signal<Result>({ kind: "idle" });
export const corrections = signal<Pick<SetupChanges, "n" | "base"> & ProgramHints>({});
export const program = new Draft("program", () => {
  forget();
  corrections.value = {};
});
let attempt: AbortController | undefined;
/** The text that the result is about. */
const ranText = signal<string | undefined>(undefined);

function forget(kind: "idle" | "cancelled" = "idle"): void {
  attempt?.abort();
  result.value = { kind };
}

export const cancelRun = (): void => forget("cancelled");

// A verdict holds for one search only, so it is dropped when the header's search changes.
effect(() => {
  pageSetup.value;
  untracked(forget);
});
// A trace is read in the header's notation, so its verdict is also dropped when the notation changes.
effect(() => {
  headerChoices.value;
  if (result.peek().kind === "trace") untracked(forget);
});
effect(() => {
  const { view, activity } = settings.value;
  if ((view !== "practise" || activity !== "program") && result.peek().kind === "running") cancelRun();
});

// Another tab may change the text, and the verdict on the old one must not stay beside it.
effect(() => {
  if (ranText.value !== undefined && ranText.value !== program.text.value) untracked(forget);
});

async function runPython(source: string, cancel: AbortSignal): Promise<Result> {
  const { length } = source;
  if (length > LIMITS.source) return { kind: "refused", why: t("program-too-long", { length, most: LIMITS.source }) };
  const runOnce = (request: Request) =>
    recordRun(request, cancel, (loaded) => {
      if (!cancel.aborted) result.value = { kind: "running", loaded, n: request.n };
    });
  const { by, stop, entry } = corrections.value;
  try {
    return { kind: "python", trials: await tryProgram(source, settings.value.n, { by, stop, entry }, runOnce, cancel) };
  } catch (error) {
    if (error instanceof PythonUnavailable) return { kind: "unavailable", reason: error.reason };
    throw error;
  }
}

/**
 * Decides what the text is, and acts on it. Python source is run, and moves are compared with the right search. Output,
 * and moves about which the page has a question, are sent to Check my answer.
 */
async function follow(source: string, cancel: AbortSignal): Promise<Result> {
  const { entry: _, ...hints } = corrections.value;
  const paste = await runJob("mark", inputFor(source, hints, "program"), cancel);
  if (!paste) return { kind: "cancelled" };
  const { content, offer, lines } = paste;
  if (content.kind === "trace" && !offer) return { kind: "trace", paste };
  if (content.kind === "bad-trace" && !offer) return { kind: "refused", why: refusalText(content.refusal) };
  if (content.kind === "source" && content.language !== "python") return { ...content, kind: "language" };
  // Any text that is not clearly output is run as Python, which gives better error messages.
  const isUnreadable = content.kind === "answer" && content.marking.kind === "refused";
  const hasMoves = !!offer || lines.some(([, line]) => line.kind === "move");
  const isOutput = content.kind === "crash" || hasMoves || (!isUnreadable && !/\w\(/.test(source));
  if (content.kind === "source" || !isOutput) return runPython(source, cancel);
  batch(() => {
    forget();
    outputDraft.replace(source);
    change({ activity: "check" });
  });
  return { kind: "idle" };
}

async function start(work: typeof follow): Promise<void> {
  const source = program.text.value;
  if (result.value.kind === "running" || program.garbledLine.value) return;
  if (!source.trim()) {
    result.value = { kind: "refused", why: t("program-empty") };
    return;
  }
  ranText.value = source;
  attempt = new AbortController();
  const cancel = attempt.signal;
  dismiss();
  result.value = { kind: "running" };
  try {
    const found = await work(source, cancel);
    if (!cancel.aborted) result.value = found;
  } catch (error) {
    if (cancel.aborted) return;
    forget();
    notify(messageOf(error));
  }
}

export const runProgram = (): void => void start(follow);
export const runAsPython = (): void => void start(runPython);

/**
 * Changes one thing about how the text is read, and runs the text again. A Python program gets its size from the
 * header, so correcting its n changes the header.
 */
export function runAgainWith(name: keyof typeof corrections.value, value: unknown): void {
  const isPython = result.value.kind === "python";
  if (name === "n" && isPython) change({ n: Number(value) });
  else corrections.value = { ...corrections.value, [name]: value };
  void start(isPython ? runPython : follow);
}

/** Opens Follow my program with a source that was pasted into Check my answer, and runs it. */
export function openProgram(source: string): void {
  program.replace(source);
  change({ activity: "program" });
  runProgram();
}
