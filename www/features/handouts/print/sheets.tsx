// What goes on paper in place of the page: a worksheet, its key, or the current step of Watch.
import type { ComponentChildren, VNode } from "preact";
import { messageOf, Refused } from "../../../app/errors";
import { offered } from "../../../app/exportable";
import { nextTask } from "../../../app/jobs/slices";
import { problem, run, settings, watchedScene } from "../../../app/state";
import { sentences, t } from "../../../locales";
import { eventSentence, narrate, problemText, titleOf } from "../../../problems/narration";
import { Excerpt, searchOnScreen, showsNoSolution } from "../excerpt";
import { dropPages, hasPages, holdPages, printPages } from "./pages";
import { addSheet, addSheetInPieces, Opening, treeAndTable } from "./paper";

export async function printSheet(kind: "worksheet" | "key", whole: boolean, cancel: AbortSignal): Promise<undefined> {
  const own = offered.moves.value?.task ? offered.moves.value : undefined;
  const excerpt = new Excerpt(own ?? searchOnScreen(), whole);
  const { problem, step, counts } = excerpt;
  const task = own?.task ?? problemText(problem, "task", { step, detail: excerpt.settings.detail });
  if (step === 0) throw new Refused(t("export-no-steps"));
  const blank = kind === "worksheet";
  const body = treeAndTable(excerpt, blank);
  await nextTask();
  const scene = excerpt.at(0, (run) => run.scene.value);
  const [found, last] = excerpt.at(
    counts.steps,
    (run) => [run.found(1, counts.solutions), run.scene.value.frame] as const,
  );
  const hasNone = !own && showsNoSolution(last, excerpt.settings);
  const outcome = hasNone ? t("export-no-solution") : t("sheet-found", { count: String(found.length) });
  const opening = eventSentence(problem, scene.frame);
  const title = t("sheet-title", { kind, title: titleOf(problem, step) });
  const top = (
    <>
      <h1>{title}</h1>
      <Opening
        picture={problem.picture({ scene, plain: true })}
        parts={{ ...opening, rest: sentences(opening.rest, task) }}
      >
        {blank && <p>{problemText(problem, "forms")}</p>}
        <h2>{blank ? t("sheet-name") : outcome}</h2>
        {!blank &&
          found.map(({ number, chosen }) => (
            <figure key={number}>
              {problem.mini({ chosen })}
              {problem.vector(chosen)}
            </figure>
          ))}
      </Opening>
    </>
  );
  dropPages();
  await addSheetInPieces(top, body, cancel);
  if (cancel.aborted) dropPages();
  else printPages(title);
}

function currentStep(title: string): VNode {
  const { frame } = run.scene.value;
  let body: ComponentChildren;
  try {
    body = frame.step > 0 && [...treeAndTable(new Excerpt(searchOnScreen(), false), false)];
  } catch (refusal) {
    body = t("sheet-no-table", { why: messageOf(refusal) });
  }
  return (
    <>
      <h1 class="of-step">{title}</h1>
      <Opening picture={problem.value.picture({ scene: watchedScene.value })} parts={narrate(problem.value, frame)} />
      {body}
    </>
  );
}

/** Puts a sheet with Watch's current step in place of the page, for the browser's own Print command. */
export function preparePrint(): void {
  // Drop an earlier sheet of Watch's step, because the search may have played on since it was made.
  if (document.querySelector(".of-step")) dropPages();
  if (hasPages() || settings.value.view !== "watch") return;
  const title = titleOf(problem.value, run.step.value);
  addSheet(currentStep(title));
  holdPages(title);
}
