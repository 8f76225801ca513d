// Subset sum, permutations, graph colouring and the second lesson.

import { beforeAll, expect, test } from "vitest";
import init, { Search } from "../../dist/queenstep.js";
import {
  address,
  afterEachPress,
  all,
  byRole,
  click,
  open,
  position,
  press,
  setUp,
  text,
  texts,
  type,
} from "./screen.js";

beforeAll(() => init());

/** Returns the chosen items from top to bottom, the number of tree nodes of each kind, and the running code. */
function drawn() {
  const top = (chip) => Number(/,([\d.]+)/.exec(chip.getAttribute("transform"))[1]);
  const standing = all(".items .chip.filled").filter((chip) =>
    /^translate\(\d\d,/.test(chip.getAttribute("transform")),
  );
  return {
    standing: standing.sort((a, b) => top(a) - top(b)).map((chip) => Number.parseInt(chip.textContent, 10)),
    nodes: [".node.place", ".node.reject", ".node.solved"].map((kind) => all(kind).length),
    running: all(".listing .running")
      .map((line) => line.textContent)
      .join(" "),
  };
}

for (const setup of [
  { problem: "subset-sum", items: [3, 5, 6, 7, 1], target: 8 },
  { problem: "permutations", items: [1, -2, 1] },
]) {
  test(`the picture, the tree and the code of ${setup.problem} agree with the engine at every step`, async () => {
    await open(
      Object.entries({ ...setup, panels: "stack,tree,tabs", unfold: 1 })
        .map((pair) => pair.join("="))
        .join("&"),
    );
    const seen = await afterEachPress("ArrowRight", [...new Search(setup)].length, drawn);
    const search = new Search(setup);
    for (const { step, kind } of search) {
      const { values, counts } = search.frame();
      expect(seen[step - 1]).toEqual({
        standing: setup.target ? setup.items.filter((_, level) => values[level]) : values,
        nodes: [counts.placed, counts.rejected, counts.solutions],
        running: expect.stringContaining(
          { place: "place(", reject: "continue", undo: "undo(", solution: "record(" }[kind],
        ),
      });
    }
  });
}

test("bad items are refused by name and change nothing", async () => {
  await open("problem=subset-sum&step=4");
  await setUp();
  const [items, target] = ["Items", "Target"].map((name) => byRole("textbox", name));
  for (const [typed, goal, why] of [
    ["3, <b>", "15", '"<b>" is not a whole number'],
    ["3 -5", "15", "from 1 to 1,000,000, not -5"],
    ["", "15", "from 1 to 16 items, not 0"],
    ["3 5", "", "The target must be one whole number"],
    ["3 5", "-1", "from 0 to 16,000,000, not -1"],
  ]) {
    await type(items, typed);
    await type(target, goal);
    await click("Use these");
    expect(text(".fault-note")).toContain(why);
    expect(items.value).toBe(typed);
    expect(position()).toBe("Step 4 of 22");
  }
});

test("a clicker takes the second lesson to the template", async () => {
  await open();
  await click("More");
  await click("Second lesson: four problems");
  const stages = new Set();
  for (let presses = 0; presses < 90; presses++) {
    stages.add(text(".tour b"));
    await press("PageDown");
  }
  expect([...stages].map((title) => title.split("/")[0]).join(" ")).toBe("1 2 3 3b 4 5 6 7 8 8b");
  expect(address()).toMatch(/tour=p8b/);
  expect(byRole("textbox", /A level is/).value).toBe("");
});

const NAMES = ["purple", "yellow", "teal"];
const DIAGONAL = "problem=colouring&vertices=4&edges=0.1,0.2,0.3,1.2,2.3&colours=3";
const SETUP = {
  problem: "colouring",
  vertices: 4,
  edges: [
    [0, 1],
    [0, 2],
    [0, 3],
    [1, 2],
    [2, 3],
  ],
  colours: 3,
};

/** What each panel shows, read from the drawing. */
function panels() {
  const centres = all(".vertex > g").map((disc) =>
    disc
      .getAttribute("transform")
      .match(/[\d.]+/g)
      .slice(0, 2)
      .join(),
  );
  const ends = (edge) =>
    edge
      .getAttribute("d")
      .slice(1)
      .split("L")
      .map((point) => centres.indexOf(point))
      .sort();
  return {
    position: texts(".position")[0],
    colours: texts(".colour-name:not(.passing)"),
    blamed: all(".blamed").map(ends).sort(),
    stack: texts(".call:not(.returned)"),
    nodes: [all(".node.place").length, all(".node.reject").length, all(".node.solved").length],
    running: texts(".listing .running").join(" "),
  };
}

test("every panel of a colouring agrees with the engine at every step", async () => {
  await open(`${DIAGONAL}&panels=stack,tree,tabs`);
  const seen = await afterEachPress("ArrowRight", 75, panels);
  const search = new Search(SETUP);
  for (const { step, kind, level, choice, neighbours = [] } of search) {
    const { values, counts } = search.frame();
    const resumes = kind === "undo" ? ` → ${choice < 2 ? choice + 1 : "end"}` : "";
    const top = { place: [], solution: ["solve(4)"] }[kind] ?? [`solve(${level}) colour = ${choice}${resumes}`];
    expect(seen[step - 1]).toEqual({
      position: `Step ${step} of 75`,
      colours: values.map((colour) => NAMES[colour]),
      blamed: neighbours.map((neighbour) => [neighbour, level]),
      // The last step shows the solutions in place of the graph and the calls.
      stack: step === 75 ? [] : [...values.map((colour, at) => `solve(${at}) colour = ${colour}`), ...top],
      nodes: [counts.placed, counts.rejected, counts.solutions],
      running: expect.stringContaining(
        { place: "place(", reject: "continue", undo: "undo(", solution: "record(" }[kind],
      ),
    });
  }
});

test("bad edges are refused by name and change nothing", async () => {
  await open("problem=colouring&base=1");
  await setUp();
  await click("Petersen graph");
  await setUp();
  await type(byRole("textbox", "Vertices"), "3");
  const edges = byRole("textbox", "Edges");
  for (const [typed, refusal] of [
    ["1-2, 3-3", "The edge 3-3 is a loop"],
    ["1-2, 2-4", "There is no vertex 4: this graph's vertices run from 1 to 3. Raise Vertices."],
    ["0-1", "There is no vertex 0"],
    ["1-2, <b>A-B", '"<b>A-B" is not an edge'],
  ]) {
    await type(edges, typed);
    await click("Draw this graph");
    expect(text("[role=alert]:not([hidden])")).toContain(refusal);
    expect(edges.value).toBe(typed);
    expect(position()).toBe("Step 0 of 2391");
  }
});

test.each([
  ["problem=colouring", "edges", "0-1, 1-2, 2-"],
  ["problem=subset-sum", "items", "4, 8, 15,"],
])("a list that is not yet submitted is saved, and outlasts a preset: %s", async (link, name, typed) => {
  const field = () => all(`.own-form [name=${name}]`)[0];
  const openMenu = () => setUp();
  await open(link);
  await openMenu();
  await type(field(), typed);
  await open(link);
  await openMenu();
  expect(field().value).toBe(typed);
  await click(all(".setup > :nth-child(2) [aria-pressed=false]")[0]);
  await openMenu();
  expect(field().value).not.toBe(typed);
  await click("Bring back my list");
  expect(field().value).toBe(typed);
});
