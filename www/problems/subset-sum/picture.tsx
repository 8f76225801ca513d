// Draws subset sum. Each level's band has an item and a bar for the sum so far. The bars of the undecided items are
// laid end to end after that sum, to show how much could still be added.
import "./subset-sum.css";
import type { VNode } from "preact";
import type { Choice, SubsetSumRejection } from "../../engine/core";
import { t } from "../../locales";
import { PICTURE } from "../../panels/bands";
import { Chip, fittingFontSize } from "../../panels/pictures/chip";
import { Frame, LevelNumbers, MiniFrame } from "../../panels/pictures/frame";
import type { Mini } from "../../panels/tree/tree-figure";
import { lettersIn } from "../../ui/letters";
import type { PictureProps, Problem } from "../problem";
import { focusOf } from "../shared/focus";
import { chipPicks, picksOf } from "../shared/picks";
import { type SumDrawing, sumOf, totalOf } from "./sums";

type SumProps = PictureProps & SumDrawing & { problem: Problem; names: string[]; base: number };

const PICK_WIDTH = 66;
const SUM_WIDTH = 50;
/** Bars are cut off at this multiple of the target. An arrowhead marks an undecided item's bar that is cut off. */
const REACH = 1.45;

/** Returns a function that gives the x of a sum, between `left` and `right`. */
function scaleOf({ items, target }: SumDrawing, left: number, right: number): (sum: number) => number {
  const extent = Math.max(target * 1.05, Math.min(totalOf(items), target * REACH), 1);
  return (sum) => left + Math.min(1, sum / extent) * (right - left);
}

/** Returns the rectangle of a bar that runs from the sum `from` to the sum `to`. `y` is the middle of the bar. */
const barOf = (x: (sum: number) => number, from: number, to: number, y: number, height: number) => ({
  x: x(from),
  y: y - height / 2,
  width: x(to) - x(from),
  height,
});

export function SumPicture(props: SumProps): VNode {
  const { items, names, target, base, question, problem } = props;
  const { chosen, choice, kind, rejection } = focusOf<SubsetSumRejection>(props);
  const path: Choice[] = choice && rejection ? [...chosen, choice] : chosen;
  const [band, sum, later] = [PICTURE.side / items.length, sumOf(items, path), items.slice(path.length)];
  const [height, font] = [Math.min(42, band * 0.76), Math.min(20, band * 0.7)];
  const [chipWidth, right] = question?.onPick ? [44, PICTURE.side - 2 * PICK_WIDTH - 2] : [60, PICTURE.side];
  const x = scaleOf(props, chipWidth + 8, right - SUM_WIDTH);
  const isSolved = kind === "solution";

  function decided([level, take]: Choice, y: number): VNode {
    const [before, after] = [sumOf(items, path.slice(0, level)), sumOf(items, path.slice(0, level + 1))];
    const isLatest = level === path.length - 1;
    return (
      <g class={isSolved ? "solution" : isLatest && rejection ? "reject" : "place"}>
        <rect class="sum-before" {...barOf(x, 0, before, y, height * 0.7)} />
        {take === 1 && <rect class="sum-added" {...barOf(x, before, after, y, height * 0.7)} />}
        <text
          class={`sum-figure ${isLatest ? "latest" : ""}`}
          x={right - SUM_WIDTH / 2}
          y={y}
          dy=".35em"
          font-size={fittingFontSize(String(after), SUM_WIDTH - 4, font)}
        >
          {after}
        </text>
      </g>
    );
  }
  function undecided(item: number, level: number, y: number): VNode {
    // The overshoot bound adds just one later item to the sum, so each item's bar then starts at the sum.
    const isAlone = rejection?.cause === "overshoot";
    const from = sum + (isAlone ? 0 : totalOf(items.slice(path.length, level)));
    const isBlamed = isAlone ? item === rejection.smallest : rejection?.cause === "short";
    const end = x(from + item);
    return (
      <g class={isBlamed ? "reject" : undefined}>
        <rect class="sum-ahead" {...barOf(x, from, from + item, y, height * 0.7)} />
        {from + item > target * REACH && <path class="sum-beyond" d={`M${end} ${y - 4}l5 4-5 4z`} />}
      </g>
    );
  }
  function row(item: number, level: number): VNode {
    const [y, made] = [(level + 0.5) * band, path[level]];
    const isLeft = made ? made[1] === 0 : isSolved;
    const passing = level === choice?.[0] && (rejection ? "reject" : kind === "undo" && kind);
    const standing = isLeft ? "" : made && `filled ${isSolved ? "solution" : "place"}`;
    return (
      <g key={level}>
        <Chip
          at={[chipWidth / 2, y]}
          size={[chipWidth, height]}
          label={names[level] ?? ""}
          look={`${passing || standing || ""} ${isLeft ? "hollow" : ""}`}
        />
        {isLeft && <path class="sum-struck" d={`M6 ${y + height * 0.3}L${chipWidth - 6} ${y - height * 0.3}`} />}
        {made ? decided(made, y) : !isSolved && undecided(item, level, y)}
      </g>
    );
  }

  const remaining = String(totalOf(later));
  const middle = (path.length + later.length / 2) * band;
  const verbs = [0, 1].map((take) => t("subset-sum-verb", { take }));
  const { targets, picks } = picksOf(problem, question, chipPicks(verbs, PICK_WIDTH, items.length));
  return (
    <Frame label={t("subset-sum-picture")} targets={targets}>
      <LevelNumbers count={items.length} first={base} />
      <g class="aside" text-anchor="middle" transform="translate(0 -9)">
        <text x={chipWidth / 2 - 4}>{t("subset-sum-words.level")}</text>
        <text x={right - SUM_WIDTH / 2}>{t("subset-sum-sum")}</text>
      </g>
      {items.map(row)}
      <path class="sum-target" d={`M${x(target)} -4V${PICTURE.side}`} />
      <TargetLabel target={target} x={x(target)} left={chipWidth - 6} right={right - SUM_WIDTH + 2} />
      {later.length > 0 && !isSolved && (
        <g
          class={`sum-remaining ${rejection?.cause === "short" ? "reject" : ""}`}
          transform={`translate(${right - SUM_WIDTH / 2} ${middle})`}
        >
          <text
            font-size={fittingFontSize(`+${remaining}`, SUM_WIDTH - 4, Math.min(20, later.length * band * 0.7))}
            dy=".35em"
          >{`+${remaining}`}</text>
          {later.length * band > 50 && (
            <text y={24} font-size={13}>
              {t("subset-sum-remain")}
            </text>
          )}
        </g>
      )}
      {picks}
    </Frame>
  );
}

