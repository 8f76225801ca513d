// The search for a fix to the last run: when it starts, and how far it has come.
import { signal } from "@preact/signals";
import { messageOf } from "../../../app/errors";
import { nextTask } from "../../../app/jobs/slices";
import { notify } from "../../../app/state";
import { type Report, searchOf } from "../judge";
import { openRunner } from "../runners";
import type { Playback } from "../stage/playback";
import type { Finding } from ".";

/** The progress is drawn at most this often. */
const MS_PER_UPDATE = 150;

export type FixStatus =
  | { kind: "idle" | "cancelled" }
  /** `spent` is the share of the time limit that has been used. */
  | { kind: "searching"; tried: number; spent: number }
  | ({ kind: "ended" } & Finding);

export const fixStatus = signal<FixStatus>({ kind: "idle" });

let latest: { abort: AbortController; ended: Promise<void> } | undefined;

/** A program that only lacks its input, or something that the page lacks, has nothing to mend. */
function isWrong(report: Report): boolean {
  const { verdict, outcome } = report.shown;
  const neverSearches = verdict === "unfollowed" && searchOf(report.shown)?.calls === 0;
  return (
    neverSearches ||
    (["differs", "wrong-output", "crashed", "endless"].includes(verdict) && outcome.end.kind !== "starved")
  );
}

async function search(report: Report, playback: Playback | undefined, cancel: AbortSignal): Promise<void> {
  // The verdict is drawn first.
  await nextTask();
  const { findFix, secondsFor } = await import(".");
  cancel.throwIfAborted();
  const [started, limit] = [performance.now(), 1000 * secondsFor(report.assignment.language)];
  let tried = 0;
  const timer = setInterval(() => {
    if (!cancel.aborted) fixStatus.value = { kind: "searching", tried, spent: (performance.now() - started) / limit };
  }, MS_PER_UPDATE);
  const finding = await findFix(report, openRunner, cancel, (count) => (tried = count)).finally(() =>
    clearInterval(timer),
  );
  cancel.throwIfAborted();
  fixStatus.value = { kind: "ended", ...finding };
  if (finding.fix?.effect) playback?.showEffectAt(finding.fix.effect.step);
}

/** Resolves when the runners are free again. */
export function stopFixSearch(kind: "idle" | "cancelled" = "idle"): Promise<void> | undefined {
  latest?.abort.abort();
  fixStatus.value = { kind };
  return latest?.ended;
}

/** Does nothing if the program is not wrong. */
export function startFixSearch(report: Report, playback: Playback | undefined): void {
  if (!isWrong(report)) return;
  const [stopped, abort] = [stopFixSearch(), new AbortController()];
  fixStatus.value = { kind: "searching", tried: 0, spent: 0 };
  const fail = (error: unknown): void => {
    if (abort.signal.aborted) return;
    fixStatus.value = { kind: "cancelled" };
    notify(messageOf(error));
  };
  latest = {
    abort,
    ended: Promise.resolve(stopped)
      .then(() => search(report, playback, abort.signal))
      .catch(fail),
  };
}
