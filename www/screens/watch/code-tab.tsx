import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useFeed } from "../../app/feed";
import { stageAt } from "../../app/lesson";
import { kindOf } from "../../app/settings";
import { change } from "../../app/state";
import { t } from "../../locales";
import { solveAndHelpers } from "../../panels/code/listing";
import { ListingView } from "../../panels/code/listing-view";
import { say } from "../../problems/narration";
import { Button } from "../../ui/button";
import { Memo } from "../../ui/memo";
import { Menu } from "../../ui/menu";
import { SettingOptions } from "../setting";

export function CodeTab(): VNode {
  const { paced, problem, settings } = useFeed();
  const [shown, { lang, tour }, { frame, climb }] = [problem.value, settings.value, paced.tabs.value];
  const readsUndo = stageAt(tour)?.readsUndo;
  const lines = useMemo(() => {
    const all = shown.listing(lang);
    return all && readsUndo ? solveAndHelpers(all) : all;
  }, [shown]);
  const language = t(`lang-${lang}`);
  const tools = (): VNode => (
    <div class="tab-tools">
      <Menu label={language} purpose={t("lang")}>
        <SettingOptions name="lang" list of={kindOf(settings.value).languages} />
        {shown.canCount && <SettingOptions name="program" of={["boards", "count"]} />}
      </Menu>
    </div>
  );
  return (
    <>
      <Memo on={[shown]} draw={tools} />
      {lines ? (
        <ListingView
          lines={lines}
          label={t("tab-code")}
          event={frame.event}
          isClimbing={!!climb}
          fits={readsUndo ? "all" : "function"}
          showMistake
        />
      ) : (
        <div class="tab-note">
          <p>{say(shown, "no-listing", { language })}</p>
          <Button onClick={() => change({ lang: "python" })}>{t("show-python")}</Button>
        </div>
      )}
    </>
  );
}
