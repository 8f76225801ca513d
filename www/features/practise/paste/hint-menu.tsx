// The menus with which the user overrules how a text is read, such as its size or its base.
import type { VNode } from "preact";
import { settings } from "../../../app/state";
import { limits } from "../../../engine/core";
import { t } from "../../../locales";
import { range } from "../../../ui/lists";
import type { Draft } from "./draft";

export const sizes = (): number[] => range(limits().n).map((index) => index + 1);

interface HintMenuProps {
  label: string;
  options: readonly (string | number)[];
  chosen: string | number | undefined;
  /** The value that the page uses when nothing is chosen. */
  assumed: string | number | undefined;
  /** Whether that value is worked out from the text. Otherwise it is the setup's. */
  isDetected: boolean;
  onChoose: (value: string | number | undefined) => void;
}

/** A menu for one property of a text. Its first option leaves the value to the page. */
export function HintMenu({ label, options, chosen, assumed, isDetected, onChoose }: HintMenuProps): VNode {
  const value = chosen === undefined ? assumed : undefined;
  return (
    <label>
      {label}
      <select value={chosen ?? ""} onChange={(event) => onChoose(options[event.currentTarget.selectedIndex - 1])}>
        <option value="">{t(isDetected ? "read-auto" : "read-setup", { value })}</option>
        {options.map((value) => (
          <option key={value} value={value}>
            {t("read-value", { value })}
          </option>
        ))}
      </select>
    </label>
  );
}

type HintName = "n" | "base" | "by" | "stop" | "star";
export type Assumed = Partial<Record<HintName, string | number>>;

export function HintMenus({
  draft,
  assumed,
  isTrace,
}: {
  draft: Draft;
  /** The values that the text was read with. Where one is missing, the menu names the header's value. */
  assumed?: Assumed | undefined;
  isTrace: boolean;
}): VNode {
  const menu = (name: HintName, options: (string | number)[]): VNode => (
    <HintMenu
      label={t(isTrace && name === "by" ? "read-fills" : `read-${name}`)}
      options={options}
      chosen={draft.hints.value[name]}
      assumed={assumed?.[name] ?? (name === "star" ? undefined : settings.value[name])}
      isDetected={name === "star" || (name === "base" && !isTrace)}
      onChoose={(value) => draft.setHint(name, value)}
    />
  );
  return (
    <fieldset class="choice hints">
      <legend class="heading">{t("read")}</legend>
      {menu("n", sizes())}
      {menu("base", [0, 1])}
      {menu("by", ["row", "column"])}
      {isTrace ? menu("stop", ["first", "all"]) : menu("star", ["queen", "blocked", "empty"])}
    </fieldset>
  );
}
