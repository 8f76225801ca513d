// What the user has put in My code's first box, and what has come of running it. None of this is in the link.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { onClear } from "../../app/clear";
import { messageOf } from "../../app/errors";
import { nextTask } from "../../app/jobs/slices";
import { removesMost } from "../../app/restorable";
import { type Settings, suits } from "../../app/settings";
import { applySaved, change, chooseProblem, dismiss, jump, notify, pause, settings } from "../../app/state";
import { stored } from "../../app/storage";
import { languageOf } from "../../engine/core";
import { list, t } from "../../locales";
import { oneOf, optional, text } from "../../problems/keys";
import { Draft, inputFor, runJob } from "../practise";
import { outputDraft } from "./check/state";
import { isRunnable, type RunnableLanguage } from "./entry/languages";
import { exampleOf } from "./examples";
import { fixStatus, startFixSearch, stopFixSearch } from "./fix/state";
import { judgeProgram, NeedsNodes, NoSuchMethod, type Report } from "./judge";
import type { Assignment } from "./judge/subject";
import { BadInput } from "./judge/trial";
import { openRunner } from "./runners";
import { LIMITS } from "./sandbox/protocol";
import { RunnerUnavailable } from "./sandbox/unavailable";
import { programIn } from "./source";
import { Playback } from "./stage/playback";

/** What the latest press of Run has led to, if that is not a report. */
export type Status =
  | { kind: "idle" | "cancelled" | "foreign" }
  /** `input` is the one that is being tried. Until there is one, `loaded` is the share of the language that has loaded. */
  | { kind: "running"; input?: string; loaded?: number | undefined; isLoading?: boolean }
  | { kind: "unavailable"; language: RunnableLanguage; reason: RunnerUnavailable["reason"] }
  | { kind: "refused"; why: string };

export const input = stored("program/input", text);
export const expected = stored("program/expected", text);
export const program = new Draft("program", [input, expected]);
export const order = signal<Assignment["order"]>(undefined);
/** The language that the user has chosen for this text. */
export const chosenLanguage = stored(
  "program/language",
  optional(oneOf<RunnableLanguage>("python", "javascript", "java", "cpp", "c")),
);
/** The language of the text, which is `undefined` if the text does not look like a program. */
export const language = computed(() => chosenLanguage.value ?? languageOf(program.text.value.slice(0, LIMITS.source)));

export const status = signal<Status>({ kind: "idle" });
/** The latest run that came to a verdict. It stays on screen, dimmed, when the program is edited. */
export const lastRun = signal<{ report: Report; playback: Playback | undefined } | undefined>(undefined);
/** Whether the verdict of `lastRun` is about what is in the boxes now. */
export const isCurrent = signal(false);

let attempt: AbortController | undefined;

function dropVerdict(kind: "idle" | "cancelled" = "idle"): void {
  attempt?.abort();
  void stopFixSearch();
  [status.value, isCurrent.value] = [{ kind }, false];
}

export const cancelRun = (): void => dropVerdict("cancelled");

function setLastRun(report: Report | undefined): void {
  const [old, recorded] = [lastRun.peek()?.playback, report?.shown.program];
  lastRun.value = report && { report, playback: recorded && new Playback(recorded, report) };
  old?.free();
}

/** Whether the user chose the problem for the text in the editor. A problem that a link names holds for every text. */
let isJudgeChosen = false;

export function chooseJudge(judge: Settings["judge"]): void {
  isJudgeChosen = true;
  change({ judge });
}

/** Forgets what belongs to the text that has just been replaced by another. */
export function forgetProgram(): void {
  if (isJudgeChosen) applySaved({ judge: undefined });
  isJudgeChosen = false;

  [chosenLanguage.value, expected.value, order.value] = [undefined, "", undefined];
}

export function removeLastRun(): void {
  dropVerdict();
  setLastRun(undefined);
}
onClear(removeLastRun);

/**
 * Takes what was typed or pasted in the editor. If it `overwrites` a selection of most of the text, the old text is set
 * aside however much the two are alike.
 */
export function editProgram(typed: string, overwrites = false): void {
  batch(() => {
    const isAnother = removesMost(program.text.value, typed);
    pause();
    if (overwrites) program.replace(typed);
    else program.accept(typed);
    if (isAnother) forgetProgram();
    // The link must not bring the example back over the user's own work.
    if (settings.value.example) applySaved({ example: undefined, exercise: undefined });
  });
}

const asked = computed(() => {
  const { n, judge } = settings.value;
  return JSON.stringify([program.text.value, input.value, expected.value, chosenLanguage.value, order.value, n, judge]);
});
/** The value of `asked` that the status and the verdict are about. */
let answered = "";
// Another tab may change the text too, and the verdict on the old one must not stay beside it.
effect(() => {
  if (asked.value !== answered) untracked(dropVerdict);
});
effect(() => {
  const { view, box } = settings.value;
  if (view === "code" && box === "program") return;
  if (status.peek().kind === "running") cancelRun();
  if (fixStatus.peek().kind === "searching") void stopFixSearch("cancelled");
});

