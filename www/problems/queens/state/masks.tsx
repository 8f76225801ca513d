import type { VNode } from "preact";
import type { By } from "../../../engine/core";
import { t } from "../../../locales";
import { range } from "../../../ui/lists";
import type { QueensProps } from "../board/picture";

/** Each mask's name in the listing, and what the next call gets in its place. */
function masksOf(by: By): [string, string][] {
  const [straight, lower, higher] = by === "row" ? ["cols", "left", "right"] : ["rows", "up", "down"];
  return [
    [straight, `${straight} | bit`],
    [lower, `(${lower} | bit) >> 1`],
    [higher, `(${higher} | bit) << 1`],
  ];
}

/** On a wider board a bit has no room for its digit. */
const MAX_N_WITH_DIGITS = 8;

export function MaskRows({ scene, settings: { n, by } }: QueensProps): VNode {
  const { masks } = scene.facts;
  const bits = (name: string, mask: number, look: string, marked = 0): VNode => {
    const digits = range(n).map((bit) => (mask >>> bit) & 1);
    return (
      <div
        class={`cells bits ${n > 20 ? "unlabelled" : ""}`}
        style={{ "--cells": n }}
        role="img"
        aria-label={`${name}: ${digits.join("")}`}
      >
        {digits.map((digit, bit) => (
          <span key={bit} class={`${digit ? look : ""} ${(marked >>> bit) & 1 ? "marked" : ""}`}>
            {digit}
          </span>
        ))}
      </div>
    );
  };
  return (
    <>
      <h2 class="heading">{t("state-masks")}</h2>
      {masks ? (
        <div class={`masks ${n > MAX_N_WITH_DIGITS ? "wide" : ""} ${masks.barred === undefined ? "" : "barred"}`}>
          {masksOf(by).map(([name, shift], index) => (
            <div key={name}>
              <code>{name}</code>
              {bits(name, masks.taken[index] ?? 0, "set")}
              {masks.passed && <code>{shift}</code>}
              {masks.passed && bits(shift, masks.passed[index] ?? 0, "set")}
            </div>
          ))}
          {masks.barred !== undefined && (
            <div>
              <code>barred</code>
              {bits("barred", masks.barred, "set")}
            </div>
          )}
          <div>
            <code>free</code>
            {bits("free", masks.free, "open", masks.bit)}
            {masks.bit !== 0 && <code>bit = free &amp; -free</code>}
            {masks.bit !== 0 && bits("bit", masks.bit, "new")}
          </div>
        </div>
      ) : (
        <p>{t("state-no-masks")}</p>
      )}
    </>
  );
}
