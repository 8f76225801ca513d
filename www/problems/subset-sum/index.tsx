// Subset sum: a level is an item, and a choice is 1 to take it or 0 to leave it.
import type { Choice, SubsetSumRejection, SubsetSumSetup } from "../../engine/core";
import { t } from "../../locales";
import { literal } from "../../panels/code/listing";
import { Toggle } from "../../ui/menu";
import { flagOn, optional, stop, type ValuesOf, whole } from "../keys";
import { itemsInput } from "../shared/items/input";
import { labelsOf, listedItems, numbers } from "../shared/items/items";
import { kindFrom } from "../shared/kind";
import type { Model, ModelSettings } from "../shared/model";
import blanks from "./blanks.txt?listing";
import { boundsGrid } from "./bounds";
import { MiniSums, SumPicture } from "./picture";
import { type SumDrawing, sumOf, takenOf, totalOf } from "./sums";

const EXAMPLE = { items: [3, 5, 6, 7], target: 15 };
export const PRESETS = [
  EXAMPLE,
  { items: [3, 4, 5, 6], target: 13 },
  { items: [5, 10, 12, 13, 15, 18], target: 30 },
  { items: [5, 7, 10, 12, 15, 18, 20], target: 35 },
  { items: [4, 1, 2], target: 9 },
];

const keys = { items: numbers, target: optional(whole(0)), overshoot: flagOn, stop };
type Settings = ValuesOf<typeof keys>;

const setOf = ({ items = EXAMPLE.items, target = EXAMPLE.target }: Settings): SumDrawing => ({ items, target });
const setupOf = (own: Settings): SubsetSumSetup => ({
  problem: "subset-sum",
  ...setOf(own),
  overshoot: own.overshoot,
  stop: own.stop,
});

/** Turns numbers into text for a message. Fluent would write a number as 1,000, which would read as two items. */
const asText = (facts: object): Record<string, string> =>
  Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, String(value)]));

function modelOf(settings: ModelSettings<Settings>): Model<SubsetSumRejection> {
  const [{ base, overshoot, labels }, set] = [settings, setOf(settings)];
  const { items, target } = set;
  const names = labelsOf(items);
  const named = ([level, take]: Choice) => ({ item: names[level], take });
  const remainingAfter = (path: Choice[]): number => totalOf(items.slice(path.length));
  return {
    args: { items: items.join(", "), target: String(target), overshoot },
    listed: { ...listedItems(items, base), target: literal(target), overshoot },
    fileName: `subset-sum-${target}`,
    pictureName: "sums",
    levelLabels: names,
    optionLabels: ["0", "1"],
    options: [1, 0],
    variable: "take",
    argumentLabels: items.map((_, level) => String(level + base)),
    // Horowitz and Sahni draw no rejected node, so such a node keeps its short label.
    nodeLabel: (path, isRejected) =>
      labels === "sums" && !isRejected
        ? `${sumOf(items, path)},${path.length + base},${remainingAfter(path)}`
        : String(sumOf(items, path)),
    edgeLabel: (choice) => t("subset-sum-edge", named(choice)),
    vector: (chosen) => `{${takenOf(names, chosen).join(", ")}}`,
    held: (chosen) =>
      t("subset-sum-held", {
        taken: `[${items.map((_, level) => chosen[level]?.[1] ?? "_").join(", ")}]`,
        total: String(sumOf(items, chosen)),
      }),
    choiceArgs: (choice) => ({ ...named(choice), at: t("subset-sum-choice", named(choice)) }),
    stepArgs: ({ chosen }) => ({
      ...asText({ sum: sumOf(items, chosen), remaining: remainingAfter(chosen) }),
      terms: takenOf(names, chosen).join(" + ") || undefined,
    }),
    causes: [],
    blamed: () => [],
    rejectionArgs: (rejection, level) => ({ ...asText(rejection), isLast: level === items.length - 1 }),
    reads: ({ scene }) => boundsGrid(scene, items, names, overshoot),
    picture: (props, problem) => <SumPicture {...props} {...set} {...{ problem, names, base }} />,
    mini: (props) => <MiniSums {...props} {...set} />,
  };
}

export const subsetSum = kindFrom({
  ...itemsInput<Settings>({
    name: "subset-sum",
    keys,
    presets: PRESETS,
    setOf,
    setupOf,
    More: ({ settings, onChange }) => (
      <Toggle label={t("overshoot")} value={settings.overshoot} onChange={(overshoot) => onChange({ overshoot })} />
    ),
  }),
  capabilities: ["sums"],
  books: { "horowitz-sums": { base: 1, labels: "sums", overshoot: true } },
  catalogue: import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true }),
  icon: "M20 14h60v13H42l21 22-21 22h38v13H20V73l24-24-24-24z",
  blanks,
  modelOf,
});
