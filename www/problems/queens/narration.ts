// The arguments of the queens' messages.
import type { Call, Clash, QueensFacts, QueensRejection, SearchEvent, Snapshot, Square } from "../../engine/core";
import { type Args, commas, list, sentences, t } from "../../locales";
import type { CallSite, CallWords } from "../../panels/stack";
import type { BookSettings } from "../problem";
import type { QueensSettings } from "./keys";
import { writeMask } from "./masks";
import { METHODS } from "./methods";
import type { BoardNotation } from "./notation";

export function clashArgs(
  { queens, line }: Clash,
  notation: BoardNotation,
): Record<"first" | "second" | "line", string> {
  return { first: notation.square(queens[0]), second: notation.square(queens[1]), line: notation.lineName(line) };
}

export const clashing = ([first, ...others]: Clash[], notation: BoardNotation): string =>
  sentences(first && t("queens-clash", clashArgs(first, notation)), others.length > 0 && t("queens-more-clashes"));

export function explain({ blocked, attackers }: QueensRejection, notation: BoardNotation): string {
  const [first, ...others] = attackers.map(({ row, col, line }) => ({
    at: notation.square([row, col]),
    line: notation.lineName(line),
  }));
  if (!first) return t(blocked ? "queens-blocked" : "queens-wrongly-marked");
  const more = list(others.map((queen) => t("queens-attacker", queen)));
  return sentences(blocked && t("queens-blocked"), t("queens-attack", { ...first, others: others.length, more }));
}

export function stepArgs(
  settings: QueensSettings,
  notation: BoardNotation,
  frame: Snapshot<SearchEvent>,
  facts?: QueensFacts,
): Args {
  const { n, method, mistake } = settings;
  const { event, chosen, returned } = frame;
  switch (event?.kind) {
    case "reject": {
      const attackers = commas(event.attackers.map(({ row, col }) => notation.square([row, col]))) || undefined;
      return { blocked: event.blocked, attackers };
    }
    case "undo": {
      // `known` says how the sentence refers to the returning call. These searches pass it no line that would name it.
      const chooses = METHODS[method].choosesLine;
      const known = mistake === "cells" || (chooses && returned?.level === n) ? "last" : chooses ? "line" : "call";
      return { known };
    }
    case "solution":
      return { options: notation.vector(chosen).slice(1, -1) };
    case "fail":
      if (event.cause === "clash") return { cause: event.cause, ...clashArgs(event, notation) };
      return { cause: event.cause, level: notation.line("row" in event ? event.row : event.col) };
    case "fault":
      return { index: event.index };
    default:
      return { room: facts?.room };
  }
}

export function callWords(
  { n, method, mistake, program }: QueensSettings & BookSettings,
  notation: BoardNotation,
  { level, choice, arguments: masks }: CallSite,
  caller?: Call,
): CallWords {
  const { base, chess } = notation;
  const [line, variable] = notation.variables;
  if (mistake === "cells") {
    const cellOf = (square: Square | undefined): number => (square ? square[0] * n + square[1] : -1) + base;
    return { name: `solve(${cellOf(caller?.choice) + 1})`, variable: "cell", value: choice && String(cellOf(choice)) };
  }
  const option = choice && notation.split(choice)[1];
  const passed = method === "bitmask" ? (masks?.map((mask) => writeMask(mask, n)) ?? ["…"]) : [];
  const name = METHODS[method].choosesLine
    ? `solve()${level < n ? ` ${line} = ${level + base}` : ""}`
    : `solve(${[level + base, ...passed].join(", ")})`;
  // The program counts in numbers, whatever the board is labelled with.
  const aside = chess && level < n ? t("queens-level", { by: notation.lines, level: notation.line(level) }) : undefined;
  if (option === undefined) return { name, aside };
  // The program that only counts with masks has no variable for the column, so the frame shows `bit`.
  if (method === "bitmask" && program === "count") return { name, aside, variable: "bit", value: `1<<${option}` };
  return { name, aside, variable, value: `${option + base}${chess ? ` (${notation.option(option)})` : ""}` };
}
