import "./controls.css";
import type { VNode } from "preact";
import { player } from "../../player";
import { SPEEDS } from "../../settings";
import { change, playing, settings } from "../../state";
import { text } from "../../text";
import { StopChoice } from "../header/method-menu";
import { Icon, IconButton } from "../parts/icon";
import { Choice, Menu, Toggle } from "../parts/menu";
import { GoTo } from "./go-to";
import { Slider } from "./slider";

const words = text.controls;

export function Controls(): VNode {
  const { detail, speed, vote } = settings.value;
  return (
    <section class="controls" aria-label={words.label}>
      <div class="transport">
        <IconButton name="start" label={words.start} onClick={player.start} />
        <button type="button" onClick={player.back}>
          <Icon name="back" />
          {words.back}
        </button>
        <button type="button" class="primary" onClick={player.step}>
          {words.step}
          <Icon name="step" />
        </button>
        <button type="button" class="play" onClick={player.toggle}>
          {playing.value ? words.pause : words.play}
        </button>
        <IconButton name="over" label={words.over} onClick={player.over} />
        <button type="button" class="next-solution" onClick={player.nextSolution}>
          {words.nextSolution}
        </button>
        <IconButton name="end" label={words.end} onClick={player.end} />
      </div>
      <Slider />
      <div class="options">
        <Menu label={words.details[detail]} purpose={words.detail} opens="up">
          <Choice
            label={words.detail}
            options={["tests", "moves"] as const}
            value={detail}
            name={(option) => words.details[option]}
            onChoose={(detail) => change({ detail })}
          />
          <StopChoice />
          <Toggle label={words.vote} value={vote} onChange={(vote) => change({ vote })} />
          <GoTo what="step" />
          <GoTo what="solution" />
          <button type="button" onClick={player.previousSolution}>
            {words.previousSolution}
          </button>
        </Menu>
        <Menu label={words.speedShort(speed)} purpose={words.speed} opens="up">
          <Choice
            label={words.speed}
            look="list"
            options={SPEEDS}
            value={speed}
            name={words.speedLong}
            onChoose={(speed) => change({ speed })}
          />
        </Menu>
      </div>
    </section>
  );
}
