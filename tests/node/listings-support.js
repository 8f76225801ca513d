// What the tests of the displayed programs share.
import { join } from "node:path";
import { build } from "vite";
import { listings } from "../../tools/listings.js";
import { root } from "../../tools/shell.js";

/** Imports a module of the page, which Node cannot read as it stands. */
export async function importFromPage(path) {
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [listings()],
    build: { write: false, lib: { entry: join(root, path), formats: ["es"] } },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
