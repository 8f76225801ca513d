import { expect, test, vi } from "vitest";
import { paced } from "../../www/app/pace";
import { player } from "../../www/app/player";
import { openLink, run } from "../../www/app/state";
import { range } from "../../www/ui/lists";
import { openAfresh } from "./support.js";

const PANELS = ["tree", "tabs", "words", "state", "stack"];
const stepsShown = () => PANELS.map((panel) => paced[panel].value.frame.step);
const everywhere = (step) => PANELS.map(() => step);
const looks = () => ({ still: paced.still.value, fast: paced.isFast.value });
const AT_REST = { still: false, fast: false };

test("steps by key reach every panel at once, however fast they come", () => {
  openAfresh("n=8");
  for (const step of [1, 2, 3, 4, 5]) {
    player.step();
    expect([stepsShown(), looks()]).toEqual([everywhere(step), AT_REST]);
  }
});

test("clicks on the timeline are no drag", () => {
  openAfresh("n=8");
  for (const step of [8000, 9000]) {
    player.slide(step);
    expect([stepsShown(), looks()]).toEqual([everywhere(step), AT_REST]);
    vi.advanceTimersByTime(200);
  }
});

test("in a drag the step follows at once, and all panels catch up when it rests", () => {
  openAfresh("n=8");
  player.slide(1000);
  player.slide(2000);
  const oldestShown = () => Math.min(...stepsShown());
  expect([oldestShown(), looks()]).toEqual([2000, { still: true, fast: true }]);
  for (const move of range(12)) {
    player.slide(3000 + move);
    expect(run.step.value).toBe(3000 + move);
  }
  // No panel stands still for the whole drag.
  expect(oldestShown()).toBeGreaterThanOrEqual(3000);
  vi.advanceTimersByTime(200);
  expect([stepsShown(), looks()]).toEqual([everywhere(3011), AT_REST]);
});

test("in a drag no panel keeps the scene of another problem", () => {
  openAfresh("n=8");
  player.slide(1000);
  player.slide(2000);
  expect(stepsShown()).toEqual(everywhere(2000));
  openLink("problem=colouring&vertices=1&step=2");
  expect(stepsShown()).toEqual(everywhere(2));
});

test.each([
  [4, AT_REST],
  [10, { ...AT_REST, still: true }],
  [100, { still: true, fast: true }],
])("play at %d steps a second draws as much as can be followed", (speed, expected) => {
  openAfresh(`n=8&speed=${speed}`);
  player.toggle();
  vi.advanceTimersByTime(1000);
  expect(looks()).toEqual(expected);
  player.toggle();
  vi.advanceTimersByTime(200);
  expect([stepsShown(), looks()]).toEqual([PANELS.map(() => run.step.value), AT_REST]);
});