export function openBox(box: Settings["box"]): void {
  jump(() => {
    if (!suits(settings.value.problem, "box", box)) chooseProblem("queens");
    change({ box });
  });
}

/** Opens the second box with a text. `n` is the size that the text is for, if that is known. */
export function checkOutput(output: string, n?: number): void {
  outputDraft.replace(output);
  if (n !== undefined && n !== settings.value.n) outputDraft.setHint("n", n);
  openBox("output");
}

/** Whether a text that does not look like a program is boards, moves or a crash report. */
async function isOutput(source: string, cancel: AbortSignal): Promise<boolean> {
  const paste = await runJob("mark", inputFor(source, {}, "program"), cancel);
  if (!paste) return false;
  const { content, offer, lines } = paste;
  const isUnreadable = content.kind === "answer" && content.marking.kind === "refused";
  const hasMoves = !!offer || content.kind.endsWith("trace") || lines.some(([, line]) => line.kind === "move");
  return content.kind === "crash" || hasMoves || (!isUnreadable && !/\w\(/.test(source));
}

function refusalOf(error: unknown): string | undefined {
  if (error instanceof NeedsNodes) return t("program-needs-nodes", { name: error.message });
  if (error instanceof NoSuchMethod)
    return t("program-no-method", { names: list(exampleOf(settings.value.judge)?.parameters ?? []) });
  if (!(error instanceof BadInput)) return undefined;
  const [{ name, parameters }, { problem }] = [error.method, error];
  const form = parameters.map((parameter) => `${parameter} = …`).join(", ");
  if ("type" in problem)
    return t("program-input-type", { name, parameter: parameters[problem.parameter] ?? "", type: problem.type });
  return "rest" in problem
    ? t("program-bad-input", { ...problem, form })
    : t("program-input-count", { ...problem, name, wanted: parameters.length, form });
}

async function run(source: string, cancel: AbortSignal): Promise<Status> {
  const known = language.value;
  if (!known && (await isOutput(source, cancel))) {
    checkOutput(source);
    return { kind: "idle" };
  }
  // A text of no known language is run as Python, whose error message is more use than a refusal.
  const running = known ?? "python";
  if (!isRunnable(running)) return { kind: "foreign" };
  if (source.length > LIMITS.source) {
    return { kind: "refused", why: t("program-too-long", { length: source.length, most: LIMITS.source }) };
  }
  const { n, judge } = settings.value;
  const assignment = {
    source,
    language: running,
    n,
    judge,
    input: input.value,
    expected: expected.value,
    order: order.value,
  };
  const show = (now: Status): void => {
    if (!cancel.aborted) status.value = now;
  };
  try {
    await stopFixSearch();
    const report = await judgeProgram(assignment, openRunner, cancel, {
      onLoading: (loaded) => show({ kind: "running", loaded, isLoading: true }),
      onTrial: (tried) => show({ kind: "running", input: tried }),
    });
    // Judging a long run and drawing it would together freeze the page.
    await nextTask();
    if (cancel.aborted) report.shown.program?.free();
    else {
      batch(() => {
        setLastRun(report);
        [status.value, isCurrent.value] = [{ kind: "idle" }, true];
        startFixSearch(report, lastRun.value?.playback);
      });
    }
    return { kind: "idle" };
  } catch (error) {
    if (error instanceof RunnerUnavailable) return { kind: "unavailable", language: running, reason: error.reason };
    const why = refusalOf(error);
    if (why) return { kind: "refused", why };
    throw error;
  }
}

export async function runProgram(): Promise<void> {
  if (status.value.kind === "running" || program.garbledLine.value) return;
  const source = programIn(program.text.value);
  if (source !== program.text.value) program.replace(source);
  dropVerdict();
  dismiss();
  attempt = new AbortController();
  const cancel = attempt.signal;
  answered = asked.value;
  status.value = source.trim() ? { kind: "running" } : { kind: "refused", why: t("program-empty") };
  // A long record takes much memory, so it is not kept while the next one is made.
  if (lastRun.value?.playback?.isLong) setLastRun(undefined);
  try {
    const found = source.trim() ? await run(source, cancel) : status.value;
    if (!cancel.aborted) status.value = found;
  } catch (error) {
    if (cancel.aborted) return;
    dropVerdict();
    notify(messageOf(error));
  }
}

/** Opens the first box with a source, and runs it. `judge` is what the source must be judged as, if that is known. */
export function openProgram(source: string, judge?: Settings["judge"]): void {
  program.replace(source);
  forgetProgram();
  if (judge) chooseJudge(judge);
  openBox("program");
  void runProgram();
}

/** Opens and runs the listing of Watch's search. */
export function openListing(source: string): void {
  const { problem, given, blocked } = settings.value;
  batch(() => {
    change({ view: "code", judge: undefined });
    // A puzzle has other solutions than the empty board, which is all that the judge of queens knows.
    openProgram(source, problem === "queens" && given.length + blocked.length > 0 ? "none" : undefined);
  });
}
