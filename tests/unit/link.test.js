import { describe, expect, test } from "vitest";
import { featureViews } from "../../www/app/features";
import { readLink, writeLink } from "../../www/app/link";
import { DEFAULTS, DETAILS, kindOf, objection, PANELS, SPEEDS } from "../../www/app/settings";
import { link, notices, openLink, run, settings } from "../../www/app/state";
import { activities } from "../../www/features/practise/entry";
import { LANGUAGES } from "../../www/panels/code/listing";
import { NODE_LABELS } from "../../www/panels/tree/writing";
import { METHOD_NAMES, MISTAKES } from "../../www/problems/queens/methods";
import { graphOf, PRESETS } from "../../www/problems/shared/graph/graph";
import { range } from "../../www/ui/lists";
import { allEdges, COLOURINGS, dice, fixture, openAfresh } from "./support.js";

/** Spells out the graph, because a link with `vertices` means the same whether `edges` is missing or empty. */
const withGraph = (place) => ({
  ...place,
  settings: { ...place.settings, ...graphOf(place.settings, PRESETS.square) },
});

// tests/screens/link.test.js checks what the same links show.
test.each(fixture("links").map(({ link }) => link))("#%s opens its step with no notice", (released) => {
  const params = new URLSearchParams(released);
  openLink(`#${released}`);
  expect(notices.value).toEqual([]);
  expect(run.step.value).toBe(Number(params.get("step") ?? params.get("loop")?.split("-")[0] ?? 0));
  expect(withGraph(readLink(link.value))).toEqual(
    withGraph({ settings: settings.value, step: run.step.value, notices: [] }),
  );
});

describe("a round trip", () => {
  const VIEWS = ["watch", ...featureViews().map(({ name }) => name)];
  const ACTIVITIES = activities.map(({ name }) => name);

  function screenOf({ below, pick, some }) {
    const flags = [
      "pruning",
      "picture",
      "crosses",
      "boards",
      "ghosts",
      "unfold",
      "ruled",
      "vote",
      "bar",
      "lines",
      "quiet",
      "tables",
      "group",
      "chess",
    ];
    const choices = {
      ...Object.fromEntries(flags.map((flag) => [flag, [false, true]])),
      ...{ stop: ["all", "first"], base: [0, 1], labels: NODE_LABELS, view: VIEWS, activity: ACTIVITIES },
      ...{ detail: DETAILS, part: ["all", "bars"], speed: SPEEDS, tab: ["code", "table", "found"], lang: LANGUAGES },
      ...{ program: ["boards", "count"], theme: ["auto", "light", "dark"], tour: ["0", "1", "6b"] },
      ...{ mode: ["page", "present", "embed"], panels: [some(PANELS, 2)], solution: [undefined, below(99)] },
      loop: [undefined, [below(9), 9 + below(9)]],
    };
    return Object.fromEntries(Object.entries(choices).map(([key, values]) => [key, pick(values)]));
  }

  const WORDS = ["A", "New York", "北京", "d'Arc", "x-1.5_é"];
  const OWN = {
    queens({ below, pick, some }) {
      const n = 1 + below(32);
      if (below(4) === 0) return { n, mistake: pick(MISTAKES), hide: pick([false, true]) };
      const squares = () => some(range(3), 2).map(() => [below(n), below(n)]);
      const [method, by] = [pick(METHOD_NAMES), pick(["row", "column"])];
      return { n, method, by, given: squares(), blocked: squares(), queens: squares() };
    },
    colouring({ below, pick, some }) {
      const vertices = 1 + below(16);
      const edges = some(allEdges(vertices), 3).map((edge) => pick([edge, edge.toReversed()]));
      return { vertices: pick([vertices, undefined]), edges, colours: pick([1 + below(8), undefined]) };
    },
    "subset-sum": ({ below, pick }) => ({
      items: pick([undefined, range(1 + below(16)).map(() => 1 + below(1e6))]),
      target: pick([undefined, 0, below(99)]),
      overshoot: pick([false, true]),
    }),
    permutations: ({ below, pick }) => ({
      items: range(1 + below(8)).map(pick([() => below(9) - 4, () => pick(WORDS)])),
    }),
    hamiltonian: ({ pick, some }) => ({ vertices: 5, edges: some(allEdges(5), 2), names: pick([undefined, WORDS]) }),
  };

  test.each(Object.keys(OWN))("keeps 300 random settings of %s", (problem) => {
    const random = dice(9);
    for (let kept = 0; kept < 300; ) {
      const drawn = { ...DEFAULTS, ...screenOf(random), ...OWN[problem](random), problem };
      if (objection(drawn) || new Set(drawn.blocked.map(String)).size < drawn.blocked.length) continue;
      const place = { settings: drawn, step: random.pick([0, random.below(1000), 19_178_647_470]) };
      expect(withGraph(readLink(writeLink(place))), writeLink(place)).toEqual(withGraph({ ...place, notices: [] }));
      kept++;
    }
  });

  test("keeps the graph of a link with an empty list of edges", () => {
    const place = readLink("#problem=colouring&edges=");
    expect(withGraph(readLink(writeLink(place)))).toEqual(withGraph(place));
  });

  test("leaves out defaults and keys that it does not know", () => {
    const place = readLink("#view=watch&n=4&colour=mauve&problem=queens&step=0");
    expect([writeLink(place), place.notices]).toEqual([
      "#",
      ["Ignored colour=mauve in the link: The page has no such key."],
    ]);
  });

  test("names only the first few unknown keys, and counts the others", () => {
    const { notices, settings } = readLink(`#n=5&${"k".repeat(1000)}&w&x&y&z`);
    expect([settings.n, notices.length, notices.at(-1)]).toEqual([5, 4, "Ignored 2 more unknown keys."]);
    expect(notices[0].length).toBeLessThan(200);
  });

  test("refuses answers that are off the board", () => {
    const { notices, settings } = readLink("#view=practise&answers=b,0.4");
    expect([settings.answers, notices]).toEqual([undefined, [expect.stringContaining("Answer 2 is no choice")]]);
  });

  test("writes the contract's link for the square", () => {
    const square = { ...DEFAULTS, problem: "colouring", ...COLOURINGS.square };
    expect(writeLink({ settings: square, step: 0 })).toBe(
      "#problem=colouring&vertices=4&edges=0.1,1.2,2.3,3.0&colours=3",
    );
  });
});

