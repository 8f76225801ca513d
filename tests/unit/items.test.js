// Subset sum and permutations on the page: typed items, words, trees and tables.
import { expect, test } from "vitest";
import { chooseProblem, link, problem, run, settings } from "../../www/app/state";
import { readItems } from "../../www/engine/core";
import { layOut } from "../../www/panels/tree/layout";
import { rowsOf } from "../../www/problems/dry-run";
import { PRESETS as ORDERS } from "../../www/problems/permutations";
import { PRESETS as SUMS } from "../../www/problems/subset-sum";
import { fixture, openAfresh, sentence } from "./support.js";

test.each([
  "3, -5, 0",
  "3 -5 0",
  "w[1:3] = {3,-5,0}",
  "3,-5,0,",
  " [3, -5, 0] ",
  "{3; −5; 0}",
  "(+3,-5,-0).",
  "3\n-5\t0\n",
  "Input: nums = [3,-5,0]",
  "int[] items = {3, -5, 0};",
  "［３，－５、０］",
])("%j is three items", (typed) => {
  expect(readItems(typed, false).readings.map(({ items }) => items)).toEqual([[3, -5, 0]]);
});

test.each([
  "3, 5.5",
  "3-5",
  "1,000",
  "1,200 2,500",
  "7, 2,500",
  "007",
  "1e3",
  "0x10",
  "[3, 5",
  "[[1,2],[2,1]]",
  "3, - 5",
])("%j is refused or asked about", (typed) => {
  expect(readItems(typed, false).readings.length).not.toBe(1);
});

test("an exercise is read with its target, and a list needs no spaces", () => {
  expect(readItems("candidates = [100,200,300], target = 8", false).readings).toMatchObject([
    { items: [100, 200, 300], target: 8 },
  ]);
});

test("every case is offered", () => {
  const offered = [...SUMS, ...ORDERS];
  for (const {
    setup: { problem, ...set },
  } of fixture("items").cases)
    expect(offered).toContainEqual(set);
});

test("each problem keeps its own items while another is shown", () => {
  openAfresh("problem=permutations&items=0,-1");
  chooseProblem("subset-sum");
  expect(link.value).toBe("#problem=subset-sum&items=3,5,6,7&target=15");
  chooseProblem("permutations");
  expect(link.value).toBe("#problem=permutations&items=0,-1");
});

test.each([
  ["subset-sum&step=2", "Take 5. The sum is 8 of 15, with 13 in the items that remain."],
  [
    "subset-sum&step=3",
    "Reject the choice to take 6. The sum would be 14, and even the smallest later item overshoots: 14 + 7 > 15.",
  ],
  ["subset-sum&step=6", "Solution 1. 3 + 5 + 7 = 15."],
  ["subset-sum&step=8", "Reject the choice to leave 7. The sum would be 8, and no item is left to add: 8 < 15."],
  ["subset-sum&step=13", "all later items together fall short: 3 + 7 < 15. Nothing is safe for value 6."],
  ["subset-sum&items=2000,1&target=1000&step=1", "The sum would be over the target: 2000 > 1000."],
  ["subset-sum&target=8&step=3", "3 + 5 = 8. Any more would be too much, so the rest are left."],
  ["subset-sum&items=4,1,2&target=9&step=2", "No subset adds up to 9: it took 2 tests to show that."],
  ["subset-sum&items=1,1,2&target=3&step=13", "Solution 2. 1b + 2 = 3."],
  ["subset-sum&step=14", "Undo the choice to leave 5."],
  ["subset-sum&overshoot=0&step=3", "Take 6. The sum is 14 of 15"],
  ["permutations&items=A,A,B&step=18", "Reject item A2 for slot 0. The equal item A1 is still in the pool"],
  ["permutations&items=A,A,A2&step=18", "Reject item A·2 for slot 0."],
  ["permutations&base=1&step=2", "Reject item 1 for slot 2. It is in slot 1 already."],
  ["permutations&items=1,1,2&step=18", "Reject item 1b for slot 0. The equal item 1a is still in the pool"],
  ["permutations&items=1,1,2&step=29", "The search is over, with 3 solutions."],
])("#problem=%s says %s", (link, words) => {
  openAfresh(`problem=${link}`);
  expect(sentence()).toContain(words);
});

const laidOut = (more) =>
  layOut(run.tree(70, new Float64Array(), false), {
    ...settings.value,
    ...problem.value,
    cell: 78,
    width: 780,
    ...more,
  }).nodes;

test("the tree for 3, 5, 6, 7 and 15 is the textbook's", () => {
  openAfresh("problem=subset-sum&step=22");
  expect(
    laidOut().map(({ caption, label, kind }) => [...caption, label, kind === "reject" ? "x" : []].flat().join(" ")),
  ).toEqual([
    "0",
    "with 3 3",
    "with 5 8",
    "with 6 14 x",
    "without 6 8",
    "with 7 15",
    "without 7 8 x",
    "without 5 3",
    "with 6 9 x",
    "without 6 3 x",
    "without 3 0",
    "with 5 5",
    "with 6 11 x",
    "without 6 5 x",
    "without 5 0 x",
  ]);
});

test("nodes can show the sum, the next index and what remains", () => {
  openAfresh("problem=subset-sum&items=5,10,12,13,15,18&target=30&base=1&labels=sums&step=65");
  const labels = laidOut().flatMap(({ kind, label }) => (kind === "reject" ? [] : label));
  expect(labels.slice(0, 6)).toEqual(["0,1,73", "5,2,68", "15,3,58", "15,4,46", "15,5,33", "30,6,18"]);
  chooseProblem("permutations");
  expect(settings.value.labels).toBe("choice");
});

test("no node lies under the cross of a skipped equal item", () => {
  openAfresh("problem=permutations&items=1,1,2&step=29");
  const nodes = laidOut({ parts: 27, width: 600 });
  expect(nodes.filter(({ x }) => Math.abs(x) < 600 / 6 - 10).map(({ step }) => step)).toEqual([0, 18]);
});

test.each([
  [
    "subset-sum",
    "summary",
    4,
    "7 | Take: always tried first | Take 7, and record 3 + 5 + 7 | taken [1, 1, 0, 1]; total 15",
  ],
  [
    "subset-sum",
    "tests",
    3,
    "6 | Take: always tried first | Reject: 14 + the smallest later item, 7, is over 15 | taken [1, 1, _, _]; total 8",
  ],
  ["subset-sum", "moves", 3, "6 | Leave: Take has been tried | Leave: sum 8 | taken [1, 1, 0, _]; total 8"],
  [
    "permutations&items=1,1,2",
    "tests",
    18,
    "0 | item 1b: next item | Reject: waits for the equal 1a | order [_, _, _]; used [0, 0, 0]",
  ],
])("#problem=%s has, in its %s, row %i", (link, detail, number, cells) => {
  openAfresh(`problem=${link}`);
  expect(rowsOf(problem.value, detail, run.entries(detail, 0, 99, 99))[number - 1].cells.join(" | ")).toBe(cells);
});
