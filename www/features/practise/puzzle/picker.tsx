// The controls that open a published puzzle, a random puzzle or the puzzle with a given number.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { settings } from "../../../app/state";
import type { Square } from "../../../engine/core";
import { t } from "../../../locales";
import { keys } from "../../../problems/queens/keys";
import { Button, Submit } from "../../../ui/button";
import { keysOf } from "../../../ui/lists";
import { Options } from "../../../ui/menu";
import { openBoard, openPuzzle, shownNumber } from "./state";

const squares = (written: string): Square[] => keys.given.read(written) ?? [];

const PUBLISHED = {
  nauck: { n: 8, given: squares("4.1,3.3"), blocked: [] },
  cses: { n: 8, given: [], blocked: squares("2.2,5.5,5.6,6.3") },
  uva: { n: 8, given: squares("0.0"), blocked: [] },
  trap: { n: 4, given: squares("0.0,1.2,3.1"), blocked: [] },
};

export function PuzzlePicker({ onOpen }: { onOpen: () => void }): VNode {
  const { n, given, blocked } = settings.value;
  const names = keysOf(PUBLISHED);
  const shown = names.find((name) => JSON.stringify(PUBLISHED[name]) === JSON.stringify({ n, given, blocked }));
  const [seed, setSeed] = useState("");
  useLayoutEffect(() => setSeed(String(shownNumber.value ?? 1)), [shownNumber.value]);
  const openNumber = (typed: string): void => {
    setSeed(typed);
    if (openPuzzle(typed)) onOpen();
  };
  return (
    <>
      <Options
        id="published"
        list
        of={names}
        value={shown}
        onChoose={(name) => openBoard({ ...PUBLISHED[name], number: undefined }) && onOpen()}
      />
      <form class="row">
        <h2 class="heading">{t("random", { n })}</h2>
        <Button onClick={() => openNumber(String(1 + Math.floor(Math.random() * 9999)))}>{t("random.another")}</Button>
        <label>
          {t("random.number")}{" "}
          <input size={5} inputMode="numeric" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
        <Submit label={t("random.open")} onSubmit={() => openNumber(seed)} />
      </form>
    </>
  );
}
