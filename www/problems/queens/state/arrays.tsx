import type { VNode } from "preact";
import { commas, t } from "../../../locales";
import { type Pair, range } from "../../../ui/lists";
import { useSize } from "../../../ui/use-size";
import { type QueensProps, useIndices } from "../board/picture";

/** The least width of a cell that can hold a two-digit index. */
const MIN_LABELLED_WIDTH = 15;

function cellOf(at: Pair, label: number, look: string, onPoint: QueensProps["onPoint"]): VNode {
  const pointHere = (): void => onPoint?.({ part: "array", at });
  return (
    <span
      key={at[1]}
      class={look}
      onPointerEnter={pointHere}
      // A step clears what is pointed at. The mouse may still be on the cell, so moving it points again.
      onPointerMove={pointHere}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onPoint?.(undefined)}
    >
      {label}
    </span>
  );
}

export function Arrays({ scene, settings: { n, by, mistake }, setup, notation, pointed, onPoint }: QueensProps): VNode {
  const indices = useIndices(setup);
  const target = pointed?.part === "square" ? pointed.at : undefined;
  const square = target ?? scene.frame.choice;
  const marked = square && indices[square[0] * n + square[1]];
  const isRejection = !target && scene.frame.event?.kind === "reject";
  const { base, chess } = notation;
  const [measure, size] = useSize();
  // When the cells are this narrow, only the marked ones show their index.
  const isCrowded = !!size && size.width / (2 * n - 1) < MIN_LABELLED_WIDTH;
  const arrays = [
    { name: by === "row" ? "columns" : "rows", index: notation.variables[1], length: n, first: base },
    { name: "diag_sum", index: "row+col", length: 2 * n - 1, first: 2 * base },
    { name: "diag_diff", index: "row-col+n-1", length: 2 * n - 1, first: 0 },
  ];
  const formulas =
    target &&
    marked &&
    t("state-formulas", {
      at: notation.square(target),
      chess,
      row: target[0] + base,
      col: target[1] + base,
      sum: (marked[1] ?? 0) + 2 * base,
      diff: marked[2],
    });

  return (
    <>
      <h2 class={formulas ? "heading readout" : "heading"}>{formulas || t(mistake ? "state-marks" : "state-reads")}</h2>
      {arrays.map(({ name, index: formula, length, first }, array) => {
        const set = scene.facts.arrays[array] ?? [];
        return (
          <div key={name} class="picture-row">
            <code>
              {name}
              <wbr />[{formula}]
            </code>
            <div
              class={`cells ${isCrowded ? "unlabelled" : ""}`}
              ref={array === 1 ? measure : undefined}
              style={{ "--cells": 2 * n - 1 }}
              role="img"
              aria-label={t("state-array", { name, set: commas(set.map((index) => index + first)) || undefined })}
            >
              {range(length).map((index) => {
                const isMarked = marked?.[array] === index;
                const look = set.includes(index) ? (isMarked && isRejection ? "clash" : "set") : "";
                return cellOf([array, index], index + first, `${look} ${isMarked ? "marked" : ""}`, onPoint);
              })}
            </div>
          </div>
        );
      })}
    </>
  );
}
