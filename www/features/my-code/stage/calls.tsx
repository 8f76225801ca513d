// A program's call stack. Each call has a frame on its band, which follows the tree when that scrolls or is zoomed.
import type { VNode } from "preact";
import type { ProgramScene } from "../../../engine/core";
import { t } from "../../../locales";
import type { Bands } from "../../../panels/bands";
import { lettersIn } from "../../../ui/letters";
import { rem } from "../../../ui/use-size";
import { shortened } from "../verdict/wording";

const TWO_LINE_CELL = 50;
/** The width of a letter on one line, and the width that a frame needs beside its letters. */
const ONE_LINE = { letter: 6.6, margins: 30 };
/** The bands that lie this far outside the panel are not drawn. */
const MAX_HEIGHT = 1400;

/** A call is shortened until it fits at this width of a letter, which can still be read on a projector. */
const LEGIBLE_LETTER = 7.2;

/** Leaves out the last arguments of a call until it has at most so many letters. The first argument always stays. */
export function withFewerArguments(call: string, letters: number): string {
  const parts = call.split(", ");
  let text = call;
  for (let count = parts.length - 1; count > 0 && lettersIn(text) > letters; count--)
    text = `${parts.slice(0, count).join(", ").replace(/, …$/, "")}, …)`;
  return text;
}

const ARGUMENT = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\[[^\]]*]|\([^)]*\)|[^,])+/g;

const argumentsIn = (call: string): string[] =>
  (call.slice(call.indexOf("(") + 1, -1).match(ARGUMENT) ?? []).map((it) => it.trim());

/**
 * Writes a call without spaces, with the arguments of its `brief` form and all its numbers. The brief form leaves out a
 * number that equals the caller's, but a row says little without its column.
 */
export function withAllNumbers(call: string, brief: string): string {
  const kept = argumentsIn(brief);
  const parts = argumentsIn(call)
    .map((it) => (/^-?\d+$/.test(it) || kept.includes(it) ? it : "…"))
    .filter((it, at, all) => it !== "…" || all[at - 1] !== "…");
  return call.replace(/\(.*/s, () => `(${parts.join(",")})`);
}

interface CallsProps extends Bands {
  scene: ProgramScene;
  width: number;
  /** The band of a call that lies under the picture, and so has no room for a second line. */
  baseBand: number | undefined;
}

export function Calls({ scene: { frames, kind, returned }, top, cell, width, baseBand }: CallsProps): VNode {
  const running = frames.length - (kind === "return" ? 2 : 1);
  const room = (width - ONE_LINE.margins) / LEGIBLE_LETTER;
  const isTight = frames.some(({ call }) => lettersIn(call) > room);
  const numbersFit = isTight && frames.every(({ call, brief }) => lettersIn(withAllNumbers(call, brief)) <= room);
  return (
    <ol class="calls" aria-label={t("panel-stack")} style={{ "--cell": rem(cell) }}>
      {frames.map(({ call, brief, turn }, band) => {
        const y = top + band * cell;
        if (y < -cell || y > MAX_HEIGHT) return null;
        const [hasReturned, name] = [
          band > running,
          (numbersFit ? withAllNumbers(call, brief) : isTight ? withFewerArguments(brief, room) : call) ||
            t("calls-outer"),
        ];
        const isOneLine = cell < TWO_LINE_CELL || band === baseBand;
        const fits = (status: string): boolean =>
          !isOneLine || lettersIn(name + status) * ONE_LINE.letter + ONE_LINE.margins < width;
        // On one line there is often room for the loop's value, but not for its name.
        const loop = fits(turn) ? turn : turn.replace(/^.*? = /, "");
        const result = t("calls-returned", { value: shortened(returned, 14) || undefined });
        const status = !hasReturned ? loop : returned || fits(result) ? result : "";
        const look = `${hasReturned ? "returned" : band === running ? "top" : ""} ${isOneLine ? "one-line" : ""}`;
        return (
          <li
            key={band}
            class={`${look} ${band === baseBand ? "under" : ""}`}
            style={{ top: rem(y), "--letters": lettersIn(name), "--state-letters": lettersIn(status) }}
            title={call || name}
            aria-current={band === running || undefined}
          >
            <b>{name}</b> <span class="call-state">{status}</span>
          </li>
        );
      })}
    </ol>
  );
}
