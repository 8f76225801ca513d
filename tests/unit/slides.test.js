import { expect, test } from "vitest";
import { MAX_SLIDES, planOf, usualRange } from "../../www/features/handouts/slides/plan";
import { openAfresh } from "./support.js";

test.each([
  ["stop=first", "summary", "0", "31", 11],
  ["", "tests", "0", "78", 79],
  ["", "moves", "0", "78", 1 + 2 * 16 + 2],
  ["", "tests", " 5 ", "5", 1],
  ["n=32", "tests", "0", "199", MAX_SLIDES],
])("#%s in %s, from %j to %j, makes %i slides", (link, detail, from, to, count) => {
  openAfresh(link);
  const { steps, refusal } = planOf([from, to], detail);
  expect([steps.length, refusal, steps[0]]).toEqual([count, undefined, Number(from)]);
});

test("a range has the rows of its detail, with both of its ends", () => {
  openAfresh("");
  expect(planOf(["2", "10"], "moves").steps).toEqual([4, 9, 10]);
  expect(planOf(["4", "6"], "tests").steps).toEqual([4, 5, 6]);
});

test.each([
  ["", "tests", "9", "4", "This search runs from step 0 to 78."],
  ["", "tests", "0", "79", "This search runs from step 0 to 78."],
  ["", "tests", "-1", "4", "whole numbers"],
  ["", "tests", "1.5", "4", "whole numbers"],
  ["", "tests", "", "4", "whole numbers"],
  ["", "moves", "5", "8", "all rejections"],
  ["n=32", "tests", "999999999999", "999999999999", "has not reached step 999999999999"],
])("#%s in %s, from %j to %j, is refused", (link, detail, from, to, why) => {
  openAfresh(link);
  expect(planOf([from, to], detail)).toEqual({ steps: [], refusal: expect.stringContaining(why) });
});

test.each(["tests", "moves", "summary"])(
  "a range that is too long in %s comes with the longest that fits",
  (detail) => {
    openAfresh("n=8");
    const { steps, refusal, fitting } = planOf(["100", "17868"], detail);
    expect([steps, fitting[0]]).toEqual([[], 100]);
    expect(refusal).toContain("the limit is 200 slides");
    expect(planOf(fitting.map(String), detail).steps).toHaveLength(MAX_SLIDES);
  },
);

test.each([
  ["step=25", [0, 78]],
  ["loop=4-9", [4, 9]],
  ["n=8&step=100", [100, 119]],
  ["n=32", [0, 19]],
])("#%s starts out with steps %j", (link, range) => {
  openAfresh(link);
  expect(usualRange()).toEqual(range);
});
