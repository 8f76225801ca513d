// Watch's panels: the board, the stack, the tree, the tables and each method's picture.
import { screen } from "@testing-library/dom";
import { beforeAll, expect, test, vi } from "vitest";
import init, { Search } from "../../dist/queenstep.js";
import {
  address,
  afterEachPress,
  all,
  byRole,
  click,
  doing,
  open,
  position,
  press,
  sentence,
  setUp,
  text,
  textOf,
  texts,
  treeDrawnInFull,
} from "./screen.js";

beforeAll(() => init());

const headers = () => screen.getAllByRole("columnheader", { hidden: true }).map(textOf);

test("the dry run has a row for each step, and a row leads to its step", async () => {
  await open("step=78&tab=table");
  expect(headers()).toEqual(["Step", "Square", "Move", "Why, and the state after"]);
  const rows = () => all(".dry-run tbody tr");
  const cells = [...new Search({ n: 4 })].map((event) =>
    event.kind === "solution" ? "" : `(${event.row}, ${event.col})`,
  );
  expect(texts(".dry-run tbody tr td:nth-child(2)")).toEqual(cells);
  await click(rows()[43]);
  expect(position()).toBe("Step 44 of 78");
  expect(texts("td", rows().at(-1))).toEqual([
    "44",
    "(2, 2)",
    "Reject",
    "attacked by (0, 2) columns 0 2, sum 1 2, diff 1 4",
  ]);
});

test("a found solution shows its columns and leads to its step", async () => {
  await open("step=60&tab=found");
  expect(texts(".found li")).toEqual(["Solution 1, step 31 [1, 3, 0, 2]", "Solution 2, step 48 [2, 0, 3, 1]"]);
  await click(/Solution 2/);
  expect(position()).toBe("Step 48 of 78");
});

test("the timeline marks every solution found so far", async () => {
  await open("n=8&step=9000");
  // The timeline adds twelve marks in each animation frame.
  for (let frame = 0; frame < 4; frame++) await doing(() => vi.runOnlyPendingTimers());
  expect(all(".many-marks path").map((path) => path.getAttribute("d"))).toEqual([
    expect.stringMatching(/^(M[^M]+){47}$/),
  ]);
});

test("a long summary pages back with no gap, and past a million steps goes by steps", async () => {
  const numbers = () => texts(".dry-run td:first-child").map(Number);
  await open("n=8&detail=summary&step=17868");
  expect(numbers().at(-1)).toBe(2792);
  const [first] = numbers();
  await click(all(".tab-tools .pager button")[0]);
  expect(numbers().at(-1)).toBe(first - 1);
  await open("n=12&detail=summary&step=5000000");
  expect(headers()[0]).toBe("Step");
});

test("a long table ends up with its whole page, and a step draws only the new row", async () => {
  await open("n=8&tab=table&step=5000");
  const before = all(".dry-run tbody tr");
  expect(before.map((row) => Number(row.dataset.step))).toEqual(Array.from({ length: 80 }, (_, row) => 4921 + row));
  await press("ArrowRight");
  const added = all(".dry-run tbody tr").filter((row) => !before.includes(row));
  expect(added.map((row) => row.dataset.step)).toEqual(["5001"]);
});

test("in chess notation each frame names its rank and file", async () => {
  await open("chess=1&step=4");
  expect(texts(".call")).toEqual(["solve(0) rank 4 col = 0 (a)", "solve(1) rank 3 col = 2 (c)"]);
});

