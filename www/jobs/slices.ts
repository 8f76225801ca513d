/** How long the engine may hold the main thread at a time, leaving the rest of a frame for painting. */
export const SLICE_MS = 6;

/** Runs `work` once the browser has had its turn. Nested timeouts would idle for 4 ms each. */
export function nextTask(work: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    work();
  };
  port2.postMessage(null);
}
