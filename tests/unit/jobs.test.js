import { beforeEach, expect, test, vi } from "vitest";
import { jobRunner } from "../../www/app/jobs/runner";
import { CountJob } from "../../www/engine/core";
import { countInParallel } from "../../www/features/solutions/count";
import { JOBS } from "../../www/features/solutions/jobs/jobs";
import { turns } from "./support.js";

const JobWorker = vi.fn();
const runJob = jobRunner(JOBS, JobWorker);

class IdleWorker {
  postMessage = vi.fn();
  terminate = vi.fn();
}

class ForbiddenWorker {
  constructor() {
    throw new DOMException("Workers are forbidden here", "SecurityError");
  }
}

beforeEach(() => {
  JobWorker.mockReset().mockImplementation(IdleWorker);
  // A count reports that it ran on the page, and not in a worker, if there is a `document`.
  vi.stubGlobal("document", {});
});

const SHARE = { setup: { n: 12 }, first: 0, stride: 1 };
const ON_THE_PAGE = { solutions: 14200, inWorker: false };
const report = (worker, value, done = false) => worker.onmessage({ data: { value, done } });

async function start() {
  const [cancel, onProgress] = [new AbortController(), vi.fn()];
  const result = runJob("count", SHARE, cancel.signal, onProgress);
  await turns(1);
  return { result, cancel, onProgress, worker: JobWorker.mock.instances[0] };
}

test("a job finishes on the page where workers are forbidden", async () => {
  JobWorker.mockImplementation(ForbiddenWorker);
  const { result, onProgress } = await start();
  expect(await result).toEqual(ON_THE_PAGE);
  expect(onProgress).toHaveBeenCalledWith(0);
});

test.each([
  ["fails", (worker) => worker.onerror(new Event("error"))],
  ["sends what cannot be read", (worker) => worker.onmessageerror(new Event("messageerror"))],
  ["never answers", () => vi.advanceTimersByTime(60_000)],
  [
    "falls silent halfway",
    (worker) => {
      report(worker, 0.5);
      vi.advanceTimersByTime(60_000);
    },
  ],
])("a job finishes on the page if its worker %s", async (_, mishap) => {
  const { result, worker } = await start();
  mishap(worker);
  await turns(1);
  expect(worker.terminate).toHaveBeenCalledOnce();
  expect(await result).toEqual(ON_THE_PAGE);
  expect(vi.getTimerCount()).toBe(0);
});

test("a slow worker that keeps reporting is left alone", async () => {
  const counted = vi.spyOn(CountJob.prototype, "countPart");
  const { result, worker, onProgress } = await start();
  expect(worker.postMessage).toHaveBeenCalledWith({ module: expect.anything(), name: "count", input: SHARE });
  for (let part = 0; part < 100; part++) {
    await vi.advanceTimersByTimeAsync(5000);
    report(worker, part / 100);
  }
  expect(worker.terminate).not.toHaveBeenCalled();
  report(worker, "the worker's answer", true);
  expect(await result).toBe("the worker's answer");
  expect(onProgress).toHaveBeenCalledTimes(100);
  expect(counted).not.toHaveBeenCalled();
  expect([worker.terminate.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a worker may be silent for as long as its job's longest call takes", async () => {
  const result = jobRunner(JOBS, JobWorker, { count: () => 60_000 })("count", SHARE, new AbortController().signal);
  await turns(1);
  await vi.advanceTimersByTimeAsync(60_000);
  report(JobWorker.mock.instances[0], "the worker's answer", true);
  expect(await result).toBe("the worker's answer");
});

test("cancelling ends the worker, and nothing takes its place", async () => {
  const { result, worker, cancel } = await start();
  cancel.abort();
  expect(await result).toBeUndefined();
  expect([worker.terminate.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a job that is cancelled before it starts needs no worker", async () => {
  expect(await runJob("count", SHARE, AbortSignal.abort())).toBeUndefined();
  expect(JobWorker).not.toHaveBeenCalled();
});

test("cancelling a job on the page frees what it holds, and ends its reports", async () => {
  JobWorker.mockImplementation(ForbiddenWorker);
  const free = vi.spyOn(CountJob.prototype, "free");
  const cancel = new AbortController();
  const onProgress = vi.fn(() => cancel.abort());
  expect(await runJob("count", SHARE, cancel.signal, onProgress)).toBeUndefined();
  expect(onProgress).toHaveBeenCalledOnce();
  expect(free).toHaveBeenCalledOnce();
});

test("the shares of a count add up when the page takes them all", async () => {
  const tally = await countInParallel(SHARE.setup, () => {}, new AbortController().signal, 3);
  expect(tally).toMatchObject({ fraction: 1, result: { solutions: 14200, workers: 0 } });
});
