// Subset sum: everything that the page needs in order to set up, draw and describe its search.
import type { Choice, SubsetSumEvent, SubsetSumFacts, SubsetSumRejection, SubsetSumSetup } from "../../engine/core";
import { lookUp, t } from "../../locales";
import { literal, type Templates } from "../../panels/code/listing";
import { keysOf } from "../../ui/lists";
import { listingsOf } from "../items/listing";
import { ITEMS_CATALOGUE, ItemsMenu, shortNameOf } from "../items/menu";
import { namesOf } from "../items/names";
import { items } from "../items/typed";
import { optional, stop, type ValuesOf, whole } from "../keys";
import type { BookSettings, Problem, ProblemKind } from "../problem";
import { objectionTo } from "../refusal";
import { resultsOf } from "../results";
import { MiniSums, SumPicture } from "./picture";
import pseudocode from "./programs/pseudocode.txt?listing";
import java from "./programs/SubsetSum.java?listing";
import cpp from "./programs/subset_sum.cpp?listing";
import python from "./programs/subset_sum.py?listing";
import { Bounds } from "./state";
import { type SumDrawing, sumOf, takenOf, totalOf } from "./sums";

const TEMPLATES: Templates = { python, java, cpp, pseudocode };

const EXAMPLE = { items: [3, 5, 6, 7], target: 15 };
export const PRESETS = [
  EXAMPLE,
  { items: [3, 4, 5, 6], target: 13 },
  { items: [5, 10, 12, 13, 15, 18], target: 30 },
  { items: [5, 7, 10, 12, 15, 18, 20], target: 35 },
  { items: [4, 1, 2], target: 9 },
];

const keys = { items, target: optional(whole(0)), stop };
type SubsetSumSettings = ValuesOf<typeof keys>;

const setOf = ({ items = EXAMPLE.items, target = EXAMPLE.target }: Partial<SubsetSumSettings>): SumDrawing => ({
  items,
  target,
});
const setupOf = (own: Partial<SubsetSumSettings>): SubsetSumSetup => ({
  problem: "subset-sum",
  ...setOf(own),
  stop: own.stop,
});

/** Turns numbers into text for a message. Fluent would write a number as 1,000, which would read as two items. */
const asText = (facts: object): Record<string, string> =>
  Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, String(value)]));

function problemOf(
  settings: SubsetSumSettings & BookSettings,
): Problem<SubsetSumSettings, SubsetSumEvent, SubsetSumFacts, SubsetSumRejection> {
  const [{ base, stop }, drawing] = [settings, setOf(settings)];
  const { items, target } = drawing;
  const names = namesOf(items);
  const item = (level: number): string => names[level] ?? "";
  const named = ([level, take]: Choice) => ({ item: item(level), take });
  return {
    name: "subset-sum",
    args: { items: items.join(", "), target: String(target), stop },
    fileName: `subset-sum-${target}`,
    pictureName: "sums",
    levels: { count: items.length, inOrder: true, aligned: true, passed: [] },
    optionCount: 2,
    split: (choice) => choice,
    levelLabel: item,
    optionLabel: String,
    nodeLabel: (path) => String(sumOf(items, path)),
    edgeLabel: (choice) => t("subset-sum-edge", named(choice)),
    vector: (chosen) => `{${takenOf(names, chosen).join(", ")}}`,
    choiceArgs: (choice) => ({ ...named(choice), at: t("subset-sum-choice", named(choice)) }),
    stepArgs: ({ event, chosen }) => ({
      ...asText({ sum: sumOf(items, chosen), remaining: totalOf(items.slice(chosen.length)) }),
      ...(event?.kind === "reject" && asText(event)),
      terms: takenOf(names, chosen).join(" + ") || undefined,
    }),
    explain: (rejection, [level]) =>
      lookUp(`subset-sum-${rejection.cause}`, {
        ...asText({ ...rejection, target }),
        isLast: level === items.length - 1,
      }) ?? "",
    call: ({ level, choice }) => ({
      name: `solve(${level + base})`,
      variable: "take",
      value: choice && String(choice[1]),
    }),
    results: resultsOf(settings, false),
    held: (chosen) =>
      `taken [${items.map((_, level) => chosen[level]?.[1] ?? "_").join(", ")}]; total ${sumOf(items, chosen)}`,
    tested: ({ placed, rejected }) => placed + rejected,
    listing: listingsOf(TEMPLATES, settings, items, { target: literal(target) }),
    canCount: false,
    picture: (props) => <SumPicture {...props} {...drawing} {...{ names, base }} />,
    state: (props) => <Bounds {...props} {...drawing} {...{ names, base }} />,
    mini: (props) => <MiniSums {...props} {...drawing} />,
  };
}

export const subsetSum: ProblemKind<SubsetSumSettings> = {
  catalogues: [ITEMS_CATALOGUE, import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true })],
  capabilities: [],
  keys,
  setupOf,
  problemOf,
  example: EXAMPLE,
  languages: keysOf(TEMPLATES),
  icon: "M20 14h60v13H42l21 22-21 22h38v13H20V73l24-24-24-24z",
  objection: (settings) => objectionTo(setupOf(settings)),
  nameOf: (settings) => t("items-setup", { problem: t("problem-subset-sum"), set: shortNameOf(setOf(settings)) }),
  Tools: ({ settings, onChange, savedForm }) => (
    <ItemsMenu savedForm={savedForm} set={setOf(settings)} presets={PRESETS} {...{ setupOf, onChange }} />
  ),
};
