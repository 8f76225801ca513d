// Every test has the engine, the features' entries and a stopped clock. The engine cuts its work into slices by that
// clock, so each seek ends in its first slice, however busy the machine is.
import { afterEach, beforeEach, expect, vi } from "vitest";
import "../../www/features";
import { load } from "../../www/engine/core";

const FRAME_MS = 20;

await load();

beforeEach(() => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  vi.stubGlobal("requestAnimationFrame", (draw) => setTimeout(() => draw(performance.now()), FRAME_MS));
  vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: false }));
});

afterEach(() => {
  if (vi.isFakeTimers()) vi.runOnlyPendingTimers();
  vi.useRealTimers();
  // This is how `t` reports a message whose catalogue has not been added.
  expect(console.error.mock.calls, "calls of console.error").toEqual([]);
});
