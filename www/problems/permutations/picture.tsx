// Draws permutations. Each level's band has a slot, and items move between the slots and a pool on the right.
import "./permutations.css";
import type { VNode } from "preact";
import type { Choice, PermutationsEvent, PermutationsFacts, PermutationsRejection } from "../../engine/core";
import { t } from "../../locales";
import { PICTURE } from "../../panels/bands";
import type { Mini } from "../../panels/tree/tree-figure";
import { type Pair, range } from "../../ui/lists";
import { focusOf } from "../focus";
import { BandedPicture, Chip } from "../items/drawing";
import type { PictureProps } from "../problem";

export interface PermutationDrawing {
  names: string[];
  base: number;
}

export type SlotProps = PictureProps<object, PermutationsEvent, PermutationsFacts, PermutationsRejection> &
  PermutationDrawing;

/** The x of the pool's left edge, the x of its items' centres, and the greatest distance from one item to the next. */
const POOL = { left: 190, middle: 250, pitch: 56 };

export function SlotPicture(props: SlotProps): VNode {
  const { names, base, question, scene } = props;
  const { choice, kind, rejection } = focusOf(props);
  const { chosen } = scene.frame;
  const [count, hasPool] = [names.length, !question?.onPick];
  const band = PICTURE.side / count;
  const pitch = Math.min(band - 1, POOL.pitch);
  const size: Pair = [hasPool ? 74 : 54, pitch * 0.8];
  const slotAt = (slot: number): Pair => [size[0] / 2 + 2, (slot + 0.5) * band];
  const poolAt = (index: number): Pair => [POOL.middle, PICTURE.side / 2 + (index + 0.5 - count / 2) * pitch];
  const isUsed = (index: number): boolean => chosen.some(([, own]) => own === index);

  function standing([slot, index]: Choice): VNode {
    const isBlamed = rejection?.cause === "used" && rejection.position === slot;
    const look = kind === "solution" ? kind : isBlamed ? "reject" : "place";
    // In a dry run by hand a student may put one item in two slots, and the second chip then needs a key of its own.
    const isFirst = chosen.findIndex(([, own]) => own === index) === slot;
    return (
      <Chip
        key={isFirst ? index : `${slot} again`}
        at={slotAt(slot)}
        size={size}
        label={names[index] ?? ""}
        look={`moving filled ${look}`}
      />
    );
  }
  function pooled(index: number): VNode {
    const isBlamed = rejection?.cause === "repeat" && rejection.equal === index;
    const look = isBlamed ? "filled reject" : index === choice?.[1] && kind !== "place" ? kind : "";
    return <Chip key={index} at={poolAt(index)} size={size} label={names[index] ?? ""} look={`moving ${look}`} />;
  }
  /**
   * Draws an arrow along the way that an item takes between the pool and its slot, or would take if it were not
   * rejected.
   */
  function way([slot, index]: Choice): VNode {
    const [[fromX, fromY], [toX, toY]] = [poolAt(index), slotAt(slot)];
    const [from, to, bend] = [POOL.left, toX + size[0] / 2 + 4, (fromX + toX) / 2 - 10];
    const head = kind === "undo" ? `M${from - 9} ${fromY - 6}l9 6-9 6` : `M${to + 9} ${toY - 6}l-9 6 9 6`;
    return (
      <path class={`slot-way ${kind}`} d={`M${from} ${fromY}C${bend} ${fromY} ${bend} ${toY} ${to} ${toY}${head}`} />
    );
  }
  /** Draws a bracket from the rejected item to the equal item that is still in the pool. */
  function brace(equal: number, index: number): VNode {
    const [[x, top], [, bottom]] = [poolAt(equal), poolAt(index)];
    return (
      <g class="reject" transform={`translate(${x + size[0] / 2} 0)`}>
        <path class="slot-way" d={`M0 ${top}h12V${bottom}H0`} />
        <Chip at={[12, (top + bottom) / 2]} size={[18, 20]} label="=" look="reject" />
      </g>
    );
  }

  const picks = {
    options: range(count),
    width: Math.min(62, (PICTURE.side - size[0] - 12) / count),
    labelOf: (index: number) => names[index] ?? "",
    describe: ([slot, index]: Choice) => t("permutations-pick", { at: names[index], level: slot + base }),
  };
  const top = poolAt(0)[1] - pitch / 2 - 3;
  return (
    <BandedPicture label={t("permutations-picture")} {...{ count, base, question, picks }}>
      <g class="aside" text-anchor="middle">
        <text x={slotAt(0)[0]} y={-9}>
          {t("permutations-picture")}
        </text>
        <text x={hasPool ? POOL.middle : PICTURE.side - (count * picks.width) / 2} y={hasPool ? top - 8 : -9}>
          {t(hasPool ? "permutations-pool" : "permutations-palette")}
        </text>
      </g>
      {hasPool && (
        <g>
          <rect
            class="pool"
            x={POOL.left}
            y={top}
            width={PICTURE.side - POOL.left}
            height={PICTURE.side - 2 * top}
            rx={10}
          />
          {range(count).map((index) => (
            <g key={index}>
              <text class="aside" x={POOL.left + 12} y={poolAt(index)[1]} dy=".35em" text-anchor="middle">
                {index + base}
              </text>
              <Chip at={poolAt(index)} size={size} label={names[index] ?? ""} look="hollow" />
            </g>
          ))}
          {choice && way(choice)}
        </g>
      )}
      {range(count).map((slot) => {
        const isTried = rejection && slot === choice?.[0];
        const label = isTried ? (names[choice[1]] ?? "") : "";
        return (
          <Chip key={slot} at={slotAt(slot)} size={size} label={label} look={`hollow ${isTried ? "reject" : ""}`} />
        );
      })}
      {/* All chips are in one list, in a fixed order, so that each keeps its element and glides when it moves. */}
      <g>
        {range(count).flatMap((index) =>
          isUsed(index) ? chosen.filter(([, own]) => own === index).map(standing) : hasPool ? pooled(index) : [],
        )}
      </g>
      {hasPool && choice && rejection?.cause === "repeat" && brace(rejection.equal, choice[1])}
    </BandedPicture>
  );
}

/** Draws a small picture of the slots. It is hidden from screen readers, so its parent must describe it in words. */
export function MiniSlots({ names, chosen, rejected, box }: PermutationDrawing & Parameters<Mini>[0]): VNode {
  const band = 96 / names.length;
  return (
    <svg class={box ? undefined : "drawing"} viewBox="0 0 100 100" aria-hidden="true" {...box}>
      <rect class="mini-paper" width={100} height={100} />
      {names.map((_, slot) => {
        const made = slot === rejected?.[0] ? rejected : chosen[slot];
        const look = !made ? "hollow" : made === rejected ? "hollow reject" : "filled place";
        const label = (made && names[made[1]]) ?? "";
        return (
          <Chip
            key={slot}
            at={[50, 2 + (slot + 0.5) * band]}
            size={[60, Math.min(36, band * 0.84)]}
            {...{ label, look }}
          />
        );
      })}
    </svg>
  );
}
