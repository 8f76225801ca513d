// Works out the sentences and the playback for a pasted trace. This module draws nothing.

import { DEFAULTS, type Settings } from "../../../app/settings";
import { settings } from "../../../app/state";
import type { Attacker, BlamedMove, Replay } from "../../../engine/core";
import { type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { type BoardNotation, notationOf } from "../../../problems/queens/notation";
import type { MarkedPaste } from "../../practise";
import { outOf, readingOf, searchWith } from "../../practise";

export interface TracePlayback {
  replay: Replay;
  /** The board and the notation to draw it in. */
  settings: Settings;
  /** The step at which the playback opens. */
  opensAt: number;
  /** Whether the right search is shown together with the student's. */
  compared: boolean;
}

export interface RunReport {
  parts: SentenceParts;
  /** The value of the sentence's `data-square` attribute. */
  facts: { square?: string | undefined };
  /** How the text was read. */
  reading: string;
  assumed: { n?: number; base?: number; by?: string; stop?: string };
  playable: TracePlayback;
  /** Returns the line of the text that a step comes from. */
  lineAt(step: number): number | undefined;
}

function playbackOf(replay: Replay, own: Partial<Settings>): TracePlayback {
  const { theme, crosses, boards, unfold } = settings.value;
  const { n, by, fault, right } = replay;
  return {
    replay,
    settings: { ...DEFAULTS, theme, crosses, boards, unfold, ...own, n, by },
    opensAt: fault?.step ?? 0,
    compared: !!fault && right.length > 0,
  };
}

/** Says why a square is not safe: `attacker` attacks it, or it is blocked if there is no attacker. */
export const attackOn = (attacker: Attacker | undefined, notation: BoardNotation): string =>
  attacker
    ? t("trace-attack", { at: notation.square([attacker.row, attacker.col]), line: notation.lineName(attacker.line) })
    : t("queens-blocked");

export function differenceOf(
  { cause, square, attacker, rejected, pattern }: BlamedMove,
  notation: BoardNotation,
): SentenceParts {
  const args = { at: notation.square(square), by: notation.lines };
  const { lead, rest } = sentenceOf("fail", `trace-${cause}`, { ...args, rejected });
  const line = pattern?.code === "one-line" ? notation.lineName(pattern.line) : undefined;
  return {
    tone: "fail",
    lead,
    rest: sentences(
      cause === "attacked" && attackOn(attacker, notation),
      rest,
      pattern && t(`trace-pattern-${pattern.code}`, { ...args, line }),
    ),
  };
}

export function reportOnTrace({ content, chosen }: MarkedPaste): RunReport | undefined {
  if (content.kind !== "trace") return undefined;
  const [{ replay, marks }, search] = [content.trace, searchWith(chosen)];
  const { n, by, stop, fault, lines, placed, solutions } = replay;
  const playable = playbackOf(replay, search);
  const differs = fault && differenceOf(fault, notationOf(playable.settings));
  return {
    parts: differs ?? sentenceOf("solution", "trace-right", { placed, solutions, stop }),
    facts: { square: fault?.square.join(".") },
    reading: sentences(
      readingOf(replay, chosen),
      fault && t("trace-on-line", { line: fault.line }),
      fault && marks && t("hand-score", { ...marks, total: outOf(marks) }),
    ),
    assumed: { n, base: search.base, by, stop },
    playable,
    lineAt: (step) => (step === fault?.step ? fault.line : lines[step - 1]),
  };
}
