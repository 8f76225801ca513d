import type { VNode } from "preact";
import { DEFAULTS } from "../../app/settings";
import { change, notify } from "../../app/state";
import { sentences, t } from "../../locales";
import { Menu, MenuItem } from "../../ui/menu";
import { SettingToggle, VisibilityChoices } from "../setting";
import { slot } from "../slot";

async function enterFullScreen(): Promise<void> {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    // The advice names the browser's own command for full screen, which a phone or tablet does not have.
    notify(sentences(t("no-full-screen"), matchMedia("(hover: hover)").matches && t("no-full-screen.advice")));
  }
}

export function startPresenting(): void {
  change({ mode: "present" });
  void enterFullScreen();
}

function stopPresenting(): void {
  const { mode, bar, picture, crosses, panels } = DEFAULTS;
  change({ mode, bar, picture, crosses, panels });
  if (document.fullscreenElement) void document.exitFullscreen();
}

/**
 * The menu that replaces the header in a presentation. A clicker's Escape only leaves full
 * screen. This menu ends the mode.
 */
export function PresentingMenu(): VNode {
  return (
    <Menu label={t("presenting")} quiet>
      <SettingToggle name="bar" />
      <div class="menu-columns">
        <VisibilityChoices />
      </div>
      <div class="menu-actions">
        {slot("moreMenu", {})}
        <MenuItem label={t("full-screen")} onClick={enterFullScreen} />
        <MenuItem label={t("stop-presenting")} onClick={stopPresenting} />
      </div>
    </Menu>
  );
}
