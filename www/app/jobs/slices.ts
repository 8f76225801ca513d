/** How long the engine may hold the main thread at a time, leaving the rest of a frame for painting. */
export const SLICE_MS = 6;

/**
 * Resolves once the browser has had a chance to handle input and paint. It uses a message because a chain of
 * `setTimeout` calls would wait 4 ms each time.
 */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
