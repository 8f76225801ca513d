// The page's own long work: indexing a search.
import { type AnySetup, type Counts, Timeline } from "../../engine/core";
import type { FreeLater } from "./job";
import { SLICE_MS } from "./slices";

/** Indexes a search, and yields the fraction that is done. `end` is undefined if the search is too long to index. */
export function* index(
  setup: AnySetup,
  own: FreeLater,
): Generator<number, { words: BigUint64Array; end: Counts | undefined }> {
  const timeline = own(new Timeline(setup));
  for (let now = timeline.measure(SLICE_MS); now.state === "paused"; now = timeline.measure(SLICE_MS))
    yield now.fraction;
  return { words: timeline.exportIndex(), end: timeline.end() };
}

export const JOBS = { index };
