// The setup menu's column for subset sum and permutations: sets of items to try, and a form for typing a set.
import type { VNode } from "preact";
import { type AnySetup, objection as refusalOf } from "../../engine/core";
import { type Catalogue, lookUp, t } from "../../locales";
import { Submit } from "../../ui/button";
import { keysOf } from "../../ui/lists";
import { Options } from "../../ui/menu";
import { type SavedForm, useOwnForm } from "../own-form";
import { objectionTo } from "../refusal";
import { readItems, splitTarget } from "./typed";

export const ITEMS_CATALOGUE: Catalogue = import.meta.glob("./*.ftl", {
  query: "?inert",
  import: "default",
  eager: true,
});

export interface ItemSet {
  items: number[];
  target?: number;
}

/** If a set's name has more characters than this, the menu's button gives the number of items instead. */
const MAX_LABEL = 18;
/** An error message quotes at most this many characters of what was typed. */
const MAX_QUOTED = 30;

/**
 * Returns the set that was typed, or a message that says what is wrong with it. `targetField` is the text of the Target
 * field, if the problem has one. A `target =` after the items overrides that field.
 */
function read(typed: string, targetField: string | undefined): ItemSet | string {
  const [list, target = targetField] = targetField === undefined ? [typed] : splitTarget(typed);
  const items = readItems(list);
  if (typeof items === "string") return t("items-not-whole", { typed: items.slice(0, MAX_QUOTED) });
  if (target === undefined) return { items };
  const numbers = readItems(target);
  if (typeof numbers !== "string" && numbers.length === 1) return { items, target: numbers[0] };
  return t("items-no-target", { typed: target.trim().slice(0, MAX_QUOTED) || undefined });
}

interface ItemsMenuProps {
  set: ItemSet;
  presets: ItemSet[];
  savedForm: SavedForm;
  setupOf(set: ItemSet): AnySetup;
  onChange(changes: Partial<ItemSet>): boolean;
}

/**
 * States the limits on the items. The page keeps no copy of them: it gives the engine two invalid sets, and reads the
 * limits from the refusals. That happens only while the menu is open.
 */
function ItemLimits({ setupOf }: Pick<ItemsMenuProps, "setupOf">): VNode {
  const [count, item] = [[], [0.5]].map((items) => refusalOf(setupOf({ items }), []));
  return <p>{lookUp("items-form.limits", { ...item, longest: count?.code === "bad-item-count" && count.most })}</p>;
}

const nameOf = ({ items, target }: ItemSet, written = items.join(", ")): string =>
  t("items-name", { items: written, target: target?.toString() });

export const shortNameOf = (set: ItemSet): string =>
  nameOf(set).length > MAX_LABEL ? nameOf(set, t("items-count", { count: set.items.length })) : nameOf(set);

export function ItemsMenu({ set, presets, savedForm, setupOf, onChange }: ItemsMenuProps): VNode {
  const name = nameOf(set);
  const written = { items: set.items.join(", "), ...(set.target !== undefined && { target: String(set.target) }) };
  const form = useOwnForm(savedForm, { shape: `${set.items} ${set.target}`, ...written });
  const submit = (): void => {
    const typed = read(form.fields.items, set.target === undefined ? undefined : form.fields.target);
    const refusal = typeof typed === "string" ? typed : objectionTo(setupOf(typed));
    form.submitted(refusal);
    if (!refusal && typeof typed !== "string" && nameOf(typed) !== name) onChange(typed);
  };
  const choose = (preset: ItemSet): void => {
    form.setAside();
    if (nameOf(preset) !== name) onChange(preset);
  };
  const names = presets.map((preset) => nameOf(preset));
  return (
    <>
      <Options
        id="items"
        list
        of={names}
        value={name}
        onChoose={(chosen) => choose(presets[names.indexOf(chosen)] ?? set)}
      />
      <form class="own-form">
        <h2 class="heading">{t("items-form")}</h2>
        {keysOf(written).map((field) => (
          <label key={field}>
            {t(`items-form.${field}`)}
            <input
              name={field}
              autocomplete="off"
              spellcheck={false}
              value={form.fields[field]}
              onInput={form.onInput}
            />
          </label>
        ))}
        <ItemLimits setupOf={setupOf} />
        {form.notes}
        <Submit label={t("items-form.submit")} onSubmit={submit} />
      </form>
    </>
  );
}
