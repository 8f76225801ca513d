import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useInTurn } from "../../hurry";
import { LANGUAGES, listing } from "../../listings";
import { change, run, settings } from "../../state";
import { text } from "../../text";
import { Choice, Menu } from "../parts/menu";
import { ListingView } from "./listing";

const program = computed(() =>
  listing(settings.value.lang, { ...settings.value, countOnly: settings.value.program === "count" }),
);

export function CodeTab(): VNode {
  const { lang, method, mistake } = settings.value;
  const language = text.watch.languages[lang];
  const { event } = useInTurn("tabs", run.value.scene).frame;
  return (
    <>
      <div class="tab-tools">
        <Menu label={language} purpose={text.watch.language} opens="up">
          <Choice
            label={text.watch.language}
            look="list"
            options={LANGUAGES}
            value={lang}
            name={(option) => text.watch.languages[option]}
            onChoose={(lang) => change({ lang })}
          />
          {method === "arrays" && !mistake && (
            <Choice
              label={text.watch.program}
              options={["boards", "count"] as const}
              value={settings.value.program}
              name={(option) => text.watch.programs[option]}
              onChoose={(program) => change({ program })}
            />
          )}
        </Menu>
      </div>
      {program.value ? (
        <ListingView listing={program.value} label={text.watch.code} event={event} showMistake />
      ) : (
        <div class="tab-note">
          <p>{text.watch.noListing(language)}</p>
          <button type="button" onClick={() => change({ lang: "python" })}>
            {text.watch.showPython}
          </button>
        </div>
      )}
    </>
  );
}
