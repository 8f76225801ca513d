// The only importer of the wasm. The page uses all of it; index.ts picks what the package promises.
import instantiate from "./generated/queenstep.js";
import packedWasm from "./generated/queenstep_bg.wasm.gz?inert";
import { unpack } from "./unpack";

export * from "./generated/queenstep.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function compileAndStart(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await unpack(packedWasm()));
  await instantiate({ module_or_path: module });
  return module;
}

/** Starts the engine, once. A worker is sent the module, and passes it to `initSync`. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compileAndStart();
  return loading;
}
