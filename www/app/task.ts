// A task is a component's handle on long work: its progress, its result, and a way to start or cancel it.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { messageOf } from "./errors";
import { notify } from "./state";

/** Work in slices reports far more often than is worth drawing, so reports that come sooner than this are dropped. */
const DRAW_EVERY_MS = 50;

export interface Task<T> {
  /** The latest report of progress, and finally the result. Cancelling keeps the last report. */
  value: T | undefined;
  state: "idle" | "running" | "done";
  start(): void;
  cancel(): void;
}

/**
 * Returns a task that does `work`, and starts it at once if `automatic` is set. When `key` changes or the component is
 * removed, the work is cancelled and its result is dropped.
 */
export function useTask<T>(
  key: unknown,
  automatic: boolean,
  work: (cancel: AbortSignal, report: (value: T) => void) => Promise<T | undefined>,
): Task<T> {
  const task = useMemo(() => {
    const now = signal<Pick<Task<T>, "value" | "state">>({ value: undefined, state: automatic ? "running" : "idle" });
    let attempt: AbortController | undefined;
    const cancel = (): void => {
      attempt?.abort();
      now.value = { ...now.peek(), state: "idle" };
    };
    const start = async (): Promise<void> => {
      attempt = new AbortController();
      const stop = attempt.signal;
      let drawn = performance.now();
      const report = (value: T): void => {
        if (stop.aborted || performance.now() - drawn < DRAW_EVERY_MS) return;
        drawn = performance.now();
        now.value = { value, state: "running" };
      };
      now.value = { value: undefined, state: "running" };
      try {
        const value = await work(stop, report);
        if (!stop.aborted) now.value = { value, state: "done" };
      } catch (error) {
        cancel();
        notify(messageOf(error));
      }
    };
    return { now, start, cancel };
  }, [key]);
  useLayoutEffect(() => {
    if (automatic) void task.start();
    return task.cancel;
  }, [task]);
  return { ...task.now.value, start: task.start, cancel: task.cancel };
}
