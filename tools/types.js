// Writes dist/queenstep.d.ts: the declarations of www/engine/index.ts, and only those generated types that they reach.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runPackage } from "./shell.js";
import { GENERATED } from "./wasm.js";

const COMMENT = /\/\*\*(?:(?!\*\/).)*\*\/\s*/s.source;
const TYPE = new RegExp(`^(?:${COMMENT})?export (?:type (\\w+)[ <].*?;$|interface (\\w+)[ <].*?^})`, "gms");
const IMPORT = /^(import|export) type \{[^}]*\} from .*\n/gm;

/** @param {string} code */
const namesIn = (code) => code.replace(new RegExp(COMMENT, "gs"), "").match(/\b[A-Z]\w*/g) ?? [];

export function buildTypes() {
  runPackage("typescript", "tsc", ["--project", "www/engine"]);
  const emitted = join(root, "dist/types");
  const entry = readFileSync(join(emitted, "index.d.ts"), "utf8");
  rmSync(emitted, { recursive: true });

  const generated = readFileSync(join(GENERATED, "queenstep.d.ts"), "utf8");
  const types = new Map(Array.from(generated.matchAll(TYPE), ([code, alias, name]) => [alias ?? name, code]));
  // A set also iterates over what is added meanwhile.
  const reached = new Set(namesIn(entry));
  let declarations = "";
  for (const name of reached) {
    const code = types.get(name);
    if (!code) continue;
    declarations += `\n${code.replace(/^export /m, "")}\n`;
    for (const used of namesIn(code)) reached.add(used);
  }
  const own = entry.replace(IMPORT, (line, verb) => (verb === "export" ? line.replace(/ from .*/, ";") : ""));
  writeFileSync(join(root, "dist/queenstep.d.ts"), own + declarations);
}
