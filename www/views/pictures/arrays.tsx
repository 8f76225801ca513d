import type { VNode } from "preact";
import { range } from "../../notation";
import { text } from "../../text";
import { squareOf } from "../board/picture";
import { indicesOf, pointed } from "../watch/pointing";
import type { PictureProps } from ".";

/** Past this many cells in a row, only the marked ones have room for their index. */
const MAX_LABELLED = 23;

export function Arrays({ scene, problem: { n, by, mistake }, notation }: PictureProps): VNode {
  const target =
    pointed.value && "square" in pointed.value && indicesOf(pointed.value.square) ? pointed.value.square : undefined;
  const square = target ?? squareOf(scene);
  const marked = square && indicesOf(square);
  const isRejection = !target && scene.frame.event?.kind === "reject";
  const base = notation.code(0);
  const arrays = [
    { name: by === "row" ? "columns" : "rows", index: notation.variables[1], length: n, first: base },
    { name: "diag_sum", index: "row+col", length: 2 * n - 1, first: 2 * base },
    { name: "diag_diff", index: "row-col+n-1", length: 2 * n - 1, first: 0 },
  ];
  const formulas = target && marked && text.pictures.formulas(notation.square(target), marked[1] + 2 * base, marked[2]);

  return (
    <>
      <h2 class={formulas ? "heading readout" : "heading"}>
        {formulas || (mistake ? text.pictures.rightArrays : text.pictures.reads)}
      </h2>
      {arrays.map(({ name, index: formula, length, first }, array) => {
        const set = scene.arrays[array] ?? [];
        return (
          <div key={name} class="picture-row">
            <code>
              {name}
              <wbr />[{formula}]
            </code>
            <div
              class={`cells ${2 * n - 1 > MAX_LABELLED ? "unlabelled" : ""}`}
              style={{ "--cells": 2 * n - 1 }}
              role="img"
              aria-label={text.pictures.array(
                name,
                set.map((index) => index + first),
              )}
            >
              {range(length).map((index) => {
                const isMarked = marked?.[array] === index;
                const look = set.includes(index) ? (isMarked && isRejection ? "clash" : "set") : "";
                return (
                  <span
                    key={index}
                    class={`${look} ${isMarked ? "marked" : ""}`}
                    onPointerEnter={() => {
                      pointed.value = { array, index };
                    }}
                    onPointerLeave={({ pointerType }) => {
                      if (pointerType === "mouse") pointed.value = undefined;
                    }}
                  >
                    {index + first}
                  </span>
                );
              })}
            </div>
          </div>
        );
      })}
    </>
  );
}
