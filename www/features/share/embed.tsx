// The content of the Embed dialog: the choices for an embed, and the HTML of its `iframe`.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { canPlay } from "../../app/embed";
import { layoutOf } from "../../app/layout";
import { writeLink } from "../../app/link";
import { SCREEN_KEYS } from "../../app/settings";
import { problem, run, settings } from "../../app/state";
import { t } from "../../locales";
import { halfWidth } from "../../problems/keys";
import { titleOf } from "../../problems/narration";
import { PanelChoice } from "../../watch/setting";
import { CopyField } from "./copy-field";
import { addressOf, embedOf, frameOf } from "./links";

const quoted = (text: string): string => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

export function Embed(): VNode {
  const [panels, setPanels] = useState(settings.value.panels);
  const plays = canPlay(settings.value);
  const [typed, setTyped] = useState(plays ? SCREEN_KEYS.loop.write(settings.value.loop) : "");
  const [step] = useState(run.wantedStep.peek());
  const last = run.end.value?.steps;
  const range = halfWidth(typed)
    .trim()
    .replace(/\s*[-–—~到至]+\s*/, "-");
  const loop = SCREEN_KEYS.loop.read(range) ?? undefined;
  const isGood = loop ? loop[0] < loop[1] && loop[1] <= (last ?? loop[1]) : range === "";
  const place = embedOf({ settings: { ...settings.value, panels, loop }, step });
  const [source, title] = [addressOf(writeLink(place)), t("embed-title", { title: titleOf(problem.value) })].map(
    quoted,
  );
  const [width, height] = frameOf(place.settings);
  const snippet = `<iframe src=${source} title=${title} width="${width}" height="${height}" style="max-width:100%;border:0"></iframe>`;
  return (
    <>
      {settings.value.view === "watch" && <PanelChoice panels={layoutOf(place.settings).panels} onChange={setPanels} />}
      {plays && (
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
      )}
      <p class="refusal" aria-live="polite">
        {!isGood && t("embed-bad-loop", { last })}
      </p>
      {isGood && <CopyField name="share-html" value={snippet} rows={5} />}
    </>
  );
}
