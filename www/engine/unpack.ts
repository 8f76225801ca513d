import { fromBase64 } from "@exodus/bytes/base64.js";

/**
 * Returns the bytes of a file that is gzipped and in base64. It is decoded here, because a strict content security
 * policy forbids fetching a `data:` URL.
 */
export function unpack(base64: string): Promise<ArrayBuffer> {
  const unpacked = new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
