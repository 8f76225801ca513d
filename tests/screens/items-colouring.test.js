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

const topOf = (chip) => Number(/,([\d.]+)/.exec(chip.getAttribute("transform"))[1]);
const byHeight = (a, b) => topOf(a) - topOf(b);

/** Returns the chosen items from top to bottom, the number of tree nodes of each kind, and the running code. */
function drawn() {
  const standing = all(".framed .chip.filled").filter((chip) =>
    /^translate\(\d\d,/.test(chip.getAttribute("transform")),
  );
  return {
    standing: standing.sort(byHeight).map((chip) => Number.parseInt(chip.textContent, 10)),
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
    ["3, <b>", "15", '"<b>" on line 1 is not a whole number'],
    ["3 -5", "15", "from 1 to 1,000,000, not -5"],
    ["", "15", "No items were found."],
    ["1 ".repeat(17), "15", "from 1 to 16 items, not 17"],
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
  expect(text(".cm-content")).toContain("def generateParenthesis");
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

/** The ends of the marked edges that match a selector, read from the drawing. */
function markedEdges(selector) {
  const centres = all("[data-picture] .vertex").map((vertex) => /\((.*)\)/.exec(vertex.getAttribute("transform"))[1]);
  return all(`.framed .edge-mark${selector} > :first-child`).map((edge) =>
    edge
      .getAttribute("d")
      .slice(1)
      .split("L")
      .map((point) => centres.indexOf(point)),
  );
}

/** What each panel shows, read from the drawing. */
function panels() {
  return {
    position: texts(".position")[0],
    colours: all(".captions .chip.filled")
      .sort(byHeight)
      .map((chip) => chip.textContent),
    blamed: markedEdges(".reject")
      .map((ends) => ends.sort())
      .sort(),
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

test("the path of a Hamiltonian cycle grows along the edges, and a rejection shows its cause", async () => {
  const setup = {
    problem: "hamiltonian",
    vertices: 5,
    edges: [
      [0, 1],
      [1, 2],
      [2, 0],
      [2, 3],
      [3, 4],
      [4, 1],
      [4, 2],
      [0, 3],
    ],
  };
  await open(`problem=hamiltonian&edges=${setup.edges.map((edge) => edge.join("."))}&panels=stack`);
  const search = new Search(setup);
  const seen = await afterEachPress("ArrowRight", search.total() - 1, () => ({
    path: markedEdges(":is(.place, .solution)"),
    missing: markedEdges(":has(.missing)"),
    crossed: texts(".framed .vertex.reject"),
  }));
  const causes = new Set();
  for (const shown of seen) {
    const { choice, cause } = search.next().value;
    const { values } = search.frame();
    const path = values.length === 5 ? [...values, 0] : values;
    causes.add(cause);
    expect(shown).toEqual({
      path: path.slice(1).map((vertex, index) => [path[index], vertex]),
      missing: { "no-edge": [[values.at(-1), choice]], "no-edge-back": [[choice, 0]] }[cause] ?? [],
      crossed: cause ? [String(choice)] : [],
    });
  }
  expect([...causes].sort()).toEqual(["no-edge", "no-edge-back", "on-path", undefined]);
});

/** Types a text into the setup menu's box, and submits it. */
async function enter(link, typed) {
  await open(link);
  await setUp();
  await type(all(".own-form textarea")[0], typed);
  await click(all(".own-form [type=submit]")[0]);
}

test.each([
  [
    "problem=colouring",
    "1-2, 2-3, 3-1",
    "vertices=3&edges=0.1,1.2,2.0&base=1",
    "3 vertices (1, 2, 3) and 3 edges, with 3 colours",
  ],
  ["problem=colouring", "AB BC, m = 2", "vertices=3&edges=0.1,1.2&names=A,B,C&colours=2", "with 2 colours"],
  [
    "problem=hamiltonian",
    "0 1 1\n1 0 0\n1 0 0",
    "vertices=3&edges=0.1,0.2",
    "matrix: 3 vertices (0, 1, 2) and 2 edges, starting at 0",
  ],
  ["problem=subset-sum", "S = {5, 10}, d = 30", "items=5,10&target=30", "with the target 30"],
  ["problem=subset-sum", "n = 2\n4 5", "items=4,5&target=15", "2 items (4, 5), with the target 15"],
  ["problem=permutations", "AAB", "items=A,A,B", "3 items (A, A, B)"],
])("#%s takes %j, and says how it was read", async (link, typed, keys, words) => {
  await enter(link, typed);
  expect(address()).toBe(`#${link}&${keys}`);
  expect(text(".read-as")).toContain(words);
});

test("a text with two readings changes nothing until one is chosen", async () => {
  await enter("problem=colouring&step=3", "[[1,3],[0,2],[1,3],[0,2]]");
  expect([text(".own-form [role=alert]"), position()]).toEqual([
    expect.stringContaining("Which do you mean?"),
    "Step 3 of 123",
  ]);
  await click(/Read as adjacency lists/);
  expect([position(), all(".read-choice")]).toEqual(["Step 0 of 123", []]);
});

test("names show in the picture, the stack, the tree, the sentence, the table and the code", async () => {
  await open("problem=hamiltonian&names=P,Q,R,S&step=3&panels=stack,tree,tabs&tab=table");
  expect(texts(".framed .vertex")).toEqual([..."PQRS"]);
  expect(texts(".call")).toEqual(["solve(1) v = Q", "solve(2) v = R"]);
  expect(texts(".node.place .label")).toEqual(["Q", "R"]);
  expect(text("[role=status]")).toContain("Extend the path to R.");
  expect(texts("tr[data-kind]").at(-1)).toContain("[P, Q, R, _]");
  await open("problem=hamiltonian&names=P,Q,R,S&tab=code");
  expect(text(".listing")).toContain("# 0 = P, 1 = Q, 2 = R, 3 = S");
});

test("bad edges are refused by name and change nothing", async () => {
  await open("problem=colouring&base=1");
  await setUp();
  await click("Petersen graph");
  await setUp();
  await type(byRole("textbox", "Vertices"), "3");
  const edges = byRole("textbox", "Edges");
  for (const [typed, refusal] of [
    ["1-2, 3-3", "3 is joined to itself"],
    ["1-2, 3-4", "3"],
    ["1-2, <b>A-B", "<b>"],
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
