// The only importer of the wasm. The page uses all of it; index.ts picks what the package promises.
import { fromBase64 } from "@exodus/bytes/base64.js";
import instantiate from "./generated/queenstep.js";
import packedWasm from "./generated/queenstep_bg.wasm.gz?inert";

export * from "./generated/queenstep.js";

let loading: Promise<WebAssembly.Module> | undefined;

/** The wasm is decoded here, because a strict content security policy forbids fetching a `data:` URL. */
async function compileAndStart(): Promise<WebAssembly.Module> {
  const unpacked = new Response(fromBase64(packedWasm())).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** Starts the engine, once. A worker is sent the module, and passes it to `initSync`. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compileAndStart();
  return loading;
}
