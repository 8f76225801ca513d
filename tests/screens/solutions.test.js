import { screen } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import {
  address,
  all,
  byRole,
  click,
  finished,
  open,
  position,
  press,
  sentence,
  setUp,
  text,
  texts,
  type,
} from "./screen.js";

const boards = () => all("button[aria-label^='Solution ']");
const group = () => click(screen.getByLabelText("Group by symmetry"));

async function show(link) {
  await open(`view=solutions&${link}`);
  await finished();
}

async function jump(number) {
  await type(screen.getByLabelText(/Go to solution/), number);
  await click("Go");
}

test("whatever it searches for, Watch finds the very board that was chosen", async () => {
  for (const link of ["method=mrv", "method=brute", "by=column&base=1", "stop=first", "mistake=one-diagonal"]) {
    await show(`tab=found&n=${link.includes("mrv") ? 8 : 6}&${link}`);
    const chosen = boards()[link.includes("mrv") ? 10 : 2];
    const queens = chosen.querySelector(".queen").getAttribute("d");
    await click(chosen);
    expect(sentence()).toMatch(/Solution (3|11)\b/);
    const found = all(".found .queen").at(-1).getAttribute("d");
    expect(found.split("M").sort(), link).toEqual(queens.split("M").sort());
    expect(address()).not.toMatch(/stop=|mistake=/);
  }
});

test("the first solution keeps a search that stops there", async () => {
  await show("stop=first&chess=1");
  await click("Solution 1: [b, d, a, c]");
  expect(position()).toBe("Step 31 of 31");
});

test("a solution that does not exist is named", async () => {
  await show("n=8&solution=93");
  expect(sentence()).toContain("no solution 93");
  await jump("<b>x");
  expect(text("[role=alert]")).toContain("<b>x");
  await show("n=3&group=1");
  expect(sentence()).toBe("No solution for n = 3.");
  expect(all(".shelf")).toHaveLength(0);
});

test.each([
  ["solution=93", "grouping", group],
  ["solution=93", "a jump", () => jump("5")],
  ["solution=50", "a smaller board", () => setUp("Smaller board")],
  ["solution=x", "PageDown", () => press("PageDown")],
])("no refusal of %s is left after %s", async (link, _, action) => {
  await show(`n=8&${link}`);
  await action();
  await finished();
  expect(text("#app")).not.toMatch(/no solution \d|whole number/);
});

test("eight queens fall into 12 classes, one of four boards", async () => {
  // Only the rows in view are drawn.
  vi.spyOn(Element.prototype, "getBoundingClientRect").mockReturnValue(new DOMRect(0, 0, 1248, 3000));
  await show("n=8");
  await group();
  await finished();
  expect(sentence()).toContain("92 solutions for n = 8, in 12 classes");
  expect(boards()).toHaveLength(92);
  expect(texts("h2").filter((heading) => heading.includes(": 8 boards"))).toHaveLength(11);
  expect(texts("b", byRole("heading", /: 4 boards/).closest(".shelf"))).toEqual(["14", "38", "55", "79"]);
  expect(address()).toMatch(/group=1/);
});

test("grouping says what it means on a set board, and where it ends", async () => {
  // Only the mirror in the main diagonal keeps a queen in the corner.
  await show("n=8&given=0.0&group=1");
  expect(sentence()).toContain("4 solutions for n = 8 with 1 given queen, in 2 classes");
  expect(text(".view-head")).toContain("miss a given queen");
  await show("n=12&group=1&method=mrv");
  expect(sentence()).toContain("in 1,787 classes");
  await show("n=14&group=1");
  expect(text(".view-head")).toContain("Grouping goes up to n = 13");
  expect(boards()[0].getAttribute("aria-label")).toMatch(/^Solution 1:/);
});

test("above n=20 there are boards but no count", async () => {
  await show("n=21");
  expect(text(".count")).toContain("Counting goes up to n = 20");
  expect(text(".view-head")).toContain("at most the first 1,000");
  expect(boards()[0].getAttribute("aria-label")).toMatch(/^Solution 1:/);
  await show(`n=21&blocked=${Array.from({ length: 21 }, (_, col) => `1.${col}`)}`);
  expect(sentence()).toContain("No solution");
});
