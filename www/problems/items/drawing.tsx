// What the pictures of items share: a chip for an item, the bands, and the options to pick from.
import "./items.css";
import type { ComponentChildren, VNode } from "preact";
import type { Choice } from "../../engine/core";
import { PICTURE } from "../../panels/bands";
import { lettersIn } from "../../ui/letters";
import { type Pair, range, samePair } from "../../ui/lists";
import { useGrid } from "../../ui/use-grid";
import type { Question } from "../problem";

/** Returns the largest font size, up to `most`, at which a text fits a width. */
export const fittingFontSize = (text: string, width: number, most: number): number =>
  Math.min(most, width / (lettersIn(text) * 0.64));

interface ChipProps {
  /** The position of the chip's centre. */
  at: Pair;
  size: Pair;
  label: string;
  look: string;
  /** The text that the font size is chosen to fit, if not `label`. It gives a row of chips one font size. */
  widest?: string;
}

/** Draws a rounded box with a label. `look` holds its CSS classes. */
export function Chip({ at, size: [width, height], label, look, widest = label }: ChipProps): VNode {
  return (
    <g class={`chip ${look}`} transform={`translate(${at})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={Math.min(7, height / 4)} />
      <text dy=".35em" font-size={fittingFontSize(widest, width - 5, Math.min(24, height * 0.8))}>
        {label}
      </text>
    </g>
  );
}

/** The options that a student can pick from on each band, when a question is asked. */
export interface Picks {
  /** The options, in the order in which the program's loop tries them. */
  options: number[];
  /** The width of each option. The row of options ends at the right edge of the picture. */
  width: number;
  labelOf(option: number): string;
  describe(choice: Choice): string;
}

interface BandsProps {
  label: string;
  count: number;
  base: number;
  question: Question<unknown> | undefined;
  picks: Picks;
  children: ComponentChildren;
}

/**
 * A picture whose bands are numbered as the program numbers its levels. If a question can be answered by picking, every
 * band also shows all the options.
 */
export function BandedPicture({ label, count, base, question, picks, children }: BandsProps): VNode {
  const [band, { options, width }, { onPick, wrong } = {}] = [PICTURE.side / count, picks, question];
  const choiceAt = ([level, column]: Pair): Choice => [level, options[column] ?? 0];
  const leftOf = (column: number): number => PICTURE.side - (options.length - column) * width;
  const [grid, cursor] = useGrid({
    rows: count,
    columns: options.length,
    boxOf: ([level, column]) => ({ x: leftOf(column), y: level * band, width, height: band }),
    onPick: (cell) => onPick?.(choiceAt(cell)),
    describe: (cell) => picks.describe(choiceAt(cell)),
  });
  const [widest] = options.map(picks.labelOf).sort((a, b) => lettersIn(b) - lettersIn(a));
  function pick(level: number, column: number): VNode {
    const choice = choiceAt([level, column]);
    const isSkipped = wrong?.slip === "skipped" && samePair(wrong.choice, choice);
    return (
      <Chip
        key={`${choice}`}
        at={[leftOf(column) + width / 2, (level + 0.5) * band]}
        size={[width - 4, Math.min(34, band - 3)]}
        label={picks.labelOf(choice[1])}
        widest={widest}
        look={`pick ${samePair(wrong?.guess, choice) ? "reject" : isSkipped ? "place" : ""}`}
      />
    );
  }
  return (
    <svg class="items drawing" viewBox={PICTURE.viewBox} role="img" aria-label={label} {...(onPick && grid)}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group cannot take focus */}
      <g aria-hidden="true" data-picture>
        {range(count).map((level) => (
          <text
            key={level}
            class="aside"
            x={-PICTURE.margin / 2 - 1}
            font-size={count > 9 ? 11 : 14}
            y={(level + 0.5) * band}
            dy=".35em"
            text-anchor="middle"
          >
            {`[${level + base}]`}
          </text>
        ))}
        {children}
        {onPick && range(count).flatMap((level) => range(options.length).map((column) => pick(level, column)))}
      </g>
      {onPick && cursor}
    </svg>
  );
}
