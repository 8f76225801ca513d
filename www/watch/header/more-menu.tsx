// The More menu holds what is seldom needed: presenting, the features' items, help, the language and the colours.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { locale } from "../../app/locale";
import { chooseLocale, settings } from "../../app/state";
import { LOCALES, t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import { Menu, MenuItem, Options } from "../../ui/menu";
import { SettingOptions, VisibilityChoices } from "../setting";
import { slot } from "../slot";
import { ClearWork } from "./clear-work";
import { KeysAndIdeas } from "./help";
import { startPresenting } from "./presenting";

export function MoreMenu(): VNode {
  const [explaining, setExplaining] = useState(false);
  const [clearing, setClearing] = useState(false);
  return (
    <>
      <Menu label={t("more")} icon="more" quiet>
        <div class="menu-actions list">
          <MenuItem label={t("present")} onClick={startPresenting} />
          {slot("moreMenu", {})}
          <MenuItem label={t("help-ideas")} onClick={() => setExplaining(true)} />
          <MenuItem label={t("clear-work")} onClick={() => setClearing(true)} />
        </div>
        <Options id="locale" of={LOCALES} value={locale.value} onChoose={chooseLocale} />
        <SettingOptions name="theme" of={["auto", "light", "dark"]} />
        {settings.value.view === "watch" && (
          <details class="menu-columns">
            <summary>{t("show-or-hide")}</summary>
            <VisibilityChoices />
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
