import { expect, test, vi } from "vitest";
import { isVoteDue, player } from "../../www/app/player";
import { change, playing, run } from "../../www/app/state";
import { openAfresh } from "./support.js";

/** The step after each of these controls, used in turn. */
const stepsAfter = (controls) =>
  controls.split(" ").map((control) => {
    player[control]();
    return run.step.value;
  });

/** The step after each of the next frames. */
const stepsInFrames = (count) =>
  Array.from({ length: count }, () => {
    vi.advanceTimersToNextTimer();
    return run.step.value;
  });

test.each([
  ["", "back step step back start", [0, 1, 2, 1, 0]],
  ["", "end step back", [78, 78, 77]],
  ["", "over over over over over", [21, 39, 57, 78, 78]],
  ["step=4", "over", [9]],
  ["step=2", "over", [3]],
  ["", "nextSolution nextSolution nextSolution", [31, 48, 78]],
  ["step=78", "previousSolution previousSolution previousSolution", [48, 31, 0]],
  ["stop=first", "over over", [21, 31]],
  ["detail=moves", "step step step step step back", [1, 4, 9, 10, 12, 10]],
  ["detail=moves&step=7", "back", [4]],
  ["detail=moves&step=7", "step", [9]],
  ["detail=moves", "back end step", [0, 78, 78]],
  [
    "detail=summary&stop=first",
    "step step step step step step step step step step step",
    [1, 4, 9, 10, 12, 21, 22, 26, 27, 31, 31],
  ],
  [
    "detail=summary&stop=first",
    "end back back back back back back back back back back",
    [31, 27, 26, 22, 21, 12, 10, 9, 4, 1, 0],
  ],
  ["detail=summary&step=17", "back", [12]],
  ["detail=summary&step=17", "step", [21]],
  ["detail=summary&step=30", "step", [31]],
  ["problem=colouring", "over over over", [41, 82, 123]],
  ["problem=colouring", "nextSolution back end", [7, 6, 123]],
  ["problem=colouring&detail=moves", "step step step step back", [1, 3, 4, 6, 4]],
])("from #%s, %s", (link, controls, steps) => {
  openAfresh(link);
  expect(stepsAfter(controls)).toEqual(steps);
});

test.each(["start", "back", "step", "end", "cancel", "nextSolution", "previousSolution", "over", "toggle", "slide"])(
  "%s pauses play",
  (control) => {
    openAfresh("step=40");
    player.toggle();
    player[control](50);
    const step = run.step.value;
    vi.advanceTimersByTime(2000);
    expect([playing.value, run.step.value]).toEqual([false, step]);
  },
);

test.each([0.5, 1, 2, 4, 10, 100, 10000])("play takes one step at once, and then %d a second", (speed) => {
  openAfresh(`n=9&speed=${speed}`);
  player.toggle();
  vi.advanceTimersByTime(4020);
  expect(run.step.value).toBe(1 + Math.floor(4.02 * speed + 1e-6));
});

test("a change of speed holds from the next frame, and a change of search pauses", () => {
  openAfresh("n=8&speed=0.5");
  player.toggle();
  expect(stepsInFrames(2)).toEqual([1, 1]);
  change({ speed: 100 });
  expect(stepsInFrames(2)).toEqual([3, 5]);
  change({ n: 7 });
  vi.advanceTimersByTime(1000);
  expect([playing.value, run.step.value]).toEqual([false, 0]);
});

test("a tab that was hidden for a minute does not leap", () => {
  openAfresh("n=8&speed=100");
  vi.stubGlobal("requestAnimationFrame", (draw) => setTimeout(() => draw(performance.now()), 60_000));
  player.toggle();
  vi.advanceTimersByTime(60_000);
  expect(run.step.value).toBe(11);
});

test.each([
  ["speed=100", 78],
  ["speed=100&detail=moves", 78],
  ["n=10&speed=max", 384412],
  ["problem=colouring&speed=max&detail=moves", 123],
])("#%s plays to the end and stops, and Play then starts again", (link, last) => {
  openAfresh(link);
  player.toggle();
  vi.advanceTimersByTime(2000);
  expect([playing.value, run.step.value]).toEqual([false, last]);
  player.toggle();
  expect([playing.value, run.step.value]).toEqual([true, 0]);
});

test.each([
  ["speed=max", [8, 16, 19, 20]],
  ["speed=10", [8, 16, 19, 20]],
  ["speed=max&detail=moves", [4, 12, 17, 20]],
  ["problem=colouring&speed=100", [7, 10, 11]],
])("with #%s, a vote pauses play before each undo", (link, steps) => {
  openAfresh(`vote=1&${link}`);
  expect(isVoteDue()).toBe(false);
  for (const step of steps) {
    player.toggle();
    vi.advanceTimersByTime(5000);
    expect([playing.value, run.step.value, isVoteDue()]).toEqual([false, step, true]);
  }
  change({ vote: false });
  expect(isVoteDue()).toBe(false);
});

test("a loop shows its last step, never passes it, and starts again", () => {
  openAfresh("loop=4-9&speed=100");
  player.toggle();
  expect(stepsInFrames(7)).toEqual([7, 9, 4, 6, 8, 9, 4]);
  expect(playing.value).toBe(true);
});

test("a loop that is longer than the search turns at the end", () => {
  openAfresh("loop=75-500&speed=100");
  player.toggle();
  expect(stepsInFrames(3)).toEqual([78, 75, 77]);
});
