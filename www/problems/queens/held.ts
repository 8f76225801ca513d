// Says in words what a method's own data structures hold, for the dry run's state.
import type { QueensFacts, Square } from "../../engine/core";
import { commas, t } from "../../locales";
import { range } from "../../ui/lists";
import type { QueensSettings } from "./keys";
import { writeMask } from "./masks";
import { METHODS } from "./methods";
import type { BoardNotation } from "./notation";

export function held(settings: QueensSettings, notation: BoardNotation, queens: Square[], facts: QueensFacts): string {
  const { n, by, method, mistake } = settings;
  const { base } = notation;
  // These two faulty programs keep no diagonals.
  const state = mistake === "previous-row-only" || mistake === "shared-flags" ? "slope" : METHODS[method].state;
  switch (state) {
    case "arrays": {
      const firsts = [base, 2 * base, 0];
      const [straight, sum, diff] = facts.arrays.map((set, array) => set.map((at) => at + (firsts[array] ?? 0)));
      return t("held-arrays", {
        by,
        straight: straight?.join(" ") || undefined,
        sum: sum?.join(" "),
        diff: diff?.join(" "),
      });
    }
    case "masks": {
      const [straight, rising, falling] = range(3).map((index) => writeMask(facts.arguments[index] ?? 0, n));
      return t("held-masks", { by, straight, rising, falling });
    }
    case "domains": {
      const lines = facts.domains.map(({ line, free }) => {
        const options = range(n).filter((option) => (free >>> option) & 1);
        return t("held-domain", {
          by: notation.lines,
          level: notation.line(line),
          free: options.map(notation.option).join(" ") || undefined,
        });
      });
      return t("held-domains", { by: notation.lines, lines: lines.join(t("list-semicolon")) || undefined });
    }
    case "scan":
      return t("held-board", { queens: commas(queens.map(notation.square)) || undefined });
    default:
      return t("held-vector", { vector: notation.vector(queens) });
  }
}
