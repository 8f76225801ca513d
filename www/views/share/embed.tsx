import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeLink } from "../../link";
import { KEYS } from "../../settings";
import { run, settings } from "../../state";
import { text } from "../../text";
import { PanelChoice } from "../parts/panel-choice";
import { addressOf, CopyField } from "./copy-field";

const words = text.share;

export function Embed(): VNode {
  const [panels, setPanels] = useState(settings.value.panels);
  const [typed, setTyped] = useState(KEYS.loop.write(settings.value.loop));
  const [step] = useState(run.value.wantedStep.peek());
  const last = run.value.end.value?.steps;
  const range = typed.trim().replace(/\s*[-–]\s*/, "-");
  const loop = KEYS.loop.read(range) ?? undefined;
  const isGood = loop ? loop[0] < loop[1] && loop[1] <= (last ?? loop[1]) : range === "";
  const address = addressOf(writeLink({ settings: { ...settings.value, mode: "embed", panels, loop }, step }));
  const source = address.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const title = `${text.app.name}: ${words.heading(settings.value)}`;
  const snippet = `<iframe src="${source}" title="${title}" width="960" height="600" style="max-width:100%;border:0"></iframe>`;
  return (
    <>
      <PanelChoice panels={panels} onChange={setPanels} />
      <label class="share-row">
        <span>{words.loop}</span>
        <input
          size={9}
          placeholder="4-9"
          value={typed}
          aria-invalid={!isGood}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <p class="share-refusal" aria-live="polite">
        {!isGood && words.badLoop(last)}
      </p>
      {isGood && <CopyField label={words.snippet} value={snippet} rows={5} />}
    </>
  );
}
