import { screen } from "@testing-library/dom";
import { expect, test } from "vitest";
import figures from "../fixtures/figures.json";
import { address, all, byRole, click, finished, open, sentence, text, texts } from "./screen.js";

const grouped = (value) => value.toLocaleString("en");
const NAMES = {
  arrays: "Three arrays",
  permutation: "Unused columns",
  bitmask: "Bit masks",
  forward: "Forward checking",
  mrv: "Fewest squares first",
  brute: "Brute force",
};
const cells = (name) => texts("td", byRole("rowheader", name).closest(".methods tr"));
const column = (chart, index) => texts(`td:nth-of-type(${index})`, byRole("region", chart));

async function show(link) {
  await open(link);
  await finished();
}

test.each([
  [4, "all"],
  [4, "first"],
  [8, "all"],
  [8, "first"],
])("the table has the known figures for n=%i, %s", async (n, stop) => {
  await show(`view=compare&n=${n}&stop=${stop}`);
  const rows = figures.events_by_method.values.filter((row) => row.n === n && row.stop === stop);
  expect(rows).not.toEqual([]);
  for (const { method, place, reject } of rows) {
    expect(cells(NAMES[method]).slice(0, 3), method).toEqual([
      reject ? grouped(place + reject) : expect.stringMatching(/^\D+$/),
      grouped(place),
      grouped(place + 1),
    ]);
  }
});

test("eight queens take 2,057 nodes, beside the formulas and the cost of a scan", async () => {
  await show("view=compare&n=8");
  expect(sentence()).toMatch(/takes 2,057 nodes\. The unpruned tree has 19,173,961\./);
  expect(texts(".bars > dl dt b")).toEqual(["No pruning", "One queen a column", "Backtracking"]);
  expect(texts(".bars > dl dd")).toEqual(["19,173,961", "109,601", "2,057"]);
  expect(cells("Scan earlier rows")[3]).toBe("326,192");
  expect(cells("Three rays")[3]).toBe("81,318");
  expect(text(".why")).toContain("same 15,720 tests");
  const read = (name) => Number(cells(name)[3].replaceAll(",", ""));
  const ratio = read("Scan the board") / read("Three arrays");
  expect(ratio).toBeGreaterThan(10);
  expect(text(".why")).toContain(`${ratio.toFixed(1)} times`);
});

test("each bar is as long as its share, and the two short ones are shown again enlarged", async () => {
  await show("view=compare&n=8");
  const shares = (selector) => all(selector).map((bar) => Number(bar.style.getPropertyValue("--share")));
  expect(shares(".bars > dl .bar")).toEqual([1, 109_601 / 19_173_961, 2057 / 19_173_961]);
  expect(shares(".enlarged .bar")).toEqual([1, 2057 / 109_601]);
  expect(text(".enlarged h3")).toBe("The last two again, 175 times as long");
  expect(shares(".methods tbody td:nth-of-type(4)").slice(0, 5)).toEqual(
    [24_648, 46_752, 81_318, 326_192, 1_418_175].map((cells) => cells / 1_418_175),
  );
});

test("a search for the first solution is set against unpruned searches that stop there too", async () => {
  await show("view=compare&n=8&stop=first&tables=1");
  expect(sentence()).toMatch(/stops after 114 nodes\. With no pruning, the same search stops after 1,485,549\./);
  expect(texts(".bars > dl dd")).toEqual([cells("Brute force")[2], "7,731", "114"]);
  expect(column(/each level/, 5).slice(0, 3)).toEqual(["1", "1", "5"]);
  // There is no solution for n = 2 or 3, so those searches visit their whole trees.
  expect(column(/as n grows/, 5).slice(0, 4)).toEqual(["2", "7", "40", "155"]);
});

test("the charts hold the published levels and growth, and a link keeps them as tables", async () => {
  await show("view=compare&n=8");
  const levels = figures.nodes_by_level_n8.values.map(grouped);
  expect(texts(".point text", byRole("img", /each level/))).toEqual(levels);
  await click(screen.getByLabelText("Show as tables"));
  expect(address()).toMatch(/tables=1/);
  await show(address());
  expect(column(/each level/, 1)).toEqual(levels);
  expect(column(/each level/, 5).at(-1)).toBe("16,777,216");
  expect(column(/each level/, 4).at(-1)).toBe("40,320");
  expect(column(/as n grows/, 1)).toEqual(figures.tree_nodes.values.slice(0, 10).map(grouped));
});
