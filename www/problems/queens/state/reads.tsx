// Draws the state of the methods that read the board, or a vector of its queens.
import type { VNode } from "preact";
import { t } from "../../../locales";
import { range } from "../../../ui/lists";
import type { QueensProps } from "../board/picture";

export function Slope({ scene, settings: { n }, notation }: QueensProps): VNode {
  const { event, chosen, choice } = scene.frame;
  const tested = event?.kind === "undo" ? undefined : choice;
  const choices = new Map([...chosen, ...(tested ? [tested] : [])].map(notation.split));
  const read = scene.facts.read.map((square) => notation.split(square)[0]);
  const lookOf = (line: number): string => {
    if (event?.kind === "reject" && line === read.at(-1)) return "clash marked";
    if (read.includes(line)) return "set marked";
    return tested && line === notation.split(tested)[0] ? "new" : choices.has(line) ? "set" : "";
  };
  const row = (name: string, look: string, cell: (line: number) => VNode): VNode => (
    <div class="picture-row">
      <code>{name}</code>
      <div class={`cells ${look}`} style={{ "--cells": n }}>
        {range(n).map(cell)}
      </div>
    </div>
  );
  return (
    <>
      <h2 class="heading">{t("state-reads")}</h2>
      {row(notation.variables[0], "indices", (line) => (
        <span key={line}>{line + notation.base}</span>
      ))}
      {row(`queens[${notation.variables[0]}]`, "", (line) => {
        const choice = choices.get(line);
        return (
          <span key={line} class={lookOf(line)}>
            {choice === undefined ? "" : choice + notation.base}
          </span>
        );
      })}
      <p>{tested ? t("state-slope", { count: read.length }) : t("state-no-test")}</p>
    </>
  );
}

const TICKS_PER_LINE = 40;

export function Scan({ scene: { facts, frame } }: QueensProps): VNode {
  const [{ read }, { event }] = [facts, frame];
  const isTest = event?.kind === "place" || (event?.kind === "reject" && !event.blocked);
  // There is one tick for each square that was read. When the ticks would overflow their box, they are drawn smaller.
  const across = Math.max(TICKS_PER_LINE, Math.ceil(Math.sqrt(read.length * 9)));
  const tick = (index: number): string => `M${index % across} ${Math.floor(index / across)}h.75v.75h-.75z`;
  return (
    <>
      <h2 class="heading">{t("state-reads")}</h2>
      <svg class="ticks" viewBox={`0 0 ${across} ${across / 9 + 1}`} aria-hidden="true">
        <path d={range(read.length).map(tick).join("")} />
        {event?.kind === "reject" && read.length > 0 && <path class="clash" d={tick(read.length - 1)} />}
      </svg>
      <p>{isTest ? t("state-scan", { count: read.length }) : t("state-no-test")}</p>
    </>
  );
}
