// Runs in the page, and unpacks a script that tools/one-file.js has packed. The browser's own DecompressionStream cannot
// be used, because a script must be there as soon as another one asks for it.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { gunzipSync, strFromU8 } from "fflate";

/** @param {string} base64 */
export const unpack = (base64) => strFromU8(gunzipSync(fromBase64(base64)));
