// Stands in for the sandbox, so that the runners of every language can be tested without a browser. A test file uses it
// with `vi.mock`. Python and Clang run in this process, and each other worker is a context of `node:vm`.
import { createContext, Script } from "node:vm";
import { loadPyodide } from "pyodide";
import { perform } from "../../www/features/my-code/analyser/tasks";
import { serve } from "../../www/features/my-code/python/serve";
import { ScriptRefused } from "../../www/features/my-code/sandbox/unavailable";

/** The runners read the time from here. Each reading takes a millisecond, so a busy machine changes no result. */
let now = 0;
const clock = { now: () => ++now };

let python;
/** Pyodide is started once. Each connection takes over its port, as a new worker would get one of its own. */
async function startPython() {
  const shared = { postMessage: (message) => shared.port?.postMessage(message) };
  serve(await loadPyodide(), shared);
  return shared;
}

function inTime(work) {
  const real = globalThis.performance;
  globalThis.performance = clock;
  try {
    work();
  } finally {
    globalThis.performance = real;
  }
}

/** The command lines of each time that Clang was asked to run. */
export const clangCommands = [];

async function startClang(port) {
  const [{ supportFiles }, clang] = await Promise.all([
    import("../../tools/clang.js"),
    import("../../www/features/my-code/clang/compiler/serve"),
  ]);
  await clang.serve(await supportFiles(), port);
  port.addEventListener("message", ({ data }) => clangCommands.push(JSON.parse(data).lines));
}

export function openSandbox({ worker }, port, onFault) {
  if (worker === "clang") {
    startClang(port).catch(onFault);
    return () => port.close();
  }
  if (worker === "python") {
    python ??= startPython();
    python.then((shared) => {
      shared.port = port;
      port.onmessage = (event) => inTime(() => shared.onmessage(event));
      port.postMessage({ kind: "ready" });
    }, onFault);
    return () => port.close();
  }
  try {
    const context = createContext({ performance: clock, setTimeout, queueMicrotask, TextDecoder, TextEncoder, atob });
    new Script("globalThis.self = globalThis").runInContext(context);
    new Script(worker, { filename: "worker" }).runInContext(context);
    context.onmessage({ ports: [port] });
  } catch (error) {
    if (error.name !== "SyntaxError") throw error;
    onFault(new ScriptRefused(`SyntaxError: ${error.message}`, Number(/^worker:(\d+)/.exec(error.stack)[1])));
  }
  return () => port.close();
}

export async function loadSibling(file) {
  if (file === "python.js") {
    const grammar = await import("tree-sitter-python/tree-sitter-python.wasm?inert");
    return { worker: "python", grammar: grammar.default() };
  }
  const [runtime, c, cpp] = await Promise.all([
    import("../../www/features/my-code/clang/runtime/index.ts?script"),
    import("tree-sitter-c/tree-sitter-c.wasm?inert"),
    import("tree-sitter-cpp/tree-sitter-cpp.wasm?inert"),
  ]);
  return { runtime: runtime.default(), grammars: { c: c.default(), cpp: cpp.default() }, worker: "clang" };
}

/** For each list of edits that the analyser has made, whether it has `all` or only the corrections of `names`. */
export const editLists = [];

/** The analyser runs in this process too. What crosses to it and back is copied, as it is for a worker. */
export async function analyse(name, input, clang) {
  if (name === "listEdits") editLists.push(input.isSpellingOnly ? "names" : "all");
  return structuredClone(await perform(name, structuredClone(input), clang));
}
