// The types of the data that python.js, the page and the worker exchange.

/** The data in python.js, which `tools/python.js` writes. */
export interface Bundle {
  /** A hash of the worker. The page refuses a bundle whose hash is not the one that the page was built with. */
  build: string;
  /** The worker's source: a classic script that contains Pyodide and the tracer. */
  worker: string;
  /** Pyodide's WebAssembly module, gzipped and in base64. */
  wasm: string;
  /** Python's standard library, as a zip file in base64. */
  library: string;
}

/**
 * A message from the worker. The page first sends the worker a `Bundle` with a port, and then sends each `Request` as
 * JSON on that port. The replies come back on the same port.
 */
export type Reply =
  | { kind: "loading"; fraction: number }
  | { kind: "ready" }
  | { kind: "failed" }
  | { kind: "line"; line: number }
  | { kind: "recorded"; json: string; reusable: boolean }
  | { kind: "fatal"; error: string };
