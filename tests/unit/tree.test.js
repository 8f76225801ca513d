import { expect, test } from "vitest";
import { problem, run, settings } from "../../www/app/state";
import { BADGE_WIDTH, DOT_RADIUS, layOut, pathTo } from "../../www/panels/tree/layout";
import { bandsWithin, isLegible, narrowed, roomFor } from "../../www/panels/tree/projection";
import { range } from "../../www/ui/lists";
import { fixture, openAfresh, sentence, tree } from "./support.js";

// The height of a level and the width of the tree panel, for four levels in a window of 1280 by 720.
const [CELL, WIDTH] = [78, 775];
const PENTAGON = "problem=colouring&edges=0.1,1.2,2.3,3.4,4.0&colours=2";

function layout() {
  const { labels, boards } = settings.value;
  return layOut(tree(), { ...problem.value, labels, boards, cell: CELL, width: WIDTH });
}

const drawn = () => layout().nodes.filter((node) => !node.future);
const bandsOf = ({ nodes, scale }) => nodes.slice(1).map(({ y }) => Number(((y * scale) / CELL - 0.5).toFixed(6)));

test.each(["", "labels=tested", "ghosts=1", "boards=1", "method=mrv", "n=5&unfold=1", PENTAGON])(
  "no node of the small tree of #%s ever moves",
  (link) => {
    openAfresh(link);
    run.go("end");
    const last = layout();
    const places = new Map(last.nodes.map(({ id, x, y }) => [id, [x, y]]));
    for (const step of range(run.step.value)) {
      run.go("step", step);
      const { nodes, scale } = layout();
      const shown = nodes.filter((node) => !node.future);
      expect([scale, shown.map(({ x, y }) => [x, y])]).toEqual([last.scale, shown.map(({ id }) => places.get(id))]);
    }
  },
);

test("the tree has a node for each test so far", () => {
  openAfresh("step=30");
  expect(drawn()).toHaveLength(27);
  run.go("end");
  expect(drawn()).toHaveLength(61);
});

test.each([
  "step=78",
  "step=78&labels=tested",
  "step=78&boards=1",
  "step=78&ghosts=1",
  "n=6&unfold=1&step=1050&labels=position",
  "n=8&step=9000",
  "n=12&step=400000&labels=tested",
  "n=12&step=99&method=mrv",
  "mistake=cells&step=40",
  "problem=colouring&step=70",
  "problem=colouring&step=123&unfold=1&boards=1",
  "problem=subset-sum&items=5,10,12,13,15,18&target=30&step=65",
  "problem=subset-sum&items=3,34,4,12,5,2,9,17,21,8,6,30&target=60&step=300",
  "problem=permutations&items=-100,0,5,5,1000&step=300",
])("no two nodes of #%s overlap, and all are inside the drawing", (link) => {
  openAfresh(link);
  const { nodes, left, right, top, bottom, radius } = layout();
  const hasLabel = ["tested", "position"].includes(settings.value.labels);
  // Half of a node's width. A rejection's cross is smaller than a placement's disc, and a ghost is only a dot.
  const half = ({ kind, reach }) =>
    kind === "ghost" ? 0.5 : kind === "reject" && !hasLabel ? 0.45 * Math.min(radius, DOT_RADIUS) : reach;
  const end = (node) => node.x + half(node) + (node.badge ? BADGE_WIDTH : 0);
  const sorted = nodes.toSorted((a, b) => a.y - b.y || a.x - b.x);
  const overlapping = sorted.filter(
    (node, index) => node.y === sorted[index - 1]?.y && node.x - half(node) < end(sorted[index - 1]),
  );
  const outside = nodes.filter(
    (node) => node.x - half(node) < left || end(node) > right || node.y < top || node.y > bottom,
  );
  expect([...overlapping, ...outside].map(({ id }) => id)).toEqual([]);
});

test.each([
  ["step=78", ([row]) => row],
  ["n=8&step=9000", ([row]) => row],
  ["n=6&given=0.1,3.0&unfold=1&step=20", ([row]) => row],
  ["by=column&step=78", ([, col]) => col],
  ["problem=colouring&step=70", ([vertex]) => vertex],
])("each node of #%s lies on the band of its level", (link, levelOf) => {
  openAfresh(link);
  const { nodes } = layout();
  expect(nodes[0].y).toBeLessThan(0);
  expect(bandsOf(layout())).toEqual(nodes.slice(1).map(({ choice }) => levelOf(choice)));
});

