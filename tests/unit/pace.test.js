import { expect, test, vi } from "vitest";
import { paced } from "../../www/app/pace";
import { player } from "../../www/app/player";
import { openLink, run } from "../../www/app/state";
import { range } from "../../www/ui/lists";
import { openAfresh } from "./support.js";

const PANELS = ["tabs", "words", "state", "stack"];
const stepsShown = () => PANELS.map((panel) => paced[panel].value.frame.step);
const looks = () => ({ still: paced.still.value, fast: paced.isFast.value });
const AT_REST = { still: false, fast: false };

test("steps by key reach every panel at once, however fast they come", () => {
  openAfresh("n=8");
  for (const step of [1, 2, 3, 4, 5]) {
    player.step();
    expect([stepsShown(), looks()]).toEqual([[step, step, step, step], AT_REST]);
  }
});

test("clicks on the timeline are no drag", () => {
  openAfresh("n=8");
  for (const step of [8000, 9000]) {
    player.slide(step);
    expect([stepsShown(), looks()]).toEqual([[step, step, step, step], AT_REST]);
    vi.advanceTimersByTime(200);
  }
});

test("in a drag the panels take turns, and all catch up when it rests", () => {
  openAfresh("n=8");
  player.slide(1000);
  player.slide(2000);
  expect(looks()).toEqual({ still: true, fast: true });
  const all = [...PANELS, "tree"];
  const redrawn = range(12).flatMap((move) => {
    const before = all.map((panel) => paced[panel].value);
    player.slide(3000 + move);
    expect(run.step.value).toBe(3000 + move);
    const changed = all.filter((panel, index) => paced[panel].value !== before[index]);
    expect(changed).toHaveLength(1);
    return changed;
  });
  expect(all.map((panel) => redrawn.filter((name) => name === panel).length)).toEqual([2, 2, 2, 2, 4]);
  vi.advanceTimersByTime(200);
  expect([stepsShown(), looks()]).toEqual([[3011, 3011, 3011, 3011], AT_REST]);
});

test("in a drag no panel keeps the scene of another problem", () => {
  openAfresh("n=8");
  player.slide(1000);
  player.slide(2000);
  expect([stepsShown(), paced.tree.value.frame.step]).toEqual([[2000, 2000, 2000, 2000], 2000]);
  openLink("problem=colouring&vertices=1&step=2");
  expect([stepsShown(), paced.tree.value.frame.step]).toEqual([[2, 2, 2, 2], 2]);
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
