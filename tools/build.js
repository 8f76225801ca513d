// `npm run build`: the npm package, the one-file page and the files of its languages, all in dist/.
import { existsSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installToolchain } from "./install.js";
import { root } from "./shell.js";
import { buildTypes } from "./types.js";
import { buildWasm, GENERATED } from "./wasm.js";

const MY_CODE = join(root, "www/features/my-code");
const MY_CODES_CRATES = {
  "queenstep-fix": join(MY_CODE, "fix/generated"),
  "queenstep-java": join(MY_CODE, "java/generated"),
};

export async function build() {
  installToolchain();
  // The page builds without any feature whose folder is deleted.
  const hasMyCode = existsSync(MY_CODE);
  const wasm = buildWasm({ queenstep: GENERATED, ...(hasMyCode && MY_CODES_CRATES) });
  // These modules are imported late, since they need node_modules.
  if (hasMyCode) {
    // Clang precompiles its header while Cargo compiles, and Vite later finds the result in target/packed.
    await Promise.all([wasm, (await import("./clang.js")).supportFiles()]);
    await (await import("./java.js")).translateLibrary();
  }
  await wasm;
  (await import("./messages.js")).buildMessageTypes();
  rmSync(join(root, "dist"), { recursive: true, force: true });

  const vite = await import("vite");
  await vite.build({ root, mode: "package" });
  await vite.build({ root });
  buildTypes();
}

if (realpathSync(process.argv[1] ?? "") === fileURLToPath(import.meta.url)) await build();
