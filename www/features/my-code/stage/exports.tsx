// Offers a program's run to the handouts: its picture, its tree, its steps as a table, and its slides.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type OwnSteps, offered, useExportable, useOffer } from "../../../app/exportable";
import { settings } from "../../../app/state";
import type { ProgramScene } from "../../../engine/core";
import { sentences, t } from "../../../locales";
import { Sentence } from "../../../ui/sentence";
import { searchOf } from "../judge";
import { shortened } from "../verdict/wording";
import { narrate } from "./narration";
import type { Playback } from "./playback";
import { ProgramStage, pictureOf } from "./stage";
import { treeStyleOf } from "./tree-style";

const MAX_STATE = 200;

function stateOf({ variables }: ProgramScene): string {
  const changing = variables
    .filter(({ role }) => role === "changing")
    .map(({ name, shape, cells }) => {
      const values = cells.flatMap(([text, mark]) => (mark === "removed" ? [] : text)).join(", ");
      return `${name} = ${shape === "single" ? values : `[${values}]`}`;
    });
  return shortened(changing.join("; "), MAX_STATE);
}

function stepsOf(playback: Playback, crosses: boolean): OwnSteps {
  const { report, program, summary } = playback;
  const name = report.subject.method?.name ?? searchOf(report.shown)?.first.name ?? "";
  const input = shortened(report.shown.input);
  const title = input ? `${name}(${input})` : name;
  return {
    ...{
      title,
      fileName: name.replace(/\W/g, "") || "program",
      run: playback,
      treeStyle: treeStyleOf(playback, crosses),
    },
    tree: (step, most) => playback.tree(step, most, []),
    columns: (["step", "line", "call", "what", "state"] as const).map((column) => t(`steps-table.${column}`)),
    row(step) {
      const scene = program.scene(step);
      const { lead, rest } = narrate(scene);
      return [`${step}`, `${scene.line || ""}`, scene.frames.at(-1)?.call ?? "", sentences(lead, rest), stateOf(scene)];
    },
    slide(step) {
      const scene = program.scene(step);
      return (
        <div class="slide still">
          <Sentence parts={narrate(scene)} silent />
          <ProgramStage {...{ playback, scene }} />
          <footer>
            <span class="as-typed">{title}</span>
            <span>{t("position-step", { now: step, total: summary.steps })}</span>
          </footer>
        </div>
      );
    },
  };
}

export function OfferExports({ playback }: { playback: Playback }): VNode | null {
  const { crosses } = settings.value;
  const steps = useMemo(() => stepsOf(playback, crosses), [playback, crosses]);
  const scene = playback.now.value;
  const [picture] = pictureOf(playback, scene);
  useOffer(offered.steps, steps);
  useExportable(!!picture && { picture, title: steps.title, fileName: `${steps.fileName}-step-${scene.step}` });
  return null;
}
