import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeLink } from "../../app/link";
import { SCREEN_KEYS } from "../../app/settings";
import { problem, run, settings } from "../../app/state";
import { t } from "../../locales";
import { titleOf } from "../../problems/narration";
import { PanelChoice } from "../setting";
import { addressOf, CopyField } from "./copy-field";

export function Embed(): VNode {
  const [panels, setPanels] = useState(settings.value.panels);
  const [typed, setTyped] = useState(SCREEN_KEYS.loop.write(settings.value.loop));
  const [step] = useState(run.wantedStep.peek());
  const last = run.end.value?.steps;
  const range = typed.trim().replace(/\s*[-–]\s*/, "-");
  const loop = SCREEN_KEYS.loop.read(range) ?? undefined;
  const isGood = loop ? loop[0] < loop[1] && loop[1] <= (last ?? loop[1]) : range === "";
  const address = addressOf(writeLink({ settings: { ...settings.value, mode: "embed", panels, loop }, step }));
  const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const title = t("embed-title", { title: titleOf(problem.value) });
  const snippet = `<iframe src="${source}" title="${title}" width="960" height="600" style="max-width:100%;border:0"></iframe>`;
  return (
    <>
      <PanelChoice panels={panels} onChange={setPanels} />
      <label class="share-row row">
        <span>{t("embed-loop")}</span>
        <input
          size={9}
          placeholder="4-9"
          value={typed}
          aria-invalid={!isGood}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="refusal" aria-live="polite">
        {!isGood && t("embed-bad-loop", { last })}
      </p>
      {isGood && <CopyField name="share-html" value={snippet} rows={5} />}
    </>
  );
}
