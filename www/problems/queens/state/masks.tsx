import type { VNode } from "preact";
import { t } from "../../../locales";
import { range } from "../../../ui/lists";
import type { QueensProps } from "../board/picture";
import { binary, maskNames } from "../masks";

/** On a wider board a bit has no room for its digit. */
const MAX_N_WITH_DIGITS = 8;

export function MaskRows({ scene, settings: { n, by }, notation }: QueensProps): VNode {
  const { masks } = scene.facts;
  const names = maskNames(by);
  const shifts = [`${names[0]} | bit`, `(${names[1]} | bit) >> 1`, `(${names[2]} | bit) << 1`];
  const bits = (name: string, mask: number, look: string, marked = 0): VNode => {
    const digits = range(n).map((bit) => (mask >>> bit) & 1);
    return (
      <div
        class={`cells bits ${n > 20 ? "unlabelled" : ""}`}
        style={{ "--cells": n }}
        role="img"
        aria-label={`${name}: ${binary(mask, n)}`}
      >
        {digits
          .map((digit, bit) => (
            <span key={bit} class={`${digit ? look : ""} ${(marked >>> bit) & 1 ? "marked" : ""}`}>
              {digit}
            </span>
          ))
          .reverse()}
      </div>
    );
  };
  return (
    <>
      <h2 class="heading">{t("state-masks", { by: notation.lines, first: notation.option(0) })}</h2>
      {masks ? (
        <div class={`masks ${n > MAX_N_WITH_DIGITS ? "wide" : ""} ${masks.barred === undefined ? "" : "barred"}`}>
          {names.map((name, index) => (
            <div key={name}>
              <code>{name}</code>
              {bits(name, masks.taken[index] ?? 0, "set")}
              {masks.passed && <code>{shifts[index]}</code>}
              {masks.passed && bits(shifts[index] ?? name, masks.passed[index] ?? 0, "set")}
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
