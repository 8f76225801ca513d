// The choices that a student picks from on every band of a picture, while a question is asked.
import type { VNode } from "preact";
import type { Choice } from "../../engine/core";
import { PICTURE } from "../../panels/bands";
import { Chip, widestOf } from "../../panels/pictures/chip";
import { type Pair, range, samePair } from "../../ui/lists";
import type { GridOptions } from "../../ui/use-grid";
import { pickOf } from "../narration";
import type { Problem, Question } from "../problem";

export interface PickStyle {
  /** The width of each option. The row of options ends at the right edge of the picture. */
  width: number;
  /** Draws an option with its centre at `at`. `look` is the kind of event whose colour it takes, or is empty. */
  draw(option: number, at: Pair, look: string): VNode;
}

export const chipPicks = (labels: string[], width: number, levels: number): PickStyle => ({
  width,
  draw: (option, at, look) => (
    <Chip
      at={at}
      size={[width * 0.88, Math.min(44, PICTURE.side / levels - 3)]}
      label={labels[option] ?? ""}
      widest={widestOf(labels)}
      look={`pick ${look}`}
    />
  ),
});

/** Returns where the options can be picked, and their drawings. There are no drawings unless one can be picked. */
export function picksOf(
  problem: Problem,
  { onPick, wrong }: Partial<Question> = {},
  { width, draw }: PickStyle,
): { targets: GridOptions; picks: VNode[] } {
  const [{ count }, { options }] = [problem.levels, problem];
  const band = PICTURE.side / count;
  const choiceAt = ([level, column]: Pair): Choice => [level, options[column] ?? 0];
  const leftOf = (column: number): number => PICTURE.side - (options.length - column) * width;
  function pick(level: number, column: number): VNode {
    const choice = choiceAt([level, column]);
    const isSkipped = wrong?.slip === "skipped" && samePair(wrong.choice, choice);
    const look = samePair(wrong?.guess, choice) ? "reject" : isSkipped ? "place" : "";
    return <g key={`${choice}`}>{draw(choice[1], [leftOf(column) + width / 2, (level + 0.5) * band], look)}</g>;
  }
  return {
    targets: {
      rows: count,
      columns: options.length,
      boxOf: ([level, column]) => ({ x: leftOf(column), y: level * band, width, height: band }),
      onPick: onPick && ((cell) => onPick(choiceAt(cell))),
      describe: (cell) => pickOf(problem, choiceAt(cell)),
    },
    picks: onPick ? range(count).flatMap((level) => options.map((_, column) => pick(level, column))) : [],
  };
}
