// The tracer in Pyodide, under Node.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { beforeEach, vi } from "vitest";
import { parseRecording } from "../../www/features/my-code/python/validate";
import { read } from "./support.js";

export const python = await loadPyodide();
python.FS.mkdirTree("/lib/ours/tracer");
for (const file of readdirSync(new URL("../../www/features/my-code/python/tracer", import.meta.url))) {
  if (file.endsWith(".py"))
    python.FS.writeFile(`/lib/ours/tracer/${file}`, read(`www/features/my-code/python/tracer/${file}`));
}
const trace = python.runPython("import sys; sys.path.append('/lib/ours'); from tracer import follow; follow");

// Each run ends with a collection, which need not walk the library again.
python.runPython("import gc; gc.freeze()");

// Python's clock is `performance.now`. Here each reading takes a millisecond, so a busy machine changes no result.
let now = 0;
beforeEach(() => {
  vi.useRealTimers();
  vi.stubGlobal("performance", { now: () => ++now });
});

/** What a program prints without the tracer, up to its end or its crash. */
export const printedBy = python.runPython(`
import contextlib, io
def printed_by(source):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(Exception):
        exec(source, {"__name__": "__main__"})
    return out.getvalue()
printed_by`);

/** Unless a run says otherwise, it has far longer than on the page. */
export function record(request, onLine, seconds = 200) {
  const limits = { ...request.limits, seconds };
  const recording = parseRecording(trace(JSON.stringify({ ...request, limits }), onLine), limits);
  assert.ok(recording, "The page would refuse this recording.");
  return recording;
}
