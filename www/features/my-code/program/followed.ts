// Works out the sentences and the playback for a pasted trace or a Python run. This module draws nothing.

import { DEFAULTS, type Settings } from "../../../app/settings";
import { settings } from "../../../app/state";
import type { Attacker, BlamedMove, Replay, Square } from "../../../engine/core";
import { list, type SentenceParts, sentenceOf, sentences, t } from "../../../locales";
import { type BoardNotation, notationOf } from "../../../problems/queens/notation";
import type { MarkedPaste } from "../../practise";
import { outOf, readingOf, searchWith } from "../../practise";
import { LIMITS, type Variables } from "../python/recording";
import type { ProgramVerdict, Trial, Trials } from "./trials";

/** Several classic bugs still give the right answer at this size. */
const FORGIVING_SIZE = 4;

export interface Playable {
  replay: Replay;
  /** The board and the notation to draw it in. */
  settings: Settings;
  /** The name of the program's recursive function. */
  name: string;
  /** The step at which the playback opens. */
  opensAt: number;
  /** Whether the right search is shown together with the student's. */
  compared: boolean;
}

export interface RunReport {
  parts: SentenceParts;
  /** The values of the sentence's `data-verdict` and `data-square` attributes. */
  facts: { verdict: ProgramVerdict; square?: string | undefined };
  /** How the text was read. */
  reading: string;
  assumed: { n?: number; base?: number; by?: string; stop?: string; entry?: string };
  playable?: Playable | undefined;
  /** Returns the line of the text that a step comes from, and the program's variables at that step. */
  at(step: number): { line?: number | null | undefined; variables?: Variables | undefined; isFatal?: boolean };
}

function playableOf(replay: Replay, own: Partial<Settings>, name: string, atEnd: boolean): Playable {
  const { theme, crosses, boards, unfold } = settings.value;
  const { n, by, fault, script, right } = replay;
  return {
    replay,
    settings: { ...DEFAULTS, theme, crosses, boards, unfold, ...own, n, by },
    name,
    opensAt: atEnd ? script.length : (fault?.step ?? 0),
    compared: !atEnd && !!fault && right.length > 0,
  };
}

/** Says why a square is not safe: `attacker` attacks it, or it is blocked if there is no attacker. */
export const attackOn = (attacker: Attacker | undefined, notation: BoardNotation): string =>
  attacker
    ? t("trace-attack", { at: notation.square([attacker.row, attacker.col]), line: notation.lineName(attacker.line) })
    : t("queens-blocked");

function differenceOf(
  { cause, square, attacker, rejected, pattern }: BlamedMove,
  { settings }: Playable,
): SentenceParts {
  const notation = notationOf(settings);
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
  const playable = playableOf(replay, search, "solve", false);
  const differs = fault && differenceOf(fault, playable);
  return {
    parts: differs ?? sentenceOf("solution", "trace-right", { placed, solutions, stop }),
    facts: { verdict: fault ? "differs" : "right", square: fault?.square.join(".") },
    reading: sentences(
      readingOf(replay, chosen),
      fault && t("trace-on-line", { line: fault.line }),
      fault && marks && t("hand-score", { ...marks, total: outOf(marks) }),
    ),
    assumed: { n, base: search.base, by, stop },
    playable,
    at: (step) => ({ line: step === fault?.step ? fault.line : lines[step - 1] }),
  };
}

/** Returns one sentence about what the program printed or returned. */
function answerOf({ judged, recording: { n } }: Trial): string {
  if (!judged) return t("program-no-size");
  const { output, answer, fromReturned } = judged;
  const { boards, of } = output.kind === "some" ? output : { boards: undefined, of: undefined };
  return t("program-answer", { kind: output.kind, answer, gives: fromReturned, boards, of, n });
}

/** Returns the square of the first placement that is off the board, if there is one. */
function offBoardOf({ judged, recording: { search } }: Trial): Square | undefined {
  const [kind, level = 0, value = 0] = search?.moves[(judged?.offBoard ?? 0) - 1] ?? [];
  return kind && (search?.by === "column" ? [value, level] : [level, value]);
}

