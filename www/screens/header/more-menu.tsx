// What is seldom needed: the lessons, help, presenting, the language and the colours.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PATTERN_TOUR } from "../../app/lesson";
import { locale } from "../../app/locale";
import { chooseLocale, settings } from "../../app/state";
import { startTour } from "../../app/tour";
import { LOCALES, t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import { Menu, MenuItem, Options } from "../../ui/menu";
import { KeysAndIdeas } from "../help";
import { startPresenting } from "../help/presenting";
import { SettingOptions, Shown } from "../setting";
import { ClearWork } from "./clear-work";

export function MoreMenu(): VNode {
  const [explaining, setExplaining] = useState(false);
  const [clearing, setClearing] = useState(false);
  return (
    <>
      <Menu label={t("more")} icon="more" quiet>
        <div class="menu-actions list">
          <MenuItem label={t("present")} onClick={startPresenting} />
          <MenuItem label={t("tour-start")} onClick={() => startTour()} />
          <MenuItem label={t("tour-start-pattern")} onClick={() => startTour(PATTERN_TOUR[0])} />
          <MenuItem label={t("help-ideas")} onClick={() => setExplaining(true)} />
          <MenuItem label={t("clear-work")} onClick={() => setClearing(true)} />
        </div>
        <Options id="locale" of={LOCALES} value={locale.value} onChoose={chooseLocale} />
        <SettingOptions name="theme" of={["auto", "light", "dark"]} />
        {settings.value.view === "watch" && (
          <details class="menu-columns">
            <summary>{t("show-or-hide")}</summary>
            <Shown />
          </details>
        )}
      </Menu>
      {clearing && <ClearWork onClose={() => setClearing(false)} />}
      {explaining && (
        <Dialog title={t("help-ideas")} onClose={() => setExplaining(false)}>
          <KeysAndIdeas />
        </Dialog>
      )}
    </>
  );
}
