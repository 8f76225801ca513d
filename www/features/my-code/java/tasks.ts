// What the analyser does with a program in Java. The crate in /java checks it and translates it to JavaScript.
import type { ProbePlan } from "../../../engine/core";
import { unpack } from "../../../engine/unpack";
import { Recent } from "../analyser/recent";
import type { RunEnd, Site } from "../sandbox/protocol";
import startTranslator, { Translator } from "./generated/queenstep_java.js";
import { javaNodesOf } from "./parse";

interface Translation {
  script: string;
  lines: number[];
  sites: Site[];
}

type Refusal = Extract<RunEnd, { kind: "unreadable" | "unsupported" }>;
type Plan = Pick<ProbePlan, "roles" | "names">;

let translator: Translator;
/** The JDK's classes, as JavaScript. */
let library: string;
const nodeLists = new Recent<string>(1);

/** Both files are gzipped and in base64. */
export async function loadJava(packed: { translator: string; library: string }): Promise<void> {
  const [json] = await Promise.all([
    unpack(packed.library),
    unpack(packed.translator).then((bytes) => startTranslator({ module_or_path: bytes })),
  ]);
  const { script, table }: { script: string; table: string } = JSON.parse(new TextDecoder().decode(json));
  [translator, library] = [new Translator(table), script];
}

function translate(source: string, plan: Plan): { translation: Translation } | { refusal: Refusal } {
  const nodes = nodeLists.get(source, () => javaNodesOf(source));
  return JSON.parse(translator.translate(source, nodes, JSON.stringify(plan)));
}

/** Returns the program's sites as a JSON list, or why it is refused. */
export function readJava(source: string): string | RunEnd {
  const checked = translate(source, { roles: [], names: [] });
  if ("translation" in checked) return JSON.stringify(checked.translation.sites);
  const { refusal } = checked;
  return "name" in refusal ? { ...refusal, needsWindow: /^javax?\.swing|^javafx/.test(refusal.name) } : refusal;
}

/** The program comes first in the script, so that `lines` also holds for the lines of a stack trace. */
export function translateJava({ source, plan }: { source: string; plan: Plan }): string {
  const probed = translate(source, plan);
  if ("refusal" in probed) throw new Error(`the probes do not fit: ${JSON.stringify(probed.refusal)}`);
  const { script, lines } = probed.translation;
  return `self.student={lines:[${lines}],load($){"use strict";function program(P){${script}\n}\n${library}\nreturn program}};`;
}
