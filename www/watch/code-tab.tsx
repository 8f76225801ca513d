import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { guideOf } from "../app/features";
import { useFeed } from "../app/feed";
import { kindOf } from "../app/settings";
import { change } from "../app/state";
import { t } from "../locales";
import { solveAndHelpers, sourceOf } from "../panels/code/listing";
import { ListingView } from "../panels/code/listing-view";
import { problemText } from "../problems/narration";
import { Button } from "../ui/button";
import { Menu } from "../ui/menu";
import { SettingOptions } from "./setting";
import { slot } from "./slot";

export function CodeTab(): VNode {
  const { paced, problem, settings } = useFeed();
  const [shown, { lang }, { frame, climb }] = [problem.value, settings.value, paced.tabs.value];
  const showsUndo = guideOf(settings.value)?.showsUndo;
  const lines = useMemo(() => {
    const all = shown.listing(lang);
    return all && showsUndo ? solveAndHelpers(all) : all;
  }, [shown]);
  const language = t(`lang-${lang}`);
  const source = (): string => `${shown.listing(lang)?.map(sourceOf).join("\n")}\n`;
  return (
    <>
      <div class="tab-tools">
        <Menu label={language} purpose={t("lang")}>
          <SettingOptions name="lang" list of={kindOf(settings.value).languages} />
          {shown.canCount && <SettingOptions name="program" of={["boards", "count"]} />}
        </Menu>
      </div>
      {lines ? (
        <ListingView
          lines={lines}
          label={t("tab-code")}
          event={frame.event}
          isClimbing={!!climb}
          fits={showsUndo ? "all" : "function"}
          showMistake
        />
      ) : (
        <div class="tab-note">
          <p>{problemText(shown, "no-listing", { language })}</p>
          <Button onClick={() => change({ lang: "python" })}>{t("show-python")}</Button>
        </div>
      )}
      {lines && <div class="listing-tools">{slot("listingTools", { source })}</div>}
    </>
  );
}
