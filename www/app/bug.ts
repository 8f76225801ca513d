// Find the bug: the right program that runs beside the faulty one, and the student's guesses.
import { effect, signal, untracked } from "@preact/signals";
import { firstWrongSize, type Mistake } from "../engine/core";
import { type Said, said, t } from "../locales";
import { type Line, sourceOf } from "../panels/code/listing";
import { setupOf } from "../problems/queens";
import { locale } from "./locale";
import { Run } from "./run";
import type { Settings } from "./settings";
import { change, notify, run, settings } from "./state";

/** At the faulty run's step, or at its own end if that comes first. */
export const rightRun = new Run();
/** A board that was enlarged, since the bug did not show on it. */
export const grown = signal<{ mistake: Mistake; from: number; to: number } | undefined>(undefined);
/** The answer to a picked line. It stands until the step or the language changes, or the fault is shown or hidden. */
export const reply = signal<{ search: string; step: number; hide: boolean; said: Said } | undefined>(undefined);

effect(() => {
  locale.value;
  reply.value = undefined;
});

effect(() => {
  const { view, activity, mistake } = settings.value;
  if (view !== "practise" || !mistake) return;
  const step = run.step.value;
  untracked(() => {
    if (activity === "bug") {
      rightRun.open({ ...setupOf(settings.value), mistake: undefined });
      rightRun.go("step", step);
    } else if (change({ mistake: undefined, hide: false })) notify(t("bug-taken-out"));
  });
});

/** The settings that open a faulty program, which runs on a plain board only. */
export function withBug(mistake: Mistake, n: number, hide: boolean): Partial<Settings> {
  return { activity: "bug", mistake, hide, n, method: "arrays", stop: "all", by: "row", given: [], blocked: [] };
}

export function chooseBug(mistake: Mistake, from: number, hide: boolean): void {
  const to = firstWrongSize({ n: from, mistake }) ?? from;
  [grown.value, reply.value] = [{ mistake, from, to }, undefined];
  change(withBug(mistake, to, hide));
}

/** The name of the helper with a faulty line inside, if this line defines or calls it. */
function faultyHelperAt(lines: Line[], index: number): string | undefined {
  const names = lines
    .filter(({ anchors }) => anchors.includes("helper"))
    .map((line) => /(\w+)\(/.exec(sourceOf(line))?.[1]);
  return names.find((name) => sourceOf(lines[index]).includes(`${name}(`));
}

/** `advice` follows a wrong guess. */
export function pickLine(mistake: Mistake, lines: Line[], index: number, advice: string): void {
  const found = !!lines[index]?.anchors.includes("mistake");
  const helper = faultyHelperAt(lines, index);
  const wrong = helper
    ? said("undo", "bug-inside", { helper })
    : said("reject", "bug-not-there", { line: sourceOf(lines[index]).trim(), advice });
  const answer = found ? said("solution", "bug-found", { name: t(`mistake-${mistake}`) }) : wrong;
  reply.value = { search: run.key.value, step: run.step.value, hide: !found, said: answer };
  if (found) change({ hide: false });
}
