// What is seldom needed: what to show, help, and the exports.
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
import { SettingOptions, SettingToggle, Shown } from "../setting";
import { type SlideFormat, SlidesDialog } from "../slides";
import { ClearWork } from "./clear-work";
import { Exports } from "./exports";

export function MoreMenu(): VNode {
  const [explaining, setExplaining] = useState(false);
  const [clearing, setClearing] = useState(false);
  const [slides, setSlides] = useState<SlideFormat>();
  const { problem, view } = settings.value;
  return (
    <>
      <Menu label={t("more")}>
        <div class="menu-columns wrap more">
          <div>
            <div class="menu-actions">
              <MenuItem label={t("tour-start")} onClick={() => startTour()} />
              <MenuItem label={t("tour-start-pattern")} onClick={() => startTour(PATTERN_TOUR[0])} />
              <MenuItem label={t("help-ideas")} onClick={() => setExplaining(true)} />
              <MenuItem label={t("present")} onClick={startPresenting} />
              <MenuItem label={t("clear-work")} onClick={() => setClearing(true)} />
            </div>
            <Options id="locale" of={LOCALES} value={locale.value} onChoose={chooseLocale} />
            <SettingOptions name="theme" of={["auto", "light", "dark"]} />
            <fieldset class="choice">
              <legend class="heading">{t("panel-tree")}</legend>
              <SettingToggle name="boards" />
              {problem === "queens" && <SettingToggle name="ghosts" />}
              <SettingToggle name="unfold" />
            </fieldset>
          </div>
          {view === "watch" && <Shown />}
          <Exports onSlides={setSlides} />
        </div>
      </Menu>
      {slides && <SlidesDialog format={slides} onClose={() => setSlides(undefined)} />}
      {clearing && <ClearWork onClose={() => setClearing(false)} />}
      {explaining && (
        <Dialog title={t("help-ideas")} onClose={() => setExplaining(false)}>
          <KeysAndIdeas />
        </Dialog>
      )}
    </>
  );
}
