// Runs a student's program in Python, which is loaded on first use.
import { loadBundle } from "./bundle";
import { Interpreter } from "./interpreter";
import type { Recording, Request } from "./recording";

export { PythonUnavailable } from "./unavailable";

/** The share of the progress bar that the download takes. Starting Python takes the rest. */
const DOWNLOAD = 0.5;

let idle: Interpreter | undefined;

/**
 * Runs a program once, and returns its recording. The first run loads Python, and later runs reuse the interpreter. The
 * promise rejects with `signal.reason` on abort, and with `PythonUnavailable` if Python cannot start. `onLoading` gets
 * the fraction that has loaded, `undefined` while that is unknown, and 1 when the program starts.
 */
export async function recordRun(
  request: Request,
  signal: AbortSignal,
  onLoading: (fraction: number | undefined) => void,
): Promise<Recording> {
  signal.throwIfAborted();
  const python = idle ?? new Interpreter();
  const isReused = python === idle;
  idle = undefined;
  try {
    if (!isReused) {
      onLoading(undefined);
      const bundle = await loadBundle(signal, (fraction) => onLoading(fraction * DOWNLOAD));
      await python.start(bundle, signal, (fraction) => onLoading(DOWNLOAD + fraction * (1 - DOWNLOAD)));
    }
    onLoading(1);
    const { recording, reusable } = await python.run(request, signal);
    if (reusable && !idle) idle = python;
    // Resetting Python's memory between runs does not reset JavaScript's references into that memory. So the previous
    // program may have caused this crash, and we try again in a new interpreter.
    else if (isReused && !reusable && recording.end.kind === "crashed") return recordRun(request, signal, onLoading);
    return recording;
  } finally {
    if (idle !== python) python.end();
  }
}
