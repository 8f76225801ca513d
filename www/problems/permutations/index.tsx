// Permutations: everything that the page needs in order to set up, draw and describe its search.
import type {
  Choice,
  PermutationsEvent,
  PermutationsFacts,
  PermutationsRejection,
  PermutationsSetup,
} from "../../engine/core";
import { t } from "../../locales";
import type { Templates } from "../../panels/code/listing";
import { keysOf } from "../../ui/lists";
import { listingsOf } from "../items/listing";
import { ITEMS_CATALOGUE, ItemsMenu, shortNameOf } from "../items/menu";
import { namesOf } from "../items/names";
import { items } from "../items/typed";
import { stop, type ValuesOf } from "../keys";
import type { BookSettings, Problem, ProblemKind } from "../problem";
import { objectionTo } from "../refusal";
import { resultsOf } from "../results";
import { blameOf } from "./blame";
import { MiniSlots, SlotPicture } from "./picture";
import java from "./programs/Permutations.java?listing";
import cpp from "./programs/permutations.cpp?listing";
import python from "./programs/permutations.py?listing";
import pseudocode from "./programs/pseudocode.txt?listing";
import { Pool } from "./state";

const TEMPLATES: Templates = { python, java, cpp, pseudocode };

const EXAMPLE = { items: [1, 2, 3] };
export const PRESETS = [EXAMPLE, { items: [1, 1, 2] }, { items: [1, 2, 3, 4] }, { items: [1, 2, 1, 2] }];

const keys = { items, stop };
type PermutationSettings = ValuesOf<typeof keys>;

const setOf = ({ items = EXAMPLE.items }: Partial<PermutationSettings>): typeof EXAMPLE => ({ items });
const setupOf = (own: Partial<PermutationSettings>): PermutationsSetup => ({
  problem: "permutations",
  ...setOf(own),
  stop: own.stop,
});

function problemOf(
  settings: PermutationSettings & BookSettings,
): Problem<PermutationSettings, PermutationsEvent, PermutationsFacts, PermutationsRejection> {
  const [{ base, stop }, { items }] = [settings, setOf(settings)];
  const drawing = { names: namesOf(items), base };
  const name = (index: number): string => drawing.names[index] ?? "";
  const label = (index: number): string => String(index + base);
  const vector = (chosen: Choice[]): string =>
    `[${items.map((_, slot) => (chosen[slot] ? items[chosen[slot][1]] : "_")).join(", ")}]`;
  const used = (chosen: Choice[]): number[] => items.map((_, index) => Number(chosen.some(([, own]) => own === index)));
  return {
    name: "permutations",
    args: { items: items.join(", "), repeats: new Set(items).size < items.length, stop },
    fileName: `permutations-${items.length}`,
    pictureName: "slots",
    levels: { count: items.length, inOrder: true, aligned: true, passed: [] },
    optionCount: items.length,
    overStrip: true,
    split: (choice) => choice,
    levelLabel: label,
    optionLabel: name,
    vector,
    choiceArgs: ([, index]) => ({ at: name(index) }),
    stepArgs: ({ event }) => (event?.kind === "reject" ? blameOf(event, drawing) : {}),
    explain: (rejection, [, index]) => t("permutations-barred", { ...blameOf(rejection, drawing), at: name(index) }),
    call: ({ level, choice }) => ({ name: `solve(${label(level)})`, variable: "i", value: choice && label(choice[1]) }),
    results: resultsOf(settings, false),
    held: (chosen) => `order ${vector(chosen)}; used [${used(chosen).join(", ")}]`,
    tested: ({ placed, rejected }) => placed + rejected,
    listing: listingsOf(TEMPLATES, settings, items),
    canCount: false,
    picture: (props) => <SlotPicture {...props} {...drawing} />,
    state: (props) => <Pool {...props} {...drawing} />,
    mini: (props) => <MiniSlots {...props} {...drawing} />,
  };
}

export const permutations: ProblemKind<PermutationSettings> = {
  catalogues: [ITEMS_CATALOGUE, import.meta.glob("./*.ftl", { query: "?inert", import: "default", eager: true })],
  capabilities: [],
  keys,
  setupOf,
  problemOf,
  example: EXAMPLE,
  languages: keysOf(TEMPLATES),
  icon: "M12 26h52V12l26 20-26 20V38H12zM88 60H36V46L10 66l26 20V72h52z",
  objection: (settings) => objectionTo(setupOf(settings)),
  nameOf: (settings) => t("items-setup", { problem: t("problem-permutations"), set: shortNameOf(setOf(settings)) }),
  Tools: ({ settings, onChange, savedForm }) => (
    <ItemsMenu savedForm={savedForm} set={setOf(settings)} presets={PRESETS} {...{ setupOf, onChange }} />
  ),
};