const CASES = [
  ["method=slope&n=5&step=14", "Reject (4, 2).", "2 queens (the dots) compared", "clashes("],
  ["method=scan&step=13", "Reject (3, 0).", "7 reads of the board", "any_clash("],
  ["method=row-scan&step=8", "Reject (2, 3).", "7 reads of the board", "isValid("],
  ["method=rays&step=8", "Reject (2, 3).", "3 reads of the board", "isValid("],
  ["method=permutation&step=2", "Reject (1, 1).", "diag_sum", "diag_sum[s] or diag_diff[d]"],
  [
    "method=bitmask&step=2",
    "lowest set bit",
    /cols0001cols \| bit0101rising0000.*>> 10010falling0010.*<< 11100free1100.*0100/,
    "solve(row + 1",
  ],
  ["method=forward&step=3", "Row 2 has no free square left.", "row 2: {} none", "return"],
  ["method=mrv&n=8&step=4", "Row 5 had the fewest free squares (1).", "row 5: {3}", "place("],
  ["method=brute&step=5", "The queens at (0, 0) and (1, 0) share a column.", "16 placed in all with pruning", "return"],
  ["blocked=0.0&step=1", "The square is blocked.", "columns", "blocked"],
  ["given=3.2&step=2", "The queen at (3, 2) shares its falling diagonal", "columns", "continue"],
  [
    "chess=1&by=column&ruled=1&step=44",
    "Reject c2. The queen at a2 shares its rank. That rules out 4 full boards.",
    "rows[row]",
    "rows[row]",
  ],
  ["n=32&ruled=1&step=2", "That rules out ≈ 1.4 × 10⁴⁵ full boards.", "columns", "continue"],
];

test("each method and setup has its own sentence, picture and running line", async () => {
  for (const [link, words, picture, code] of CASES) {
    await open(`${link}&tab=code`);
    expect(sentence(), link).toContain(words);
    expect(text(".picture"), link).toMatch(picture);
    expect(texts(".listing .running").join(), link).toContain(code);
  }
});

test("a language that lacks the variant says so and offers Python", async () => {
  await open("method=mrv&lang=rust");
  expect(text(".tabs")).toContain("There is no Rust listing");
  await click("Show it in Python");
  expect(text(".listing")).toContain("def solve():");
});

test("a rejection marks only the test that made it", async () => {
  const running = () => texts(".listing .running")[0];
  await open("blocked=0.0&step=1&tab=code");
  expect(running()).toContain("in blocked");
  expect(all(".listing .running")).toHaveLength(2);
  await open("blocked=3.3&step=2&tab=code");
  expect(running()).toContain("diag_sum[s]");
});

test("given queens show in the stack and in the masks, as the listing has them", async () => {
  await open("n=5&given=1.2&method=bitmask&step=2");
  expect(texts(".call")).toEqual([
    "solve(0, 00000, 00000, 00000) col = 0",
    "solve(1, …) given",
    "solve(2, 00001, 00000, 00100) col = 4",
  ]);
  await open("n=5&given=1.2&method=bitmask&step=9");
  expect(texts(".call")).toEqual([
    "solve(0, 00000, 00000, 00000) col = 0 → 4",
    "solve(1, …) returned",
    "solve(2, 00001, 00000, 00100) returned",
  ]);
});

const EVERY_PANEL = "panels=stack,tree,state,counters,tabs";

/** Attributes are sorted, and ids left out, since both depend on what was drawn before. */
const drawing = () =>
  Array.from(document.querySelectorAll(".tree-figure *, .board-labels *, .cells *, .listing *"), (element) =>
    [
      element.tagName,
      element.firstChild?.nodeValue,
      ...Array.from(element.attributes, ({ name, value }) => (name === "id" ? "" : `${name}=${value}`)).sort(),
    ].join(" "),
  );

// Parts of a panel reuse their drawing from step to step. This would catch a part that is out of date.
for (const [link, from] of [
  ["n=4", 22],
  ["n=4&labels=position&method=permutation&by=column&boards=1", 14],
  ["n=8&labels=placed", 200],
  ["problem=subset-sum", 3],
]) {
  test(`stepping through #${link} draws what each step's own link draws`, async () => {
    await open(`${link}&${EVERY_PANEL}&step=${from}`);
    const stepped = await afterEachPress("ArrowRight", 12, drawing);
    expect(new Set(stepped.map(String)).size).toBe(12);
    for (const [index, drawn] of stepped.entries()) {
      await open(`${link}&${EVERY_PANEL}&step=${from + index + 1}`);
      expect(drawn, `step ${from + index + 1}`).toEqual(drawing());
    }
  });
}

