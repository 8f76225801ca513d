// Runs a student's program in Java. The crate in /java checks it and translates it to JavaScript.

import type { ProbePlan } from "../../../engine/core";
import { unpack } from "../../../engine/unpack";
import { outcomeOf, type RunEnd, type Runner, type Site } from "../sandbox/protocol";
import { ScriptWorker } from "../sandbox/script-worker";
import { ScriptRefused } from "../sandbox/unavailable";

import packedLibrary from "./generated/library.json.gz?inert";
import startTranslator, { Translator } from "./generated/queenstep_java.js";
import packedTranslator from "./generated/queenstep_java_bg.wasm.gz?inert";
import { javaParser } from "./parse";
import runtime from "./runtime/index.ts?script";

interface Translation {
  script: string;
  lines: number[];
  sites: Site[];
}

type Refusal = Extract<RunEnd, { kind: "unreadable" | "unsupported" }>;

async function load() {
  const [parse, { script, table }] = await Promise.all([
    javaParser(),
    unpack(packedLibrary()).then((bytes): { script: string; table: string } =>
      JSON.parse(new TextDecoder().decode(bytes)),
    ),
    unpack(packedTranslator()).then((bytes) => startTranslator({ module_or_path: bytes })),
  ]);
  return { parse, library: script, translator: new Translator(table) };
}

let loading: ReturnType<typeof load> | undefined;

/** The program comes first in the script, so that `lines` also holds for the lines of a stack trace. */
const scriptOf = ({ script, lines }: Translation, library: string): string =>
  `self.student={lines:[${lines}],load($){"use strict";function program(P){${script}\n}\n${library}\nreturn program}};
${runtime()}`;

export async function openJava(typed: string, signal: AbortSignal): Promise<Runner> {
  loading ??= load();
  const { parse, library, translator } = await loading;
  const source = typed.replace(/\r\n?/g, "\n");
  const nodes = parse(source);
  const translate = (plan: Pick<ProbePlan, "roles" | "names">): { translation: Translation } | { refusal: Refusal } =>
    JSON.parse(translator.translate(source, nodes, JSON.stringify(plan)));
  const [checked, worker] = [translate({ roles: [], names: [] }), new ScriptWorker(signal)];

  const run: Runner["run"] = async (request) => {
    const write = (): string => {
      const probed = translate(request.plan);
      if ("refusal" in probed) throw new Error(`the probes do not fit: ${JSON.stringify(probed.refusal)}`);
      return scriptOf(probed.translation, library);
    };
    try {
      const outcome = await worker.run(request, write);
      const { end } = outcome;
      // If the runtime has no name for what it could not run, the text of that line stands for it.
      if (end.kind === "unsupported") end.name ||= source.split("\n")[(end.line ?? 1) - 1]?.trim().slice(0, 80) ?? "";
      return outcome;
    } catch (error) {
      // The browser has refused the script that the translator wrote, which is no fault of the student's program.
      if (!(error instanceof ScriptRefused)) throw error;
      return outcomeOf({ kind: "unsupported", line: null, name: error.message, needsWindow: false });
    }
  };
  const sites =
    "refusal" in checked
      ? {
          ...checked.refusal,
          needsWindow: "name" in checked.refusal && /^javax?\.swing|^javafx/.test(checked.refusal.name),
        }
      : JSON.stringify(checked.translation.sites);
  return { sites, run, end: () => worker.end() };
}
