// Runs in the worker, and starts Pyodide from the data in python.js without any network request.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
// @ts-expect-error It comes without types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { unpack } from "../../../engine/unpack";
import type { Files } from "../sandbox/files";

export async function boot(
  { wasm: packed = "", library = "" }: Files,
  onProgress: (fraction: number) => void,
): Promise<PyodideAPI> {
  const wasm = await unpack(packed);
  onProgress(0.1);
  const module = await WebAssembly.compile(wasm);
  onProgress(0.2);

  const { fetch } = self;
  // Pyodide can get its two files only by fetching them. So `fetch` is replaced to supply the standard library, and
  // `instantiateStreaming` is replaced below to supply the WebAssembly module.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? fromBase64(library) : null);
  return new Promise<PyodideAPI>((resolve, reject) => {
    // If instantiation fails, Pyodide only logs the error and then waits for ever, so we reject the promise ourselves.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const started = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
      started.then(() => onProgress(0.3), reject);
      return started;
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule,
      lockFileContents: { info, packages: {} } as PyodideConfig["lockFileContents"],
      // A fixed hash seed gives a set of strings the same order in every run.
      env: { PYTHONHASHSEED: "0" },
    }).then(resolve, reject);
  }).finally(() => {
    self.fetch = fetch;
  });
}
