// The only importer of the wasm. The page uses all of it; index.ts picks what the package promises.
import instantiate from "./generated/queenstep.js";
import { packedWasm } from "./generated/wasm.js";

export * from "./generated/queenstep.js";

let loading: Promise<WebAssembly.Module> | undefined;

async function compileAndStart(): Promise<WebAssembly.Module> {
  // Decoded by hand: a strict content security policy forbids fetching a data: URL.
  const text = atob(packedWasm());
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}

/** Starts the engine, once. A worker is sent the module, and passes it to `initSync`. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= compileAndStart();
  return loading;
}
