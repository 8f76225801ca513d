import { expect, test } from "vitest";
import { paletteOf } from "../../www/features/handouts/slides/palette";
import { MAX_SLIDES, planOf, usualRange } from "../../www/features/handouts/slides/plan";
import { range } from "../../www/ui/lists";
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

test("a palette keeps large areas exact, however alike, and gives every other colour a near one", () => {
  const channelsOf = (colour) => [colour & 255, (colour >> 8) & 255, colour >> 16];
  const [blends, flat] = [range(1024).map((at) => (at >> 2) * 0x0101 + (at & 3) * 0x550000), [0xffffff, 0xfefefe]];
  const areas = new Map([...blends.map((colour) => [colour, 1]), ...flat.map((colour) => [colour, 500])]);
  const { palette, indexOf } = paletteOf(areas, 255);
  const errorOf = (colour) =>
    Math.hypot(...channelsOf(colour).map((own, at) => own - palette[indexOf.get(colour)][at]));
  expect([palette.length, flat.map(errorOf)]).toEqual([255, [0, 0]]);
  expect(Math.max(...blends.map(errorOf))).toBeLessThan(6);
});