test.each([
  ["n=33&step=2", "n=33", 2, 78],
  ["n=4.5", "n=4.5", 0, 78],
  ["n=5&method=magic", "method=magic", 0, 283],
  ["step=-1", "step=-1", 0, 78],
  ["step=79", "step=79", 78, 78],
  ["step=99999999999999999999", "step=99999999999999999999", 0, 78],
  ["given=0.0,1.1", "[0, 0] and [1, 1]", 0, 78],
  ["blocked=4.0", "off the board", 0, 78],
  ["n=27&chess=1", "up to 26", 0, undefined],
  ["loop=9-4", "loop=9-4", 0, 78],
  ["method=%3Cimg%20src%3Dx%20onerror%3Dalert(1)%3E", "<img src=x onerror=alert(1)>", 0, 78],
  ["method=%E0%A4%A", "method=", 0, 78],
])("#%s names its bad value, and keeps the good ones", (bad, message, step, total) => {
  openAfresh(bad);
  expect(notices.value).toEqual([expect.stringContaining(message)]);
  expect([run.step.value, run.end.value?.steps]).toEqual([step, total]);
});

const COLOURING = "problem=colouring";
const NAMES = "It takes a comma-separated list of names, each of up to 24 letters and digits.";

test.each([
  ["n=9", "method=brute", "n must be at most 8 for Brute force, not 9."],
  ["", "n=0", "n must be a whole number from 1 to 32, not 0."],
  ["", "n=four", "It takes a whole number."],
  ["", "by=diagonal", "It takes row, column."],
  ["", "vote=yes", "It takes 0, 1."],
  ["", "problem=sudoku", "It takes queens, colouring, subset-sum, permutations, hamiltonian."],
  ["", "panels=stack,moon", "It takes a comma-separated list of stack, tree, state, counters, tabs."],
  ["", "given=1", "It takes a comma-separated list of squares as row.col, from 0."],
  ["", "given=0.4", "The given queen on [0, 4] is off the board of 4×4."],
  ["", "given=0.1,0.1", "The given queen on [0, 1] is listed twice."],
  ["blocked=0.1", "given=0.1", "The given queen on [0, 1] stands on a blocked square."],
  ["", "queens=9.9", "The queen on [9, 9] is off the board of 4×4."],
  ["blocked=0.1", "queens=0.1", "A queen cannot stand on [0, 1]: that square is taken or blocked."],
  ["method=scan", "mistake=cells", "A program with a bug uses the method Three arrays."],
  ["by=column", "mistake=cells", "A program with a bug fills the board by row."],
  ["given=0.1", "mistake=3", "A program with a bug needs an empty board, with no given queens or blocked squares."],
  ["", "loop=4", "It takes two steps, such as 4-9."],
  ["", "loop=4-4", "A loop must end at a later step than it starts."],
  ["n=5", "n=6", "The link has that key twice."],
  ["n=5", "colours=3", "That key belongs to another problem."],
  ["", "items=1,2", "That key belongs to another problem."],
  ["problem=permutations", "target=3", "That key belongs to another problem."],
  ["problem=subset-sum", "items=1,x", "It takes a comma-separated list of whole numbers."],
  ["problem=permutations", "items=a,<b>", NAMES],
  [COLOURING, 'names=A,B,C,"D"', NAMES],
  [COLOURING, "names=A,B,C", "This graph needs 4 different names, one for each vertex."],
  [COLOURING, "names=A,B,C,A", "This graph needs 4 different names, one for each vertex."],
  [COLOURING, "labels=sums", "That is for subset sum only."],
  ["problem=hamiltonian", "vertices=2", "This problem takes from 3 to 16 vertices, not 2."],
  ["problem=hamiltonian", "colours=2", "That key belongs to another problem."],
  ["problem=permutations", "items=1,2,3,4,5,6,7,8,9", "This problem takes from 1 to 8 items, not 9."],
  ["problem=subset-sum", "items=", "This problem takes from 1 to 16 items, not 0."],
  ["problem=subset-sum", "items=3,0", "An item is a whole number from 1 to 1,000,000, not 0."],
  ["problem=subset-sum", "target=16000001", "The target is a whole number from 0 to 16,000,000, not 16000001."],
  ["problem=subset-sum", "tour=4", "That is for queens only."],
  [COLOURING, "n=8", "That key belongs to another problem."],
  [COLOURING, "mistake=cells", "That key belongs to another problem."],
  [COLOURING, "view=compare", "That is for queens only."],
  [`${COLOURING}&view=practise`, "activity=bug", "That is for queens only."],
  [COLOURING, "labels=position", "That is for queens only."],
  [COLOURING, "edges=0-1", "It takes a comma-separated list of edges such as 0.1, with vertices from 0."],
  [COLOURING, "edges=0.1.2", "It takes a comma-separated list of edges such as 0.1, with vertices from 0."],
  [COLOURING, "edges=0.1,2.2", "The edge 2-2 is a loop. An edge joins two different vertices."],
  [`${COLOURING}&vertices=3`, "edges=0.1,1.3", "There is no vertex 3: this graph's vertices run from 0 to 2."],
  [COLOURING, "vertices=0", "This problem takes from 1 to 16 vertices, not 0."],
  [COLOURING, "vertices=17", "This problem takes from 1 to 16 vertices, not 17."],
  [COLOURING, "edges=0.16", "This problem takes from 1 to 16 vertices, not 17."],
  [COLOURING, "colours=0", "A colouring has from 1 to 8 colours, not 0."],
  [COLOURING, "colours=9", "A colouring has from 1 to 8 colours, not 9."],
])("beside #%s, %s is refused in the page's words", (good, bad, why) => {
  expect(readLink(`${good}&${bad}`)).toEqual({ ...readLink(good), notices: [`Ignored ${bad} in the link: ${why}`] });
});

