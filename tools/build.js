// `npm run build`: the npm package and the one-file page, both in dist/.
import { copyFileSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installToolchain } from "./install.js";
import { root, runPackage } from "./shell.js";
import { buildWasm, GENERATED } from "./wasm.js";

export async function build() {
  installToolchain();
  await buildWasm();
  rmSync(join(root, "dist"), { recursive: true, force: true });

  const vite = await import("vite");
  await vite.build({ root, mode: "package" });
  await vite.build({ root });

  runPackage("typescript", "tsc", ["--project", "www/engine"]);
  const types = join(root, "dist/types/generated");
  mkdirSync(types, { recursive: true });
  copyFileSync(join(GENERATED, "queenstep.d.ts"), join(types, "queenstep.d.ts"));
}

if (realpathSync(process.argv[1] ?? "") === fileURLToPath(import.meta.url)) await build();