/** Writes the target above its line, moved sideways if it would overlap the heading on either side. */
function TargetLabel({ target, x, left, right }: { target: number; x: number; left: number; right: number }): VNode {
  const words = t("subset-sum-target", { target: String(target) });
  const size = fittingFontSize(words, right - left, 16);
  const half = lettersIn(words) * size * 0.32;
  return (
    <text class="sum-target-label" x={Math.max(left + half, Math.min(x, right - half))} y={-9} font-size={size}>
      {words}
    </text>
  );
}

/** Draws a small picture of the items and their bars. */
export function MiniSums({ chosen, rejected, box, ...drawing }: SumDrawing & Parameters<Mini>[0]): VNode {
  const { items, target } = drawing;
  const [path, band, x] = [rejected ? [...chosen, rejected] : chosen, 94 / items.length, scaleOf(drawing, 30, 97)];
  function row(item: number, level: number): VNode {
    const [y, before, made] = [3 + (level + 0.5) * band, sumOf(items, path.slice(0, level)), path[level]];
    const height = Math.min(18, band * 0.7);
    return (
      <g key={level} class={made && made === rejected ? "reject" : "place"}>
        <text
          class={`sum-figure ${made?.[1] || (made && made === rejected) ? "latest" : ""}`}
          x={15}
          y={y}
          dy=".35em"
          font-size={fittingFontSize(String(item), 26, Math.min(18, band))}
        >
          {item}
        </text>
        {made && <rect class="sum-before" {...barOf(x, 0, before, y, height)} />}
        {made?.[1] === 1 && <rect class="sum-added" {...barOf(x, before, before + item, y, height)} />}
        {made?.[1] === 0 && <path class="sum-struck" d={`M5 ${y + height * 0.3}L25 ${y - height * 0.3}`} />}
      </g>
    );
  }
  return (
    <MiniFrame box={box}>
      {items.map(row)}
      <path class="sum-target" d={`M${x(target)} 2V98`} />
    </MiniFrame>
  );
}
