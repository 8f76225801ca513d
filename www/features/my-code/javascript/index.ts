// Runs a student's program in JavaScript.
import packedGrammar from "tree-sitter-javascript/tree-sitter-javascript.wasm?inert";
import { analyse, loadGrammar } from "../analyser";
import { outcomeOf, type Request, type RunEnd, type Runner } from "../sandbox/protocol";
import { ScriptWorker } from "../sandbox/script-worker";
import { ScriptRefused } from "../sandbox/unavailable";
import runtime from "./runtime/index.ts?script";

/** A type annotation on a parameter or a variable, or a declaration that only TypeScript has. */
const TYPESCRIPT = /[\w)]\s*:\s*(number|string|boolean|void|any)\b[\s[\],)={;|]|^\s*(interface|enum)\s+\w+\s*{/m;

/** Returns the worker's script. The program comes first, so that its lines have their own numbers in a stack trace. */
function scriptOf(program: string, { entry }: Request): string {
  const name = entry?.owner || entry?.name || "";
  const isName = /^[\p{L}_$][\p{L}\d_$]*$/u.test(name);
  const found = isName ? `return()=>typeof ${name}==="undefined"?undefined:${name}` : "";
  const facts = { lines: program.split("\n").length, isAsync: /\b(async|await|Promise)\b/.test(program) };
  return `self.student={...${JSON.stringify(facts)},async load(__probes){${program}\n;${found}}};\n${runtime()}`;
}

function syntaxErrorOf({ message, line }: ScriptRefused, source: string, oddLine: number | undefined): RunEnd {
  const typed = TYPESCRIPT.exec(source);
  const lineAt = (index: number): number => source.slice(0, index).split("\n").length;
  if (typed) return { kind: "unsupported", line: lineAt(typed.index + 1), name: "TypeScript", needsWindow: false };
  // A bracket that is never closed is noticed only after the program's last line, in our own code around it.
  const last = lineAt(source.trimEnd().length);
  if (line <= last) return { kind: "unreadable", line, error: message.replace(/^Uncaught /, "") };
  return { kind: "unreadable", line: oddLine ?? last, error: "SyntaxError: Unexpected end of input" };
}

export async function openJavaScript(typed: string, signal: AbortSignal): Promise<Runner> {
  await loadGrammar("javascript", packedGrammar);
  const source = typed.replace(/\r\n?/g, "\n").replace(/[\u200b\ufeff]/g, " ");
  const { sites, oddLine } = await analyse("readJavaScript", source);
  const worker = new ScriptWorker(signal);

  const run: Runner["run"] = async (request) => {
    try {
      // Probes could hide a syntax error or add one, so a source that tree-sitter cannot parse is first tried as it is.
      if (oddLine && !worker.isStarted) await worker.start(scriptOf(source, request)).finally(() => worker.end());
      const write = async (): Promise<string> =>
        scriptOf(await analyse("probeJavaScript", { source, roles: request.plan.roles }), request);
      return await worker.run(request, write);
    } catch (error) {
      if (error instanceof ScriptRefused) return outcomeOf(syntaxErrorOf(error, source, oddLine));
      throw error;
    }
  };
  return { sites, run, end: () => worker.end() };
}
