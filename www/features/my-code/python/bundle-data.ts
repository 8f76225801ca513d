import type { Sibling } from "../sandbox/sibling";

/** The data in python.js, which `tools/python.js` writes. */
export interface Bundle extends Sibling {
  /** The worker's source: a classic script that contains Pyodide and the runner. */
  worker: string;
  /** `wasm` is Pyodide's module, gzipped, and `library` is Python's standard library as a zip file. Both are in base64. */
  files: { wasm: string; library: string };
  /** The grammar for tree-sitter, gzipped and in base64. Only the search for a fix uses it. */
  grammar: string;
}
