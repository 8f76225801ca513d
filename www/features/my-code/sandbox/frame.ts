// Starts the worker inside a sandboxed frame. The worker inherits the frame's origin, which shares nothing with the
// page's, and the frame's content security policy, which allows no network request. So the browser confines a student's
// program even if that program reaches JavaScript.
import type { Files } from "./files";
import { RunnerUnavailable, ScriptRefused } from "./unavailable";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

// This script runs in the frame. It starts a classic worker, because `file://` allows no other kind. It waits before
// reporting an error, since a report that the policy blocked the worker may arrive after the error. Firefox does
// not say why a worker's script is refused, so the frame parses it once more, behind a `throw` that keeps it from running.
const SCRIPT = `onmessage = ({ source, data, ports: [worker, faults] }) => {
  if (source !== parent) return;
  const fail = ({ message, lineno } = {}) => {
    if (/SyntaxError/.test(message)) return faults.postMessage({ message, lineno });
    onerror = (message, _, lineno) => (/SyntaxError/.test(message) && faults.postMessage({ message, lineno }), true);
    document.head.append(Object.assign(document.createElement("script"), { text: "throw 0;" + data.worker }));
    setTimeout(() => faults.postMessage("browser"), 200);
  };
  addEventListener("securitypolicyviolation", (event) => event.disposition === "enforce" && faults.postMessage("policy"));
  try {
    self.runner = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
    runner.onerror = (event) => (event.preventDefault(), fail(event));
    runner.postMessage(null, [worker]);
  } catch {
    fail();
  }
}`;

/**
 * Returns whether the page's content security policy allows inline scripts. The frame inherits that policy too, and
 * would fail silently if its script were forbidden.
 */
function allowsInlineScripts(): boolean {
  const script = document.createElement("script");
  script.text = "document.currentScript.id = 'ran'";
  document.head.appendChild(script).remove();
  return script.id === "ran";
}

/** The source of a worker, and the files that it asks for once it has started. */
export interface WorkerData {
  worker: string;
  files?: Files;
}

/** Starts a worker, and gives it `port`. Returns a function that ends the worker. */
export function openSandbox({ worker }: WorkerData, port: MessagePort, onFault: (error: Error) => void): () => void {
  if (!allowsInlineScripts()) throw new RunnerUnavailable("policy");
  const faults = new MessageChannel();
  faults.port1.onmessage = ({
    data: fault,
  }: MessageEvent<"policy" | "browser" | { message: string; lineno: number }>) =>
    onFault(typeof fault === "string" ? new RunnerUnavailable(fault) : new ScriptRefused(fault.message, fault.lineno));
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SCRIPT}</script>`;
  frame.onload = () => frame.contentWindow?.postMessage({ worker }, "*", [port, faults.port2]);
  document.body.append(frame);
  return () => frame.remove();
}
