/** The content security policy that the docs give. The two 'unsafe-inline' may be replaced by one build's hashes. */
export const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:; img-src data:";
