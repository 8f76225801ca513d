// The arguments of the queens' messages.
import type { Call, Clash, QueensFacts, QueensRejection, SearchEvent, Snapshot, Square } from "../../engine/core";
import { type Args, list, number, sentences, t } from "../../locales";
import type { Book } from "../problem";
import type { QueensSettings } from "./keys";
import { METHODS } from "./methods";
import type { Notation } from "./notation";

export function clashArgs({ queens, line }: Clash, notation: Notation): Record<"first" | "second" | "line", string> {
  return { first: notation.square(queens[0]), second: notation.square(queens[1]), line };
}

export const clashing = ([first, ...others]: Clash[], notation: Notation): string =>
  sentences(first && t("queens-clash", clashArgs(first, notation)), others.length > 0 && t("queens-more-clashes"));

export function explain({ blocked, attackers }: QueensRejection, notation: Notation): string {
  const [first, ...others] = attackers.map(({ row, col, line }) => ({ at: notation.square([row, col]), line }));
  if (!first) return t(blocked ? "queens-blocked" : "queens-wrongly-marked");
  const more = list(others.map((queen) => t("queens-attacker", queen)));
  return sentences(blocked && t("queens-blocked"), t("queens-attack", { ...first, others: others.length, more }));
}

export function stepArgs(
  settings: QueensSettings & Book,
  notation: Notation,
  frame: Snapshot<SearchEvent>,
  facts?: QueensFacts,
): Args {
  const { n, method, mistake, ruled } = settings;
  const { event, chosen, returned } = frame;
  switch (event?.kind) {
    case "reject": {
      const attackers = event.attackers.map(({ row, col }) => notation.square([row, col])).join(", ") || undefined;
      const boards = BigInt(n) ** BigInt(n - chosen.length - 1);
      return { blocked: event.blocked, attackers, ruled, boards: number(boards), one: boards === 1n };
    }
    case "undo": {
      // These calls have no argument that would name them.
      const chooses = METHODS[method].choosesLine;
      const known = mistake === "cells" || (chooses && returned?.level === n) ? "last" : chooses ? "line" : "call";
      return { known, returned: notation.line(returned?.level ?? 0) };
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
  { n, method, mistake }: QueensSettings,
  notation: Notation,
  { level, choice }: Call,
  caller?: Call,
): string[] {
  const { base, variables } = notation;
  if (mistake === "cells") {
    const cellOf = (square: Square | undefined): number => (square ? square[0] * n + square[1] : -1) + base;
    return [`solve(${cellOf(caller?.choice) + 1})`, choice ? `cell = ${cellOf(choice)}` : ""];
  }
  const chosen = level < n ? `${variables[0]} = ${level + base}` : "solve()";
  const name = METHODS[method].choosesLine ? chosen : `solve(${level + base})`;
  return [name, choice ? `${variables[1]} = ${notation.split(choice)[1] + base}` : ""];
}
