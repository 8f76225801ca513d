// Runs a student's program in Java, which the analyser translates to JavaScript.
import packedGrammar from "tree-sitter-java/tree-sitter-java.wasm?inert";
import { analyse, loadGrammar, loadOnce } from "../analyser";
import { outcomeOf, type Runner } from "../sandbox/protocol";
import { ScriptWorker } from "../sandbox/script-worker";
import { ScriptRefused } from "../sandbox/unavailable";
import packedLibrary from "./generated/library.json.gz?inert";
import packedTranslator from "./generated/queenstep_java_bg.wasm.gz?inert";
import runtime from "./runtime/index.ts?script";

export async function openJava(typed: string, signal: AbortSignal): Promise<Runner> {
  await Promise.all([
    loadGrammar("java", packedGrammar),
    loadOnce("translator", () => analyse("loadJava", { translator: packedTranslator(), library: packedLibrary() })),
  ]);
  const source = typed.replace(/\r\n?/g, "\n");
  const [sites, worker] = [await analyse("readJava", source), new ScriptWorker(signal)];

  const run: Runner["run"] = async (request) => {
    const write = async (): Promise<string> =>
      `${await analyse("translateJava", { source, plan: request.plan })}\n${runtime()}`;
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
  return { sites, run, end: () => worker.end() };
}