test("finished subtrees fold with their true counts, and open on demand", async () => {
  await open("n=8&step=9000");
  const first = () => byRole("treeitem", /\(0, 0\) placed at step 1\./);
  expect(byRole("treeitem", /Folded below it: 226 queens placed, 1,558 squares rejected, 4 solutions\./)).toBe(first());
  expect(text(".badge text", first())).toBe("1.8K");
  const drawn = all(".node").length;
  await click(first().querySelector(".badge text"));
  expect(all(".node")).toHaveLength(drawn + 8);
  await click(first().querySelector(".badge text"));
  expect(all(".node")).toHaveLength(drawn);
});

test("the keys and states are those of the WAI-ARIA tree pattern", async () => {
  await open("n=8&step=9000");
  await doing(() => byRole("tree").focus());
  for (const [key, name, expanded, place] of [
    ["End", /at step 9,000/, null, "7"],
    ["ArrowDown", /at step 9,000/, null, "7"],
    ["Home", /^(?!.*(placed|rejected) at)/, "true", "1"],
    ["ArrowUp", /^(?!.*(placed|rejected) at)/, "true", "1"],
    ["ArrowRight", /\(0, 0\) placed/, "false", "1"],
    ["ArrowDown", /\(0, 1\) placed/, "false", "2"],
    ["ArrowUp", /\(0, 0\) placed/, "false", "1"],
    ["ArrowRight", /\(0, 0\) placed/, "true", "1"],
    ["ArrowRight", /\(1, 0\) rejected/, null, "1"],
    ["ArrowRight", /\(1, 0\) rejected/, null, "1"],
    ["ArrowDown", /\(1, 1\) rejected/, null, "2"],
    ["ArrowLeft", /\(0, 0\) placed/, "true", "1"],
    ["ArrowLeft", /\(0, 0\) placed/, "false", "1"],
    ["+", /\(0, 0\) placed/, "true", "1"],
    ["-", /\(0, 0\) placed/, "false", "1"],
    ["ArrowLeft", /^(?!.*(placed|rejected) at)/, "true", "1"],
  ]) {
    await press(key);
    const cursor = screen.getByRole("treeitem", { selected: true, name, hidden: true });
    expect(all("[role=treeitem][aria-selected=true]"), key).toHaveLength(1);
    expect(cursor.getAttribute("aria-expanded"), key).toBe(expanded);
    expect(cursor.getAttribute("aria-posinset"), key).toBe(place);
  }
  expect(position()).toContain("Step 9000 ");
});

// tests/unit/tree.test.js compares the trees of these presets with those in the books.
test("each book's preset is kept in the link, and redraws the tree", async () => {
  for (const [book, link] of [
    [/^Horowitz/, "method=permutation&stop=first&base=1&labels=position"],
    [/^Every tested/, "stop=first&base=1&labels=tested"],
    [/^GeeksforGeeks/, "method=rays&stop=first"],
    [/^AIMA/, "stop=first&by=column"],
    [/^Levitin/, "stop=first&base=1&labels=placed"],
  ]) {
    await open("stop=first");
    await setUp(book);
    expect(address()).toBe(`#${link}`);
  }
  await press("End");
  expect(texts(".node .label").filter((label) => /\d/.test(label))).toEqual([..."012345678"]);
  expect(sentence()).toContain("columns 2, 4, 1, 3");
});

test("a large tree appears in parts, over its outline, and a step then adds its node at once", async () => {
  await open("n=6&unfold=1&step=1000");
  const counts = await treeDrawnInFull();
  const search = new Search({ n: 6 });
  const nodesAt = (step) => {
    search.seek(step);
    const { placed, rejected } = search.frame().counts;
    return 1 + placed + rejected;
  };
  expect(counts.at(-1)).toBe(nodesAt(1000));
  expect(Math.max(...counts.map((count, at) => count - (counts[at - 1] ?? 0)))).toBeLessThan(200);
  expect(await afterEachPress("ArrowRight", 3, () => all(".node").length)).toEqual([1001, 1002, 1003].map(nodesAt));
});