test("a long bad value is quoted in part", () => {
  const [notice] = readLink(`method=${"x".repeat(5000)}`).notices;
  expect(notice).toContain(`method=${"x".repeat(60)}… in the link`);
});

test("a colouring link may leave out its vertices, its edges or both", () => {
  const graph = (keys) => kindOf({ problem: "colouring" }).setupOf(readLink(`${COLOURING}&${keys}`).settings);
  expect(graph("")).toMatchObject(COLOURINGS.square);
  expect(graph("vertices=2")).toMatchObject({ vertices: 2, edges: [], colours: 3 });
  expect(graph("edges=5.1,1.5")).toMatchObject({ vertices: 6, edges: [expect.arrayContaining([1, 5])] });
});

test.each(MISTAKES)("the hidden bug %s is named in no link and no notice", (mistake) => {
  const hidden = writeLink({ settings: { ...DEFAULTS, mistake, hide: true }, step: 0 });
  expect(hidden).toMatch(/^#hide=1&mistake=\d$/);
  expect(readLink(hidden).settings.mistake).toBe(mistake);
  for (const spoiler of ["n=32", "method=scan", "by=column", "given=0.1"])
    expect(readLink(`${hidden}&${spoiler}`).notices).toEqual([expect.not.stringContaining(mistake)]);
  expect(writeLink({ settings: { ...DEFAULTS, mistake }, step: 0 })).toBe(`#mistake=${mistake}`);
});

test.each([
  "n=8&amp;stop=first&amp;blocked=0.1,2.2",
  "n=8&amp;amp;stop=first&AMP;blocked=0.1,2.2",
  "n=8&#38;stop=first&#x26;blocked&#61;0.1,2.2",
  "n%3D8%26stop%3Dfirst%26blocked%3D0.1%2C2.2",
  "n%253d8%2526stop%253dfirst%2526blocked%253d0.1%252c2.2",
  "n=8%26amp%3Bstop=first&amp%3Bblocked=0.1,2.2",
  "n=8&stop=first&blocked=0.1,2.2,0.1,2.2",
])("#%s opens what was meant", (written) => {
  const place = readLink(`#${written}`);
  expect([writeLink(place), place.notices]).toEqual(["#n=8&stop=first&blocked=0.1,2.2", []]);
});
