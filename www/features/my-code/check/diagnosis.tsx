// What the wrong boards of a list have in common, and the bug that may be behind it.
import type { VNode } from "preact";
import { writeLink } from "../../../app/link";
import { settings } from "../../../app/state";
import { limits, type Mistake, type Review, type Symptom } from "../../../engine/core";
import { gap, sentences, t } from "../../../locales";
import { withBug } from "../../practise";

/** For each symptom that has one, a program of Find the bug that shows the same symptom. */
const EXAMPLES: Partial<Record<Symptom, Mistake>> = {
  "no-boards": "no-undo",
  "empty-boards": "live-board",
  "equal-boards": "live-board",
  rising: "one-diagonal",
  falling: "one-diagonal",
  row: "cells",
  "far-diagonals": "previous-row-only",
  "far-rows": "shared-flags",
};

function exampleLink(mistake: Mistake, n: number): string {
  const bug = withBug(mistake, Math.min(n, limits().mistake), false);
  return writeLink({ settings: { ...settings.value, queens: [], ...bug }, step: 0 });
}

export function DiagnosisNote({ diagnosis, n }: Review): VNode | null {
  if (!diagnosis) return null;
  const { symptom, probable } = diagnosis;
  const example = EXAMPLES[symptom];
  return (
    <p class="fault-note">
      {sentences(
        t(`symptom-${symptom}`),
        t("check-cause", { probable, cause: t(`symptom-${symptom}.cause`) }),
        example && t("check-like"),
      )}
      {example && (
        <>
          {gap()}
          <a href={exampleLink(example, n)}>{t(`mistake-${example}`)}</a>
        </>
      )}
    </p>
  );
}
