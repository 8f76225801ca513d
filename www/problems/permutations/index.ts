// Permutations: a level is a slot, and a choice is the index of the item that goes there.
import type { AnySetup, Choice, PermutationsRejection } from "../../engine/core";
import { t } from "../../locales";
import { stop, type ValuesOf } from "../keys";
import { itemsInput } from "../shared/items/input";
import { type Items, labelsOf, listedItems, numbersOrWords } from "../shared/items/items";
import { kindFrom } from "../shared/kind";
import type { Model, ModelSettings } from "../shared/model";
import { sequenceOf, slotPictures } from "../shared/slots";
import blanks from "./blanks.txt?listing";

const EXAMPLE = { items: [1, 2, 3] };
export const PRESETS = [
  EXAMPLE,
  { items: [1, 1, 2] },
  { items: [1, 2, 3, 4] },
  { items: [1, 2, 1, 2] },
  { items: ["A", "B", "C"] },
];

const keys = { items: numbersOrWords, stop };
type Settings = ValuesOf<typeof keys>;

const setOf = ({ items = EXAMPLE.items }: Settings): { items: Items } => ({ items });
const setupOf = (own: Settings) => ({ problem: "permutations", ...setOf(own), stop: own.stop }) as AnySetup;

function modelOf(settings: ModelSettings<Settings>): Model<PermutationsRejection> {
  const [{ items }, { base }] = [setOf(settings), settings];
  const [names, slots] = [labelsOf(items), items.map((_, slot) => String(slot + base))];
  const repeats = new Set<unknown>(items).size < items.length;
  const vector = (chosen: Choice[]): string =>
    `[${items.map((_, slot) => items[chosen[slot]?.[1] ?? -1] ?? "_").join(", ")}]`;
  const used = (chosen: Choice[]): number[] => items.map((_, index) => Number(chosen.some(([, own]) => own === index)));
  return {
    args: { items: items.join(", "), repeats },
    listed: listedItems(items, base),
    pictureName: "slots",
    levelLabels: slots,
    optionLabels: names,
    overStrip: true,
    variable: "i",
    // The loop runs over the indices of the items, and not over the items.
    variableLabels: slots,
    vector,
    vectors: {},
    held: (chosen) => t("permutations-held", { order: vector(chosen), used: `[${used(chosen).join(", ")}]` }),
    causes: repeats ? ["used", "repeat"] : ["used"],
    blamed: (why) => [`${why.cause === "used" ? slots[why.position] : names[why.equal]}`],
    ...slotPictures<PermutationsRejection>(base, ({ rejection: why, ...focus }) => ({
      ...sequenceOf(names, focus),
      count: items.length,
      blamedSlot: why?.cause === "used" ? why.position : undefined,
      equalItem: why?.cause === "repeat" ? why.equal : undefined,
    })),
  };
}

export const permutations = kindFrom({
  ...itemsInput<Settings>({ name: "permutations", keys, presets: PRESETS, setOf, setupOf }),
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  icon: "M12 26h52V12l26 20-26 20V38H12zM88 60H36V46L10 66l26 20V72h52z",
  blanks,
  modelOf,
});
