// What the wrong boards of a list have in common, with a link to a known bug that has the same symptom.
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
  return writeLink({ settings: { ...settings.value, view: "practise", box: "program", queens: [], ...bug }, step: 0 });
}

export function DiagnosisNote({ symptom, n }: Review): VNode | null {
  if (!symptom) return null;
  const example = EXAMPLES[symptom];
  return (
    <p class="fault-note">
      {sentences(t(`symptom-${symptom}`), example && t("check-like"))}
      {example && (
        <>
          {gap()}
          <a href={exampleLink(example, n)}>{t(`mistake-${example}`)}</a>
        </>
      )}
    </p>
  );
}
