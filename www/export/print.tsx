// What goes on paper in place of the page: a worksheet, its key, or the current step of Watch.
import type { ComponentChildren, VNode } from "preact";
import { messageOf, Refused } from "../app/errors";
import { handRun } from "../app/hand";
import { nextTask } from "../app/jobs/slices";
import { problem, run, settings, shown } from "../app/state";
import { list, sentences, t } from "../locales";
import { happening, narrate, pickOf, say, titleOf } from "../problems/narration";
import { Excerpt, searchOnScreen } from "./excerpt";
import { dropPages, hasPages, holdPages, printPages } from "./pages";
import { addSheet, Opening, working } from "./paper";

function taskOf({ problem, settings, step }: Excerpt): string {
  if (!problem.byHand) return say(problem, "task", { step, detail: settings.detail });
  const tries = settings.tries.map((tried) => (tried === "b" ? t("hand-backtrack") : pickOf(problem, tried)));
  return say(problem, "hand-task", { tries: list(tries) });
}

export async function printSheet(kind: "worksheet" | "key", whole: boolean): Promise<undefined> {
  // Moves that are still to be marked are no answer key.
  const hand = handRun.value?.settings.free && handRun.value.script.length > 0 && handRun.value;
  const excerpt = new Excerpt(hand || searchOnScreen(), whole);
  const { problem, step, counts } = excerpt;
  if (step === 0) throw new Refused(t("export-no-steps"));
  const blank = kind === "worksheet";
  const body = working(excerpt, blank);
  const scene = excerpt.at(0, (run) => run.scene.value);
  const found = excerpt.at(counts.steps, (run) => run.found(1, counts.solutions));
  await nextTask();
  const opening = happening(problem, scene.frame);
  const title = t("sheet-title", { kind, title: titleOf(problem, step) });
  dropPages();
  addSheet(
    <>
      <h1>{title}</h1>
      <Opening
        picture={problem.picture({ scene, plain: true })}
        said={{ ...opening, rest: sentences(opening.rest, taskOf(excerpt)) }}
      >
        {blank && <p>{say(problem, "forms")}</p>}
        <h2>{blank ? t("sheet-name") : t("sheet-found", { count: String(found.length) })}</h2>
        {!blank &&
          found.map(({ number, chosen }) => (
            <figure key={number}>
              {problem.mini({ chosen })}
              {problem.vector(chosen)}
            </figure>
          ))}
      </Opening>
      {body}
    </>,
  );
  printPages(title);
}

function currentStep(title: string): VNode {
  const { frame } = run.scene.value;
  let body: ComponentChildren;
  try {
    body = frame.step > 0 && working(new Excerpt(searchOnScreen(), false), false);
  } catch (refusal) {
    body = t("sheet-no-table", { why: messageOf(refusal) });
  }
  return (
    <>
      <h1 class="of-step">{title}</h1>
      <Opening picture={problem.value.picture({ scene: shown.value })} said={narrate(problem.value, frame)} />
      {body}
    </>
  );
}

// Watch is laid out for a screen, so the browser's own Print gets a sheet too. Other views print as they are.
addEventListener("beforeprint", () => {
  // The search may have played on since the last such sheet.
  if (document.querySelector(".of-step")) dropPages();
  if (hasPages() || settings.value.view !== "watch") return;
  const title = titleOf(problem.value, run.step.value);
  addSheet(currentStep(title));
  holdPages(title);
});
