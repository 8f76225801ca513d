import type { VNode } from "preact";
import { bookMethod } from "../../app/room";
import { type Settings, suits } from "../../app/settings";
import { changeWhatFits, settings } from "../../app/state";
import { NODE_LABELS } from "../../panels/tree/writing";
import { keysOf } from "../../ui/lists";
import { Options } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";

/** A preset is nothing but these settings, so a link never names one. */
const PRESETS = {
  leetcode: { method: "arrays", base: 0, by: "row", labels: "choice", chess: false },
  horowitz: { method: "permutation", base: 1, by: "row", labels: "position", chess: false },
  levitin: { method: "arrays", base: 1, by: "row", labels: "placed", chess: false },
  neapolitan: { method: "arrays", base: 1, by: "row", labels: "tested", chess: false },
  geeksforgeeks: { method: "rays", base: 0, by: "row", labels: "choice", chess: false },
  aima: { method: "arrays", base: 0, by: "column", labels: "choice", chess: false },
} satisfies Record<string, Partial<Settings>>;

function chooseBook(name: keyof typeof PRESETS): void {
  bookMethod.value = PRESETS[name].method;
  changeWhatFits(PRESETS[name]);
}

/** The books, and how the tree is drawn. */
export function Book(): VNode {
  const current = settings.value;
  const isQueens = current.problem === "queens";
  const book = keysOf(PRESETS).find((name) =>
    keysOf(PRESETS[name]).every((key) => current[key] === PRESETS[name][key]),
  );
  return (
    <div>
      {isQueens && <Options id="book" list of={keysOf(PRESETS)} value={book} onChoose={chooseBook} />}
      <SettingOptions name="labels" of={NODE_LABELS.filter((labels) => suits(current.problem, "labels", labels))} />
      <div>
        <SettingToggle name="boards" />
        {isQueens && <SettingToggle name="ghosts" />}
        <SettingToggle name="unfold" />
      </div>
    </div>
  );
}
