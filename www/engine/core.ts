// The only importer of the wasm. The page uses all of it; index.ts picks what the package promises.
import { bytesOf } from "./base64.js";
import instantiate from "./generated/queenstep.js";
import { packedWasm } from "./generated/wasm.js";

export * from "./generated/queenstep.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function compileAndStart(): Promise<WebAssembly.Module> {
  const unpacked = new Response(bytesOf(packedWasm())).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** Starts the engine, once. A worker is sent the module, and passes it to `initSync`. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compileAndStart();
  return loading;
}
