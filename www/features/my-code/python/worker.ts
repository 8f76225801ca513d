// The worker: starts Python, and runs the tracer for each request.
import "./prelude";
import type { PyodideAPI } from "pyodide";
import { boot } from "./boot";
import type { Bundle, Reply } from "./protocol";

const TRACER = import.meta.glob<string>("./tracer/**/*.py", { query: "?raw", import: "default", eager: true });
/** Wasm memory never shrinks, so a worker that has grown past this is not kept. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

type Follow = (request: string, onLine: (line: number) => void) => string;

interface Internals {
  _api: { sitePackages: string };
  _module: { HEAPU8: Uint8Array };
}

function importTracer(python: PyodideAPI & Internals): Follow {
  for (const [file, source] of Object.entries(TRACER)) {
    const path = `${python._api.sitePackages}/${file}`;
    python.FS.mkdirTree(path.replace(/[^/]*$/, ""));
    python.FS.writeFile(path, source);
  }
  return python.runPython("import importlib; importlib.invalidate_caches(); import tracer; tracer.follow");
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

async function serve(bundle: Bundle, port: MessagePort, reply: (reply: Reply) => void): Promise<void> {
  const python = (await boot(bundle, (fraction) => reply({ kind: "loading", fraction }))) as PyodideAPI & Internals;
  reply({ kind: "loading", fraction: 0.8 });
  const follow = importTracer(python);
  const { _module: wasm } = python;
  const fresh = wasm.HEAPU8.slice();
  let runs = 0;

  port.onmessage = ({ data: request }: MessageEvent<string>) => {
    try {
      // All of Python's state is in this memory, so restoring it undoes whatever the last program patched or imported.
      wasm.HEAPU8.set(fresh);
      // Files are not stored in that memory, so each run gets a new, empty working directory.
      const folder = `/home/run-${++runs}`;
      python.FS.mkdirTree(folder);
      python.FS.chdir(folder);

      const json = follow(request, (line) => reply({ kind: "line", line }));
      reply({ kind: "recorded", json, reusable: wasm.HEAPU8.length <= MOST_BYTES_KEPT });
    } catch (error) {
      reply({ kind: "fatal", error: describe(error) });
    }
  };
  reply({ kind: "ready" });
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Bundle>) => {
  if (!port) return;
  const reply = (message: Reply) => port.postMessage(message);
  serve(data, port, reply).catch(() => reply({ kind: "failed" }));
};
