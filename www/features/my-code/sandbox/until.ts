/**
 * Creates a promise that also rejects when `signal` aborts. An event listener that is added with `ended` as its options
 * is removed once the promise settles.
 */
export function until<T>(
  signal: AbortSignal,
  start: (resolve: (value: T) => void, reject: (error: unknown) => void, ended: { signal: AbortSignal }) => void,
): Promise<T> {
  const listeners = new AbortController();
  const ended = { signal: listeners.signal };
  return new Promise<T>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason), ended);
    start(resolve, reject, ended);
  }).finally(() => listeners.abort());
}
