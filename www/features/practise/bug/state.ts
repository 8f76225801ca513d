// Find the bug: the right program that runs beside the faulty one, and the student's guesses.
import { effect, signal, untracked } from "@preact/signals";
import { locale } from "../../../app/locale";
import { Run } from "../../../app/run";
import type { Settings } from "../../../app/settings";
import { change, notify, run, settings } from "../../../app/state";
import { firstWrongSize, type Mistake } from "../../../engine/core";
import { type SentenceParts, sentenceOf, t } from "../../../locales";
import { type CodeLine, sourceOf } from "../../../panels/code/listing";
import { setupOf } from "../../../problems/queens";

/** The right program's run. It stays at the same step as the faulty run, or at its own end if that comes first. */
export const rightRun = new Run();
/**
 * The size at which a bug was chosen, and the size at which it was opened, which is larger if the first hides the bug.
 */
export const grown = signal<{ mistake: Mistake; from: number; to: number } | undefined>(undefined);
/**
 * The reply to the line that the student picked. It is shown until the step or the page's language changes, or the
 * fault is shown or hidden.
 */
export const reply = signal<{ search: string; step: number; hide: boolean; parts: SentenceParts } | undefined>(
  undefined,
);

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

/**
 * Returns the settings that open a faulty program. These programs run only with `arrays`, by row, on an empty board.
 */
export function withBug(mistake: Mistake, n: number, hide: boolean): Partial<Settings> {
  return { activity: "bug", mistake, hide, n, method: "arrays", stop: "all", by: "row", given: [], blocked: [] };
}

export function chooseBug(mistake: Mistake, from: number, hide: boolean): void {
  const to = firstWrongSize({ n: from, mistake }) ?? from;
  [grown.value, reply.value] = [{ mistake, from, to }, undefined];
  change(withBug(mistake, to, hide));
}

/** Returns the name of the helper function that contains a faulty line, if the line at `index` defines or calls it. */
function faultyHelperAt(lines: CodeLine[], index: number): string | undefined {
  const names = lines
    .filter(({ anchors }) => anchors.includes("helper"))
    .map((line) => /(\w+)\(/.exec(sourceOf(line))?.[1]);
  return names.find((name) => sourceOf(lines[index]).includes(`${name}(`));
}

/**
 * Judges the student's guess that the line at `index` is faulty. `advice` is added to the reply if the guess is wrong.
 */
export function pickLine(mistake: Mistake, lines: CodeLine[], index: number, advice: string): void {
  const found = !!lines[index]?.anchors.includes("mistake");
  const helper = faultyHelperAt(lines, index);
  const wrong = helper
    ? sentenceOf("undo", "bug-inside", { helper })
    : sentenceOf("reject", "bug-not-there", { line: sourceOf(lines[index]).trim(), advice });
  const answer = found ? sentenceOf("solution", "bug-found", { name: t(`mistake-${mistake}`) }) : wrong;
  reply.value = { search: run.key.value, step: run.step.value, hide: !found, parts: answer };
  if (found) change({ hide: false });
}
