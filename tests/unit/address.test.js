import { expect, test, vi } from "vitest";
import { followAddress } from "../../www/app/address";
import { player } from "../../www/app/player";
import { run } from "../../www/app/state";

test("a long play writes the address sparingly, and its last state at the end", () => {
  const location = new URL("file:///index.html#n=7&speed=100");
  const write = vi.fn((_state, _title, href) => Object.assign(location, { href }));
  const history = { replaceState: write, pushState: write };
  for (const [name, value] of Object.entries({
    location,
    history,
    self: globalThis,
    top: globalThis,
    addEventListener() {},
  })) {
    vi.stubGlobal(name, value);
  }
  followAddress();

  player.toggle();
  vi.advanceTimersByTime(30_000);
  expect(run.step.value).toBeGreaterThan(2900);
  // Safari throws past 100 writes in 30 seconds.
  expect(write.mock.calls.length).toBeLessThan(100);
  expect(write.mock.calls.length).toBeGreaterThan(30);
  player.end();
  vi.advanceTimersByTime(1000);
  expect(location.hash).toBe("#n=7&speed=100&step=4175");
});