function verdictOf({ shown, failsAt, rightAt }: Trials, playable: Playable | undefined): SentenceParts {
  const { recording, judged, verdict } = shown;
  const { end, n, nFrom, search, again } = recording;
  const hasBoard = !!playable && (!search?.cut || playable.replay.script.length < search.moves.length);
  // The replay leaves out the rejections that an endless loop repeats. So if the replay has every recorded move and no
  // fault, the program was only slow.
  const isOnlyLong =
    search?.cut && !playable?.replay.fault && search.moves.length <= (playable?.replay.script.length ?? 0);
  if (end.kind === "stopped" && end.limit === "seconds" && isOnlyLong) {
    return sentenceOf("undo", "program-too-slow", { ...end, most: LIMITS.seconds });
  }
  if (end.kind === "stopped")
    return sentenceOf("fail", "program-endless", { ...end, most: LIMITS[end.limit], hasBoard });
  const crashed = (at: { line: number | null; error: string }): SentenceParts =>
    sentenceOf("fail", "program-crashed", {
      ...at,
      hasBoard,
      parses: !/^(Syntax|Indentation|Tab)Error/.test(at.error),
    });
  if (end.kind === "crashed" && end.module) return sentenceOf("undo", "program-no-module", end);
  if (end.kind === "crashed") return crashed(end);
  if (end.kind === "declined") {
    return verdict === "crashed" ? crashed(end) : sentenceOf("undo", "program-declined", end);
  }
  const [fault, answer] = [judged?.replay?.fault, answerOf(shown)];
  const also = rightAt.length > 0 && t("program-also-right", { sizes: list(rightAt.map(String)) });
  const off = offBoardOf(shown);
  const differs =
    playable &&
    (fault
      ? differenceOf(fault, playable)
      : off && sentenceOf("fail", "program-off-board", { at: notationOf(playable.settings).square(off) }));
  if (verdict === "differs" && differs) {
    return {
      ...differs,
      rest: sentences(differs.rest, failsAt !== undefined && t("program-fails-at", { n, failsAt })),
    };
  }
  if (verdict === "wrong-output") return { tone: "fail", lead: t("program-wrong-output"), rest: answer };
  const caveat = again && t("program-again", { n });
  if (verdict === "right") {
    // One board from a search for all of them may be meant, or may be all that it kept.
    const isPartial = judged?.output.kind === "some" && judged.replay?.stop === "all";
    const isSure = judged?.answer === "right" && !again && !isPartial;
    const fixed = nFrom === "constant" ? n : undefined;
    const advice = isSure && fixed === FORGIVING_SIZE && t("program-try-sizes");
    const rest = sentences(caveat || answer, isSure && also, advice);
    return { tone: isSure ? "solution" : "undo", lead: t("program-right", { isSure, fixed }), rest };
  }
  const [tone, grade] = [judged?.answer === "wrong" ? "fail" : "undo", { answer: !again && judged?.answer }];
  const output = caveat || sentences(answer, judged?.answer === "right" && also);
  return differs
    ? { tone, lead: t("program-own-way", grade), rest: sentences(output, differs.lead, t("program-may-be-meant")) }
    : { tone, lead: t("program-unfollowed", grade), rest: output };
}

export function reportOnProgram(trials: Trials): RunReport {
  const { shown, passedAt } = trials;
  const { recording, judged, verdict } = shown;
  const { n, nFrom, nLine, entry, search, end } = recording;
  const replay = judged?.replay;
  const hasEnded = verdict === "crashed" || verdict === "endless";
  const playable =
    replay && search && replay.script.length > 0
      ? playableOf(replay, { base: search.base }, search.name, hasEnded || (!replay.fault && !!judged.offBoard))
      : undefined;
  // A search that skips every square has no step to play, but the sentence must still name its first difference.
  const named =
    playable ?? (replay?.fault && search ? playableOf(replay, { base: search.base }, "", false) : undefined);
  const { tone, lead, rest } = verdictOf(trials, hasEnded ? playable : named);
  const blamed = verdict === "differs" ? (replay?.fault?.square ?? offBoardOf(shown)) : undefined;
  const earlier = hasEnded && playable && replay?.fault && t("program-earlier");
  // The board of a program that fills its last row or column first is drawn flipped. This converts a coordinate back to
  // the program's own numbering.
  const turned = (index: number, axis: number): number =>
    search?.flipped && axis === Number(search.by === "column") ? (n ?? 0) - 1 - index : index;
  return {
    parts: {
      tone,
      lead: passedAt === undefined ? lead : t("program-at-size", { n, lead }),
      rest: sentences(rest, earlier),
    },
    facts: { verdict, square: blamed?.map(turned).join(".") },
    reading: sentences(
      n !== null && t("program-size", { n, from: nFrom, line: nLine, entry }),
      passedAt !== undefined && t("program-passed", { passedAt }),
      search && replay
        ? t("program-reading", {
            ...search,
            order: replay.order,
            stop: replay.solutions || hasEnded || replay.stop === "first" ? replay.stop : undefined,
          })
        : undefined,
      search?.cut && t("program-cut", LIMITS),
      search?.flipped && t("program-flipped", { by: search.by }),
    ),
    assumed: { n: passedAt ?? n ?? undefined, by: search?.by, stop: replay?.stop, entry: entry ?? undefined },
    playable: playable ?? (hasEnded ? undefined : named),
    at(step) {
      if (end.kind !== "finished" && step === (playable?.replay.script.length ?? 0)) {
        return { line: end.line, variables: "variables" in end ? end.variables : undefined, isFatal: true };
      }
      const [, , , line, variables = -1] = search?.moves[(replay?.lines[step - 1] ?? 0) - 1] ?? [];
      return { line, variables: search?.variables[variables] };
    },
  };
}
