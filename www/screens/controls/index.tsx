import "./controls.css";
import type { VNode } from "preact";
import { player } from "../../app/player";
import { SPEEDS } from "../../app/settings";
import { goToSolution, goToStep, playing, settings } from "../../app/state";
import { t } from "../../locales";
import { STOPS } from "../../problems/keys";
import { Button, Icon, IconButton } from "../../ui/button";
import { Menu } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";
import { GoTo } from "./go-to";
import { Slider } from "./slider";

export function Controls(): VNode {
  const { detail, speed } = settings.value;
  return (
    <section class="controls" aria-label={t("playback")}>
      <div class="transport">
        <IconButton name="start" label={t("start")} onClick={player.start} />
        <Button onClick={player.back}>
          <Icon name="back" />
          {t("back")}
        </Button>
        <Button class="primary" onClick={player.step}>
          {t("step")}
          <Icon name="step" />
        </Button>
        <Button class="play" onClick={player.toggle}>
          {t(playing.value ? "pause" : "play")}
        </Button>
        <IconButton name="over" label={t("step-over")} onClick={player.over} />
        <Button class="next-solution" onClick={player.nextSolution}>
          {t("next-solution")}
        </Button>
        <IconButton name="end" label={t("end")} onClick={player.end} />
      </div>
      <Slider />
      <div class="options">
        <Menu label={t(`detail-${detail}`)} purpose={t("detail")} opens="up">
          <SettingOptions name="detail" of={["tests", "moves"]} />
          <SettingOptions name="stop" of={STOPS} />
          <SettingToggle name="vote" />
          <GoTo what="step" onGo={goToStep} />
          <GoTo what="solution" onGo={goToSolution} />
          <Button onClick={player.previousSolution}>{t("previous-solution")}</Button>
        </Menu>
        <Menu label={t("speed.short", { speed })} purpose={t("speed")} opens="up">
          <SettingOptions name="speed" list of={SPEEDS} />
        </Menu>
      </div>
    </section>
  );
}
