// Every test has the engine, and a clock that stands still. The engine cuts its work into slices by that clock, so
// each journey ends in its first slice, however busy the machine is.
import { afterEach, beforeEach, vi } from "vitest";
import { load } from "../../www/engine/core";

const FRAME_MS = 20;

await load();

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  vi.stubGlobal("requestAnimationFrame", (draw) => setTimeout(() => draw(performance.now()), FRAME_MS));
  vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
});

afterEach(() => {
  if (vi.isFakeTimers()) vi.runOnlyPendingTimers();
  vi.useRealTimers();
});
