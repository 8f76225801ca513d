// Runs a student's program in JavaScript. The sandbox forbids `eval`, so the program is part of its worker's own script.
import packedGrammar from "tree-sitter-javascript/tree-sitter-javascript.wasm?inert";
import { Connection } from "../sandbox/connection";
import { outcomeOf, type Request, type RunEnd, type Runner } from "../sandbox/protocol";
import { ScriptRefused } from "../sandbox/unavailable";
import { descendantsOf, parserFor, type SyntaxNode } from "../syntax/parse";
import { withProbes } from "../syntax/probes";
import { sitesOf } from "../syntax/sites";
import { JAVASCRIPT } from "./grammar";
import runtime from "./runtime/index.ts?script";

/** A type annotation on a parameter or a variable, or a declaration that only TypeScript has. */
const TYPESCRIPT = /[\w)]\s*:\s*(number|string|boolean|void|any)\b[\s[\],)={;|]|^\s*(interface|enum)\s+\w+\s*{/m;

let parsing: ReturnType<typeof parserFor> | undefined;

/** Returns the worker's script. The program comes first, so that its lines have their own numbers in a stack trace. */
function scriptOf(program: string, { entry }: Request): string {
  const name = entry?.owner || entry?.name || "";
  const isName = /^[\p{L}_$][\p{L}\d_$]*$/u.test(name);
  const found = isName ? `return()=>typeof ${name}==="undefined"?undefined:${name}` : "";
  const facts = { lines: program.split("\n").length, isAsync: /\b(async|await|Promise)\b/.test(program) };
  return `self.student={...${JSON.stringify(facts)},async load(__probes){${program}\n;${found}}};\n${runtime()}`;
}

function syntaxErrorOf({ message, line }: ScriptRefused, source: string, root: SyntaxNode): RunEnd {
  const typed = TYPESCRIPT.exec(source);
  const lineAt = (index: number): number => source.slice(0, index).split("\n").length;
  if (typed) return { kind: "unsupported", line: lineAt(typed.index + 1), name: "TypeScript", needsWindow: false };
  // A bracket that is never closed is noticed only after the program's last line, in our own code around it.
  const last = lineAt(source.trimEnd().length);
  if (line <= last) return { kind: "unreadable", line, error: message.replace(/^Uncaught /, "") };
  const fault = descendantsOf(root).findLast(({ type, isMissing }) => type === "ERROR" || isMissing);
  return { kind: "unreadable", line: fault?.line ?? last, error: "SyntaxError: Unexpected end of input" };
}

export async function openJavaScript(typed: string, signal: AbortSignal): Promise<Runner> {
  parsing ??= parserFor(packedGrammar());
  const source = typed.replace(/\r\n?/g, "\n").replace(/[\u200b\ufeff]/g, " ");
  const root = (await parsing)(source);
  const sites = sitesOf(root, JAVASCRIPT);
  // Probes could hide a syntax error or add one, so a source that tree-sitter cannot parse is first tried as it is.
  const hasError = descendantsOf(root).some(({ type, isMissing }) => type === "ERROR" || isMissing);
  let connection: Connection | undefined;
  const end = (): void => {
    connection?.end();
    connection = undefined;
  };
  const start = async (program: string, request: Request): Promise<Connection> => {
    end();
    const started = new Connection();
    connection = started;
    await started.start({ worker: scriptOf(program, request) }, signal);
    return started;
  };

  const run: Runner["run"] = async (request) => {
    try {
      if (hasError && !connection) await start(source, request).then(end);
      const worker =
        connection ?? (await start(withProbes(source, root, JAVASCRIPT, sites, request.plan.roles), request));
      const [outcome, isLost] = await worker.run(request, signal);
      if (isLost) end();
      return outcome;
    } catch (error) {
      end();
      if (error instanceof ScriptRefused) return outcomeOf(syntaxErrorOf(error, source, root));
      throw error;
    }
  };
  return { sites: JSON.stringify(sites.list), run, end };
}
