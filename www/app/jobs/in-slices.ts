import { nextTask, SLICE_MS } from "./slices";

/**
 * Collects items that take time to make, and pauses between them to keep the page responsive. After a cancel it returns
 * the items that it has.
 */
export async function inSlices<T>(items: Iterable<T>, cancel?: AbortSignal): Promise<T[]> {
  const all: T[] = [];
  let sliceEnd = 0;
  for (const item of items) {
    all.push(item);
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    if (cancel?.aborted) break;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return all;
}

/** Works like `map`, but makes each result only when it is asked for. */
export function* lazily<T, U>(items: T[], make: (item: T) => U): Generator<U> {
  for (const item of items) yield make(item);
}
