// Clang can get its own files only by fetching them. It keeps the `fetch` that it finds when its module loads, so this
// module must load first.

export const unpackedFiles = new Map<string, Uint8Array<ArrayBuffer>>();

self.fetch = async (url) =>
  new Response(unpackedFiles.get(String(url).replace(/.*\//, "")), { headers: { "content-type": "application/wasm" } });
