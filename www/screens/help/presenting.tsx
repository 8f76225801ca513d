import "./help.css";
import type { VNode } from "preact";
import { PATTERN_TOUR } from "../../app/lesson";
import { DEFAULTS } from "../../app/settings";
import { change, notify } from "../../app/state";
import { startTour } from "../../app/tour";
import { sentences, t } from "../../locales";
import { Menu, MenuItem } from "../../ui/menu";
import { SettingToggle, Shown } from "../setting";

async function enterFullScreen(): Promise<void> {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    // A phone or tablet has no such command.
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

/** Stands in for the header. A clicker's Escape leaves full screen, but the mode stays until it is ended here. */
export function PresentingMenu(): VNode {
  return (
    <Menu label={t("presenting")} quiet>
      <SettingToggle name="bar" />
      <div class="menu-columns">
        <Shown />
      </div>
      <div class="menu-actions">
        <MenuItem label={t("tour-start")} onClick={() => startTour()} />
        <MenuItem label={t("tour-start-pattern")} onClick={() => startTour(PATTERN_TOUR[0])} />
        <MenuItem label={t("full-screen")} onClick={enterFullScreen} />
        <MenuItem label={t("stop-presenting")} onClick={stopPresenting} />
      </div>
    </Menu>
  );
}
