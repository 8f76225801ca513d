import { describe, expect, test } from "vitest";
import { run } from "../../www/app/state";
import { graphOf, PRESETS, presetOf, readEdges, withEdgeToggled, writeEdges } from "../../www/problems/colouring/graph";
import { layOutGraph } from "../../www/problems/colouring/layout";
import { range } from "../../www/ui/lists";
import { allEdges, dice, graphLink, openAfresh } from "./support.js";

describe("typed edges", () => {
  test.each([
    "0-1, 1-2, 10-2",
    "0-1,1-2,10-2",
    "0-1 1-2 10-2",
    "0 - 1; 1 - 2; 10 - 2;",
    "0–1, 1—2, 10−2",
    "0--1; 1 -- 2; 10--2",
    "0.1,1.2,10.2",
    "0 1\n1 2\n10 2\n",
    "0\t1\r\n1\t2\r\n10\t2",
    "0,1\n1,2\n10,2",
    "0,1 1,2 10,2",
    "0 1, 1 2, 10 2",
    "(0, 1), (1, 2), (10, 2)",
    "[[0,1],[1,2],[10,2]]",
    "{{0, 1}, {1, 2}, {10, 2}}",
    "  0-1, 1-2, 10-2. ",
  ])("%j is read", (typed) => {
    expect(writeEdges(readEdges(typed), 0)).toBe("0-1, 1-2, 10-2");
  });

  test.each(["", " \n", "[]"])("%j has no edges", (typed) => {
    expect(readEdges(typed)).toEqual([]);
  });

  test.each([
    ["a chain", "0-1-2"],
    ["a chain of four", "0-1-2-3"],
    ["a chain with spaces", "0 - 1 - 2 - 3"],
    ["a chain with dots", "0.1.2.3"],
    ["a chain of long numbers", "10-11-12"],
    ["letters", "A-B, B-C"],
    ["names", "v0-v1"],
    ["a lone vertex", "0-1, 2"],
    ["half an edge", "0-1, 2-"],
    ["one vertex a line", "0\n1"],
    ["a negative vertex", "-1-2"],
    ["a weight after a colon", "0-1:5, 1-2:7"],
    ["a weight in brackets", "0-1 (5), 1-2 (7)"],
    ["a weight on each line", "0 1 5\n1 2 7"],
    ["weights in triples", "(0, 1, 5), (1, 2, 7)"],
    ["weights after a space", "0-1 5, 1-2 7"],
    ["weights after a comma", "0,1,5\n1,2,7"],
    ["a matrix of 3", "0 1 1\n1 0 1\n1 1 0"],
    ["a matrix of 4", "0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0"],
    ["a matrix in brackets", "[[0,1,0,1],[1,0,1,0],[0,1,0,1],[1,0,1,0]]"],
    ["lists of neighbours", "0: 1 2\n1: 0 2"],
    ["lists of neighbours in brackets", "[[1,2,3,4],[0,2],[0,1],[0,4],[0,3]]"],
  ])("%s is refused, with a part of it quoted", (_, typed) => {
    const quoted = readEdges(typed);
    expect(quoted).toEqual(expect.stringMatching(/\S/));
    expect(typed).toContain(quoted);
  });

  test("a refusal quotes the first thing that is no edge", () => {
    expect(readEdges("0-1, 1-2-3, x")).toBe("1-2-3");
  });

  test.each(Object.entries(PRESETS))("the edges of %s are read back as they are written", (_, { edges }) => {
    expect(readEdges(writeEdges(edges, 0))).toEqual(edges);
    expect(readEdges(writeEdges(edges, 1))).toEqual(edges.map(([a, b]) => [a + 1, b + 1]));
  });
});

test("two clicks join two vertices, or part them in either order", () => {
  const joined = withEdgeToggled(PRESETS.square, [2, 0]);
  expect(presetOf(joined)).toBe("diagonal");
  expect(presetOf(withEdgeToggled(joined, [0, 2]))).toBe("square");
});

test("only the map has names for its vertices", () => {
  expect(graphOf(PRESETS.australia).names).toEqual(["WA", "NT", "SA", "Q", "NSW", "V", "T"]);
  expect(graphOf(withEdgeToggled(PRESETS.australia, [5, 6])).names).toBeUndefined();
});

// From the specification's cases/problems.json. A plain recursive solver computed them, and each count of solutions
// was checked by trying every assignment.
test.each([
  ["square", 4, "0-1, 1-2, 2-3, 3-0", 3, [123, 39, 27, 18], "0101"],
  ["diagonal", 4, "0-1, 0-2, 0-3, 1-2, 2-3", 3, [75, 21, 27, 6], "0121"],
  ["pentagon", 5, "0-1, 1-2, 2-3, 3-4, 4-0", 2, [26, 8, 10, 0], undefined],
  ["australia", 7, "0-1, 0-2, 1-2, 1-3, 2-3, 2-4, 2-5, 3-4, 4-5", 3, [171, 51, 51, 18], "0120100"],
  [
    "petersen",
    10,
    "0-1, 1-2, 2-3, 3-4, 4-0, 0-5, 1-6, 2-7, 3-8, 4-9, 5-7, 6-8, 7-9, 8-5, 9-6",
    3,
    [2391, 657, 957, 120],
    "0101210221",
  ],
])("the preset %s has its published figures", (name, vertices, edges, colours, figures, first) => {
  const preset = PRESETS[name];
  expect([preset.vertices, writeEdges(preset.edges, 0), preset.colours]).toEqual([vertices, edges, colours]);
  openAfresh(graphLink(preset));
  run.go("end");
  const { steps, placed, rejected, solutions } = run.end.value;
  expect([steps, placed, rejected, solutions]).toEqual(figures);
  const [found] = run.found(1, 1);
  expect(found?.chosen.map(([, colour]) => colour).join("")).toBe(first);
});

describe("the drawing", () => {
  test("has a place from 0 to 1 for each vertex of any graph", () => {
    const { some } = dice(9);
    for (const vertices of range(17).slice(1)) {
      for (const edges of [[], ...[1, 2, 6].map((oneIn) => some(allEdges(vertices), oneIn))]) {
        const isInRange = layOutGraph(vertices, edges).map((x) => x >= 0 && x <= 1);
        expect(isInRange, writeEdges(edges, 0)).toEqual(range(vertices).map(() => true));
      }
    }
  });

  test.each(Object.entries(PRESETS))("of %s has no edge through a vertex", (_, { vertices, edges }) => {
    // The sizes of picture.tsx in Watch.
    const band = 312 / vertices;
    const radius = Math.min(24, band * 0.44);
    const places = layOutGraph(vertices, edges).map((x, vertex) => [x * (238 - 2 * radius), vertex * band]);
    const covered = edges.flatMap(([a, b]) => {
      const [[ax, ay], [bx, by]] = [places[a], places[b]];
      const [dx, dy] = [bx - ax, by - ay];
      const distance = ([x, y]) => {
        const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
        return Math.hypot(x - ax - along * dx, y - ay - along * dy);
      };
      return range(vertices)
        .filter((vertex) => vertex !== a && vertex !== b && !(distance(places[vertex]) > radius))
        .map((vertex) => `${a}-${b} through ${vertex}`);
    });
    expect(covered).toEqual([]);
  });
});