test("where a call chooses its row, a node's band is its depth", () => {
  openAfresh("n=8&step=50&method=mrv");
  expect(bandsOf(layout())).toEqual(
    layout()
      .nodes.slice(1)
      .map((node) => pathTo(node).length - 1),
  );
});

const upTo = (last, first) => range(last - first + 1).map((index) => first + index);

test.each([
  [
    "method=permutation&stop=first&base=1&labels=position",
    fixture("figures").horowitz_sahni_numbers_n4.values,
    "columns 2, 4, 1, 3",
  ],
  ["stop=first&base=1&labels=placed", upTo(8, 0), "columns 2, 4, 1, 3"],
  ["stop=first&base=1&labels=tested", upTo(27, 1), "columns 2, 4, 1, 3"],
  ["stop=first&by=column", [0, 2, 3, 1, 1, 3, 0, 2], "rows 1, 3, 0, 2"],
])("the book's preset #%s draws that book's tree", (link, labels, words) => {
  openAfresh(link);
  run.go("end");
  expect(drawn().flatMap(({ label }) => label || [])).toEqual(labels.map(String));
  expect(sentence()).toContain(words);
});

const EXAM = "problem=subset-sum&items=5,10,12,13,15,18&target=30";
const styleOnScreen = () => ({ ...problem.value, labels: settings.value.labels, boards: false, crosses: true });
/** The options of a tree on a slide, beside a picture of the usual size. */
const onSlide = () => {
  const cell = 400 / problem.value.levels.count;
  return { ...styleOnScreen(), cell, width: 450, isProjected: true, mayCrowd: true };
};
const treeUpTo = (most) => run.tree(most, new Float64Array(), false);
const testsOf = ({ future, gathers, folded }) =>
  (future || gathers ? 0 : 1) + (folded ? folded.placed + folded.rejected : 0);
const testsIn = ({ nodes }) => nodes.slice(1).reduce((sum, node) => sum + testsOf(node), 0);

test.each([
  "step=77",
  `${EXAM}&labels=sums&step=60`,
  "problem=colouring&step=100",
  "problem=hamiltonian&step=30",
  "n=5&step=200",
  "n=8&stop=first&step=900",
  "n=12&step=400000&labels=tested",
  "n=16&step=5000",
  "problem=subset-sum&items=3,34,4,12,5,2,9,17,21,8,6,30&target=60&step=300",
])("a projected tree of #%s fits its width whole, and folded it is legible and counts every test", (link) => {
  openAfresh(link);
  const folded = narrowed(treeUpTo(0), onSlide());
  for (const shown of [treeUpTo(400), folded]) {
    const { left, right, scale } = layOut(shown, onSlide());
    expect((right - left) * scale).toBeLessThan(450.01);
  }
  const { placed, rejected } = run.scene.value.frame.counts;
  expect([isLegible(layOut(folded, onSlide())), testsIn(folded)]).toEqual([true, placed + rejected]);
});

test.each([
  ["", 450],
  ["problem=hamiltonian", 450],
  [EXAM, 530],
  [`${EXAM}&labels=sums`, 600],
  ["n=5", undefined],
])("the projected tree of #%s takes the width %s", (link, width) => {
  openAfresh(link);
  const rooms = [450, 530, 600].map((width) => ({ width, cell: (880 - width) / problem.value.levels.count }));
  expect(roomFor(treeUpTo(400), styleOnScreen(), rooms)?.width).toBe(width);
});

test("earlier choices that are folded together count the subtree that has just been left", () => {
  openAfresh("n=16&step=5000");
  for (const step of range(40)) {
    run.go("step", 5000 + step);
    const { placed, rejected } = run.scene.value.frame.counts;
    expect(testsIn(narrowed(treeUpTo(0), onSlide()))).toBe(placed + rejected);
  }
});

test("a projected tree is enlarged where it has room", () => {
  openAfresh("n=5&step=200");
  expect(layOut(treeUpTo(0), onSlide()).scale).toBeGreaterThan(1.3);
});

test.each([
  [6, { top: 60, cell: 31, isTooTall: false }],
  [12, { top: 51, cell: 22, isTooTall: false }],
  [51, { top: 60, cell: 31, isTooTall: true }],
])("%i levels of a projected program get the bands %j", (count, bands) => {
  expect(bandsWithin(330, { top: 60, cell: 31 }, { levels: { count }, hasRootBand: true })).toEqual(bands);
});
