/** The text of a dropped file: UTF-8, UTF-16 with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Only UTF-16 has zero bytes: the high half of each ASCII character, line ends included.
  let lean = 0;
  for (const [index, byte] of bytes.subarray(0, 4096).entries()) {
    if (byte === 0) lean += index % 2 ? 1 : -1;
  }
  if (Math.abs(lean) * 100 <= Math.min(bytes.length, 4096)) return undefined;
  return lean > 0 ? "utf-16le" : "utf-16be";
}
