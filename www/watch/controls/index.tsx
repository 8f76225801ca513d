// The playback bar: Back, Step, Play with its menu, and the slider.
import "./controls.css";
import type { ComponentChildren, VNode } from "preact";
import { player } from "../../app/player";
import { DETAILS, SPEEDS } from "../../app/settings";
import { change, goToSolution, goToStep, playing, settings } from "../../app/state";
import { t } from "../../locales";
import { Button, Icon, IconButton } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";
import { GoTo } from "./go-to";
import { PositionLabel } from "./position";
import { Slider } from "./slider";

function PlaybackMenu(): VNode {
  return (
    <Menu label={t("playback-menu")} icon="up" opens="up">
      <div class="menu-columns wrap">
        <div>
          <SettingOptions name="speed" list of={SPEEDS} />
        </div>
        <div>
          <div class="menu-actions jumps">
            <MenuItem label={t("start")} onClick={player.start} />
            <MenuItem label={t("end")} onClick={player.end} />
            <Button onClick={player.previousSolution}>{t("previous-solution")}</Button>
            <Button onClick={player.nextSolution}>{t("next-solution")}</Button>
            <Button onClick={player.over}>{t("step-over")}</Button>
          </div>
          <GoTo what="step" onGo={goToStep} />
          <GoTo what="solution" onGo={goToSolution} />
          <SettingOptions name="detail" of={DETAILS} />
          <SettingToggle name="vote" />
        </div>
      </div>
    </Menu>
  );
}

/** `children` are more buttons, which are shown after the timeline. */
export function Controls({ children }: { children?: ComponentChildren }): VNode {
  const { loop } = settings.value;
  return (
    <section class="controls" aria-label={t("playback")}>
      <div class="transport">
        <IconButton name="back" label={t("back")} onClick={player.back} />
        <Button class="primary step" onClick={player.step}>
          {t("step")}
          <Icon name="step" />
        </Button>
        <div class="split">
          <Button class="play" onClick={player.toggle}>
            {t(playing.value ? "pause" : "play")}
          </Button>
          <PlaybackMenu />
        </div>
      </div>
      <div class="timeline">
        <Slider />
        <PositionLabel />
        {loop && (
          <Button title={t("loop.end")} onClick={() => change({ loop: undefined })}>
            {t("loop", { from: loop[0], to: loop[1] })}
            <Icon name="close" />
          </Button>
        )}
      </div>
      {children}
    </section>
  );
}
