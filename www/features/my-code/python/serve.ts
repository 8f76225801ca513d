// Runs in the worker, and answers the page's messages with a Python that has started.
import type { PyodideAPI } from "pyodide";
import type { Reply } from "../sandbox/protocol";

const RUNNER = import.meta.glob<string>("./runner/*.py", { query: "?raw", import: "default", eager: true });
/** Wasm memory never shrinks, so a worker that has grown past this is not kept. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

type Answer = (message: string, onLine: (line: number) => void, onRecord: (lines: string) => void) => string;

interface Internals {
  _api: { sitePackages: string };
  _module: { HEAPU8: Uint8Array };
}

function importRunner(python: PyodideAPI & Internals): Answer {
  for (const [file, source] of Object.entries(RUNNER)) {
    const path = `${python._api.sitePackages}/${file.replace("runner", "queenstep_runner")}`;
    python.FS.mkdirTree(path.replace(/[^/]*$/, ""));
    python.FS.writeFile(path, source);
  }
  return python.runPython("import importlib; importlib.invalidate_caches(); __import__('queenstep_runner').answer");
}

/** Returns a one-line description of an error, worded as the nearest Python exception. */
function describe(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  if (/call stack|too much recursion/i.test(text)) return "RecursionError: maximum recursion depth exceeded";
  if (/out of memory/i.test(text)) return "MemoryError";
  const last = text.trim().split("\n").at(-1) ?? "";
  if (error instanceof Error && error.name === "PythonError") return last;
  return `${/exit\(\d+\)/.test(last) ? "SystemExit" : "SystemError"}: ${last}`;
}

export function serve(pyodide: PyodideAPI, port: Pick<MessagePort, "onmessage" | "postMessage">): void {
  const python = pyodide as PyodideAPI & Internals;
  const reply = (message: Reply): void => port.postMessage(message);
  const answer = importRunner(python);
  const { _module: wasm } = python;
  const fresh = wasm.HEAPU8.slice();
  let runs = 0;

  port.onmessage = ({ data: message }: MessageEvent<string>) => {
    try {
      // All of Python's state is in this memory, so restoring it undoes whatever the last program patched or imported.
      if (message.startsWith('{"source"')) wasm.HEAPU8.set(fresh);
      // Files are not stored in that memory, so each run gets a new, empty working directory.
      const folder = `/home/run-${++runs}`;
      python.FS.mkdirTree(folder);
      python.FS.chdir(folder);

      const json = answer(
        message,
        (line) => reply({ kind: "line", line }),
        (lines) => reply({ kind: "record", lines }),
      );
      reply({ kind: "answer", json, isReusable: wasm.HEAPU8.length <= MOST_BYTES_KEPT });
    } catch (error) {
      reply({ kind: "fatal", error: describe(error) });
    }
  };
  reply({ kind: "ready" });
}
