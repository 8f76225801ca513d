import { expect, test } from "vitest";
import { problem, run, watchedScene } from "../../www/app/state";
import { ruledOutOf } from "../../www/problems/narration";
import { range } from "../../www/ui/lists";
import { openAfresh } from "./support.js";
import { RIGHT_SEARCHES } from "./wording.js";

function caption() {
  const { coverage, frame } = watchedScene.value;
  const { caption, toGo } = ruledOutOf(problem.value, coverage, frame.counts);
  return `${caption.lead} ${caption.rest}; ${toGo}`.replaceAll("\u00A0", " ");
}

test.each([
  ["step=25", "112 of 256 boards ruled out by 21 tests; 144 to go"],
  ["step=78", "254 of 256 boards ruled out by 60 tests; 2 solutions, 0 boards to go"],
  [
    "problem=subset-sum&items=5,10,12,13,15,18&target=30&step=25",
    "30 of 64 subsets ruled out by 17 tests; 2 solutions, 32 subsets to go",
  ],
  ["method=permutation&step=2", "32 of 256 boards ruled out by 2 tests and used columns; 224 to go"],
  ["method=bitmask&step=2", "32 of 256 boards ruled out; 224 to go"],
  ["problem=colouring&step=2", "9 of 81 colourings ruled out by 2 tests; 72 to go"],
  ["n=8&step=2", "262,144 of 16,777,216 boards ruled out by 2 tests; 0 solutions"],
  ["n=13&step=2", "1,792,160,394,037 of 302,875,106,592,253 ruled out; 0 solutions"],
  ["n=14&step=2", "0.51% of ≈ 1.1 × 10¹⁶ boards ruled out; 99.49% to go"],
])("the strip at #%s", (link, words) => {
  openAfresh(link);
  expect(caption()).toBe(words);
});

test.each(RIGHT_SEARCHES)("the numbers under the strip add up at every step of #%s", (link) => {
  openAfresh(link);
  for (const step of range(run.end.value.steps + 1)) {
    run.go("step", step);
    const words = caption().replace(/,(?=\d)/g, "");
    const [, ruledOut, whole, solutions = 0, stated] =
      /^(\d+) of (\d+).*; (?:(\d+) solutions?)?(?:(?:, )?(\d+)(?: \w+)? to go)?$/.exec(words);
    // From a million on, the line has no room for what is still to go.
    expect(stated === undefined).toBe(Number(whole) >= 1e6);
    const toGo = stated ?? watchedScene.value.coverage.toGo;
    expect(Number(ruledOut) + Number(solutions) + Number(toGo)).toBe(Number(whole));
  }
});

test.each(["mistake=no-undo&step=2", "pruning=0&step=2"])("#%s has no strip", (link) => {
  openAfresh(link);
  expect(watchedScene.value.coverage).toBeUndefined();
});
