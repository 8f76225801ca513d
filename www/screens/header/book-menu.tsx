import type { VNode } from "preact";
import { type Settings, suits } from "../../app/settings";
import { changeWhatFits, settings } from "../../app/state";
import { t } from "../../locales";
import { NODE_LABELS } from "../../panels/tree/writing";
import { keysOf } from "../../ui/lists";
import { Menu, Options } from "../../ui/menu";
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

export function BookMenu(): VNode {
  const current = settings.value;
  const isQueens = current.problem === "queens";
  const book = keysOf(PRESETS).find((name) =>
    keysOf(PRESETS[name]).every((key) => current[key] === PRESETS[name][key]),
  );
  const label = (
    <>
      <span class="when-wide">{t("book.long")}</span>
      <span class="when-narrow">{t("book")}</span>
    </>
  );
  return (
    <Menu label={label}>
      <div class="menu-columns wrap">
        {isQueens && (
          <Options
            id="book"
            list
            of={keysOf(PRESETS)}
            value={book}
            onChoose={(name) => changeWhatFits(PRESETS[name])}
          />
        )}
        <div>
          <div class="menu-columns wrap">
            <SettingOptions name="base" of={[0, 1]} />
            {isQueens && <SettingOptions name="by" of={["row", "column"]} />}
          </div>
          <SettingOptions name="labels" of={NODE_LABELS.filter((labels) => suits(current.problem, "labels", labels))} />
          {isQueens && <SettingToggle name="chess" />}
        </div>
      </div>
    </Menu>
  );
}
