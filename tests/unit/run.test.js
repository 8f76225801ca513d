import { expect, test, vi } from "vitest";
import { JOBS } from "../../www/app/jobs/jobs";
import * as jobs from "../../www/app/jobs/run";
import { runJobAtOnce } from "../../www/app/jobs/runner";
import { Run } from "../../www/app/run";
import { Timeline } from "../../www/engine/core";
import { shortSlices, turns, until } from "./support.js";

/** This search is too long to index, so a seek to a far step takes many slices. */
const ENDLESS = { n: 32 };
const FAR = 2_000_000;

function opened(setup) {
  const run = new Run();
  run.open(setup);
  return run;
}

/** Returns a run that waits for its index, that index, and the job's `cancel`, `report` and `finish`. */
function indexing(setup) {
  const job = {};
  vi.spyOn(jobs, "runJob").mockImplementationOnce(
    (_name, _setup, cancel, report) => new Promise((finish) => Object.assign(job, { cancel, report, finish })),
  );
  const index = runJobAtOnce(JOBS.index, setup);
  const clock = shortSlices();
  const run = opened(setup);
  clock.mockRestore();
  return { run, index, ...job };
}

test("a new search frees the old timeline at once, and the same search frees nothing", () => {
  const [free, scene] = ["free", "scene"].map((method) => vi.spyOn(Timeline.prototype, method));
  const run = opened({ n: 4 });
  run.go("step", 31);
  expect(run.open({ n: 4 })).toBe(false);
  expect([run.scene.value.frame.step, free.mock.calls.length]).toEqual([31, 0]);
  expect(run.open({ n: 5 })).toBe(true);
  expect(free).toHaveBeenCalledOnce();
  expect(free.mock.contexts[0]).toBe(scene.mock.contexts[0]);
  expect([run.scene.value.frame.step, run.furthest.value, run.end.value.steps]).toEqual([0, 0, 283]);
});

test("a setup that is refused leaves the old search alive", () => {
  const run = opened({ n: 4 });
  expect(() => run.open({ n: 33 })).toThrow(RangeError);
  run.go("end");
  expect(run.scene.value.frame.step).toBe(78);
});

test("a run that is lent is freed, even if its reader throws", () => {
  const free = vi.spyOn(Timeline.prototype, "free");
  expect(Run.at({ n: 4 }, 31, (run) => run.scene.value.frame.event.kind)).toBe("solution");
  expect(() => Run.at({ n: 4 }, 0, () => JSON.parse("{"))).toThrow(SyntaxError);
  expect(free).toHaveBeenCalledTimes(2);
});

test("a long seek keeps the old step on screen until it arrives", async () => {
  const run = opened(ENDLESS);
  shortSlices();
  run.go("step", FAR);
  expect([run.step.value, run.scene.value.frame.step, run.wantedStep.value]).toEqual([0, 0, FAR]);
  await until(() => !run.longSeek.value);
  expect([run.scene.value.frame.step, run.furthest.value, run.end.value]).toEqual([FAR, FAR, undefined]);
});

test.each([
  ["cancelling", (run) => run.cancel(), 5],
  ["another goal", (run) => run.go("step", 7), 7],
  ["another search", (run) => run.open({ n: 4 }, false), 0],
])("%s ends a long seek for good", async (_, interrupt, step) => {
  const run = opened(ENDLESS);
  run.go("step", 5);
  shortSlices();
  const onPastEnd = vi.fn();
  run.go("step", FAR, onPastEnd);
  expect(run.longSeek.value.target).toBe(FAR);
  interrupt(run);
  const travel = vi.spyOn(Timeline.prototype, "travel");
  await turns(5);
  expect([run.step.value, run.longSeek.value]).toEqual([step, undefined]);
  expect(travel).not.toHaveBeenCalled();
  expect(onPastEnd).not.toHaveBeenCalled();
});

test("an index that is built aside gives the end", async () => {
  const { run, index, report, finish } = indexing({ n: 12 });
  report(0.5);
  expect([run.indexing.value, run.end.value]).toEqual([0.5, undefined]);
  finish(index);
  await turns(1);
  expect([run.indexing.value, run.end.value.solutions]).toEqual([undefined, 14200]);
});

test("the index of an old search is cancelled, and ignored if it still arrives", async () => {
  const { run, index, cancel, finish } = indexing({ n: 12 });
  const imported = vi.spyOn(Timeline.prototype, "importIndex");
  run.open(ENDLESS);
  expect([cancel.aborted, run.indexing.value]).toEqual([true, undefined]);
  finish(index);
  await turns(1);
  expect(imported).not.toHaveBeenCalled();
  expect(run.end.value).toBeUndefined();
});
